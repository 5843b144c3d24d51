// Finds a project's files from a few letters of their paths, as for @-mentions.
#pragma once

#include "agentlib/policy/PathPolicy.h"

namespace sadna {

// At most `most` of the files and folders that the agent may read and whose path has the query's characters in order,
// in either case, the best first. Paths are relative to the project, and a folder's ends in "/". The first call lists
// the project: keep it off the GUI thread.
QStringList matchFiles(const PathPolicy &paths, const QString &project, const QString &query, qsizetype most);

} // namespace sadna
