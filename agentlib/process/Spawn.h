// Starts a program without fork(), whose cost grows with the window's memory.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna {

// In a new session, with default signals. The child has `descriptors` as 0, 1, 2 and so on, and no others.
Result<qint64> spawn(const QStringList &command, const QStringList &environment, const QString &workingDirectory,
                     const QList<int> &descriptors);

} // namespace sadna
