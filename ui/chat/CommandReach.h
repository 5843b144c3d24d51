// How far a command that waits for approval would be confined.
#pragma once

#include "agentlib/core/Permission.h"

#include <QStringList>

namespace sadna {

// A sentence for the card, by the settings as they are now, which are the ones that will bind the command.
// It reads the disk. Empty if the settings are damaged.
QString commandReach(const QString &project, PermissionMode mode, const QStringList &grants);

} // namespace sadna
