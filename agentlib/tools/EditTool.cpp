#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/FileChangeTool.h"
#include "agentlib/workspace/TextEdit.h"

namespace sadna {
namespace {

class EditTool : public FileChangeTool
{
public:
    QString name() const override { return u"Edit"_s; }

protected:
    Result<NewText> newText(const ToolCall &call, const std::optional<QByteArray> &current) const override
    {
        const QString &path = call.access.target;
        const QByteArray oldString = call.text("old_string"_L1).toUtf8();
        const QByteArray newString = call.text("new_string"_L1).toUtf8();
        if (oldString == newString)
            return fail(u"old_string and new_string are the same, so there is nothing to change."_s);
        if (oldString.isEmpty() && current.value_or(QByteArray()).isEmpty())
            return NewText{newString, u"Wrote %1."_s.arg(path)};
        if (!current)
            return fail(u"%1 does not exist. Use Write to create it."_s.arg(path));
        if (oldString.isEmpty())
            return fail(u"old_string is empty. Give the text to replace."_s);
        const Result<Replacement> replaced = replaceText(*current, oldString, newString, call.flag("replace_all"_L1));
        SADNA_TRY(replaced);
        const QString where =
            replaced->count == 1 ? u"at line %1"_s.arg(replaced->firstLine) : u"in %1 places"_s.arg(replaced->count);
        return NewText{replaced->text, u"Edited %1 %2."_s.arg(path, where)};
    }
};

} // namespace

std::shared_ptr<Tool> makeEditTool()
{
    return std::make_shared<EditTool>();
}

} // namespace sadna
