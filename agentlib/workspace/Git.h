// Runs the git program on the user's repository, with hooks and fsmonitor off.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna {

// Returns what it printed. The error has git's own message.
Result<QByteArray> runGit(const QString &folder, const QStringList &arguments);

} // namespace sadna
