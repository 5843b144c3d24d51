// What the window calls the modes and the effort levels.
#pragma once

#include "agentlib/core/Permission.h"

namespace sadna {

QString modeName(PermissionMode mode);
// The name, and what it lets the agent do.
QString modeCaption(PermissionMode mode);
QString effortName(const QString &effort);

} // namespace sadna
