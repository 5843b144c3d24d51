#include "agentlib/tools/SearchTool.h"

#include "agentlib/policy/ResolvePath.h"
#include "agentlib/tools/BuiltInTools.h"

namespace sadna {

Result<Access> SearchTool::searchAccess(const ToolCall &call, const QString &root)
{
    const PathPolicy &paths = call.policy->paths();
    if (paths.judge(root).status == PathStatus::Outside && isWithin(root, call.policy->project())) {
        for (const AllowedPath &allowed : paths.allowedPaths()) {
            if (isWithin(allowed.path, root))
                return Access{AccessKind::Read, allowed.path};
        }
    }
    return Access{AccessKind::Read, root};
}

QStringList SearchTool::page(const QStringList &lines, qsizetype offset, qsizetype limit)
{
    QStringList shown;
    qsizetype length = 0;
    for (qsizetype index = offset; index < lines.size() && shown.size() < limit && length < longestResult; ++index)
        length += shown.emplace_back(lines[index]).size() + 1;
    return shown;
}

} // namespace sadna
