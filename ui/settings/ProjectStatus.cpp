#include "ui/settings/ProjectStatus.h"

#include "agentlib/policy/SettingsFile.h"
#include "agentlib/sandbox/Sandbox.h"

#include <QtConcurrentRun>

namespace sadna {

QFuture<ProjectStatus> ProjectStatus::read(const QString &project)
{
    return QtConcurrent::run([project] {
        const Result<ProjectSettings> settings = loadSettings(project);
        const Result<PathPolicy> policy = settings ? PathPolicy::create(project, *settings) : fail(settings.error());
        return ProjectStatus{.project = project,
                             .settings = settings,
                             .paths =
                                 policy ? Result<QList<AllowedPath>>(policy->allowedPaths()) : fail(policy.error()),
                             .sandbox = probeSandbox(Probe::AgainIfFailed)};
    });
}

} // namespace sadna
