// Reads and writes a project's settings. A damaged file is an error with its line: it is never skipped or replaced.
#pragma once

#include "agentlib/policy/ProjectSettings.h"

#include <functional>

namespace sadna {

QString settingsFilePath(const QString &project);

Result<ProjectSettings> loadSettings(const QString &project);

// Loads, changes and saves in one turn, so that what another conversation has just granted is not lost.
Result<> updateSettings(const QString &project, const std::function<void(ProjectSettings &)> &change);

// Saves what differs between `before` and `after`. What others have changed since `before` stays.
Result<> saveEditedSettings(const QString &project, const ProjectSettings &before, const ProjectSettings &after);

// Whether an entry of one of the settings' lists can be used; if not, why.
Result<> checkRule(const QString &rule);
Result<> checkHiddenPattern(const QString &pattern);
Result<> checkHost(const QString &host);
Result<> checkVariableName(const QString &name);

} // namespace sadna
