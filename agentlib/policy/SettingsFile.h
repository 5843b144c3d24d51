// Reads and writes a project's settings. A damaged file is an error with its line: it is never skipped or replaced.
#pragma once

#include "agentlib/policy/ProjectSettings.h"

#include <functional>

namespace sadna {

QString settingsFilePath(const QString &project);

Result<ProjectSettings> loadSettings(const QString &project);

// Loads, changes and saves in one turn, so that what another conversation has just granted is not lost.
Result<> updateSettings(const QString &project, const std::function<void(ProjectSettings &)> &change);

} // namespace sadna
