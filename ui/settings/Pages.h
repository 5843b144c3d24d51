// The pages of the project's settings, one source file each. The status must hold settings.
#pragma once

#include "ui/settings/ProjectStatus.h"
#include "ui/settings/SettingsPage.h"

namespace sadna {

SettingsPage *makePathsPage(const ProjectStatus &status);
SettingsPage *makeNetworkPage(const ProjectSettings &settings);
SettingsPage *makeRulesPage(const ProjectSettings &settings, QWidget *grants);
// `otherTools` are listed beside the built-in ones.
SettingsPage *makeToolsPage(const ProjectSettings &settings, const QStringList &otherTools);
SettingsPage *makeCommandsPage(const ProjectStatus &status);
SettingsPage *makeRunsPage(const ProjectSettings &settings);

} // namespace sadna
