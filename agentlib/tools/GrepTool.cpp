#include "agentlib/core/InEnglish.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/SearchTool.h"
#include "agentlib/workspace/FileSearch.h"

namespace sadna {
namespace {

QStringList matchArguments(const ToolCall &call)
{
    QStringList arguments = {u"--crlf"_s, u"--regexp"_s, call.text("pattern"_L1)};
    if (call.flag("-i"_L1))
        arguments.append(u"--ignore-case"_s);
    if (call.flag("multiline"_L1))
        arguments += {u"--multiline"_s, u"--multiline-dotall"_s};
    return arguments;
}

QStringList fileArguments(const ToolCall &call, bool counts)
{
    QStringList arguments = {counts ? u"--count"_s : u"--files-with-matches"_s};
    for (const QLatin1StringView filter : {"glob"_L1, "type"_L1}) {
        if (!call.text(filter).isEmpty())
            arguments += {"--"_L1 + filter, call.text(filter)};
    }
    return arguments;
}

QStringList lineArguments(const ToolCall &call)
{
    const qint64 around = call.number("-C"_L1, 0);
    QStringList arguments = {u"--max-columns=500"_s, u"--max-columns-preview"_s,
                             u"--before-context=%1"_s.arg(call.number("-B"_L1, around)),
                             u"--after-context=%1"_s.arg(call.number("-A"_L1, around))};
    if (call.flag("-n"_L1, true))
        arguments.append(u"--line-number"_s);
    if (call.flag("-o"_L1))
        arguments.append(u"--only-matching"_s);
    return arguments;
}

class GrepTool : public SearchTool
{
public:
    QString name() const override { return u"Grep"_s; }

    Result<Access> access(const ToolCall &call) const override
    {
        const Result<Access> root = call.pathAccess(AccessKind::Read, "path"_L1);
        SADNA_TRY(root);
        return searchAccess(call, root->target);
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        constexpr qint64 defaultLimit = 250;
        constexpr qint64 highestLimit = 5000;
        const Result<Access> root = call.pathAccess(AccessKind::Read, "path"_L1);
        SADNA_TRY(root);
        const QString mode = call.text("output_mode"_L1);
        const bool showsLines = mode == "content"_L1;
        const bool showsCounts = mode == "count"_L1;
        const qint64 offset = call.number("offset"_L1, 0);
        const qint64 asked = call.number("head_limit"_L1, defaultLimit);
        const qint64 limit = asked == 0 ? highestLimit : qMin(asked, highestLimit);

        // Files first, lines second: ripgrep never prints a line of a file that the policy has not passed.
        const FileSearch search(call.policy->paths(), call.cancellation);
        const auto files =
            search.files(root->target, matchArguments(call) + fileArguments(call, showsLines || showsCounts));
        SADNA_TRY(files);
        Result<QStringList> lines;
        if (showsLines) {
            lines = search.lines(*files, matchArguments(call) + lineArguments(call), offset + limit + 1);
            SADNA_TRY(lines);
        } else {
            for (const FoundFile &file : *files)
                lines->append(showsCounts ? file.path + u':' + QString::number(file.count) : file.path);
        }
        QStringList shown = page(*lines, offset, limit);
        if (const qsizetype next = offset + shown.size(); next < lines->size())
            shown.append(
                u"(There is more, in %1 files in all. Continue with offset %2.)"_s.arg(files->size()).arg(next));
        if (shown.isEmpty())
            shown.append(files->isEmpty() ? u"No matches. Files that git ignores are not searched."_s
                                          : u"No more matches."_s);
        return ToolFinished{.text = shown.join(u'\n'),
                            .summary = UserTr::tr("%n file(s)", nullptr, int(files->size()))};
    }
};

} // namespace

std::shared_ptr<Tool> makeGrepTool()
{
    return std::make_shared<GrepTool>();
}

} // namespace sadna
