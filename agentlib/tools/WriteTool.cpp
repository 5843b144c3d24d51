#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/FileChangeTool.h"
#include "agentlib/workspace/TextEdit.h"

namespace sadna {
namespace {

class WriteTool : public FileChangeTool
{
public:
    QString name() const override { return u"Write"_s; }

protected:
    Result<NewText> newText(const ToolCall &call, const std::optional<QByteArray> &current) const override
    {
        const QString &path = call.access.target;
        QString content = call.text("content"_L1);
        if (!current)
            return NewText{content.toUtf8(), u"Created %1."_s.arg(path)};
        if (!current->isEmpty() && call.host.seenHash(path).isEmpty())
            return fail(u"%1 exists and you have not read it. Read it first, so that nothing is lost."_s.arg(path));
        // The file keeps the byte order mark that it has, and must not get a second.
        if (content.startsWith(QChar::ByteOrderMark))
            content.remove(0, 1);
        return NewText{withLineEndsOf(*current, content.toUtf8()), u"Replaced the content of %1."_s.arg(path)};
    }
};

} // namespace

std::shared_ptr<Tool> makeWriteTool()
{
    return std::make_shared<WriteTool>();
}

} // namespace sadna
