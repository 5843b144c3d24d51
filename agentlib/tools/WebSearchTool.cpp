#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/tools/BuiltInTools.h"

namespace sadna {
namespace {

class WebSearchTool : public Tool
{
public:
    QString name() const override { return u"WebSearch"_s; }

    Result<Access> access(const ToolCall &call) const override
    {
        if (call.text("query"_L1).trimmed().isEmpty())
            return fail(u"The query is empty."_s);
        if (!domains(call, "allowed_domains"_L1).isEmpty() && !domains(call, "blocked_domains"_L1).isEmpty())
            return fail(u"Give allowed_domains or blocked_domains, not both."_s);
        return Access{AccessKind::External, QString::fromUtf8(compactJson(call.input))};
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        constexpr qsizetype mostSources = 30;
        const WebSearch search{domains(call, "allowed_domains"_L1), domains(call, "blocked_domains"_L1)};
        const Result<Reply> reply = call.host.askModel(
            call.id,
            "Search the web for the query below. Report briefly what the pages say, and which page says it.\n\n"_L1 +
                call.text("query"_L1),
            search);
        SADNA_TRY(reply);
        QString text;
        for (const Block &block : reply->blocks)
            text += block.kind == BlockKind::Text ? block.text : QString();
        QStringList sources;
        for (const WebSource &source : webSources(reply->blocks, search).mid(0, mostSources))
            sources.append(u"- [%1](%2)"_s.arg(firstLine(source.title, 200), source.url));
        // A failed search comes inside a good reply, and then the text is only what the model remembers.
        const QString ending = sources.isEmpty() ? u"The search gave no pages, so nothing above has a source."_s
                                                 : "Pages:\n"_L1 + sources.join(u'\n');
        return ToolFinished{.text = leftWhole(text.trimmed() + "\n\n"_L1 + ending, longestResult),
                            .summary = UserTr::tr("pages: %1").arg(sources.size())};
    }

private:
    static QStringList domains(const ToolCall &call, QLatin1StringView key)
    {
        return toStringList(call.input[key].toArray());
    }
};

} // namespace

std::shared_ptr<Tool> makeWebSearchTool()
{
    return std::make_shared<WebSearchTool>();
}

} // namespace sadna
