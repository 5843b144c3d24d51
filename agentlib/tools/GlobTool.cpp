#include "agentlib/core/InEnglish.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/SearchTool.h"
#include "agentlib/workspace/FileSearch.h"
#include "agentlib/workspace/LongestLiteral.h"

namespace sadna {
namespace {

struct GlobQuery {
    QString root;
    QString pattern;
};

// The pattern's leading folders become the place to start, so the policy judges them and less is walked.
Result<GlobQuery> globQuery(const ToolCall &call)
{
    const Result<Access> base = call.pathAccess(AccessKind::Read, "path"_L1);
    SADNA_TRY(base);
    const QString pattern = call.text("pattern"_L1);
    static const QRegularExpression special(uR"([*?\[{\\]|\z)"_s);
    const qsizetype split = pattern.left(pattern.indexOf(special)).lastIndexOf(u'/') + 1;
    const Result<QString> root = resolvePath(split > 0 ? pattern.left(split) : u"."_s, base->target);
    SADNA_TRY(root);
    return GlobQuery{*root, pattern.contains(u'/') ? pattern.mid(split) : "**/"_L1 + pattern};
}

class GlobTool : public SearchTool
{
public:
    QString name() const override { return u"Glob"_s; }

    Result<Access> access(const ToolCall &call) const override
    {
        const Result<GlobQuery> query = globQuery(call);
        SADNA_TRY(query);
        return searchAccess(call, query->root);
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        constexpr qsizetype mostFiles = 500;
        const Result<GlobQuery> query = globQuery(call);
        SADNA_TRY(query);
        const Result<GlobPattern> glob = GlobPattern::exact(query->pattern);
        SADNA_TRY(glob);
        const QStringMatcher literal(longestLiteral(query->pattern));
        const auto files =
            FileSearch(call.policy->paths(), call.cancellation).names(query->root, [&](const QString &path) {
                return literal.indexIn(path, query->root.size()) >= 0 && glob->matches(relativeTo(path, query->root));
            });
        SADNA_TRY(files);
        QStringList paths;
        for (const FoundFile &file : *files)
            paths.append(file.path);
        QStringList shown = page(paths, 0, mostFiles);
        if (paths.isEmpty())
            shown.append(u"No files match. Files that git ignores are not searched."_s);
        else if (shown.size() < paths.size())
            shown.append(
                u"(The first %1 of %2. Narrow the pattern or the path.)"_s.arg(shown.size()).arg(paths.size()));
        return ToolFinished{.text = shown.join(u'\n'), .summary = UserTr::tr("%n file(s)", nullptr, int(paths.size()))};
    }
};

} // namespace

std::shared_ptr<Tool> makeGlobTool()
{
    return std::make_shared<GlobTool>();
}

} // namespace sadna
