// The policy that a run in the project would have, for what the composer reads on the user's behalf.
#pragma once

#include "agentlib/policy/Policy.h"
#include "agentlib/policy/SettingsFile.h"

namespace sadna {

// It reads the disk. `paths`, if any, take the place of the allowed ones.
inline Result<Policy> projectPolicy(const QString &project, const QList<AllowedPath> &paths = {})
{
    Result<ProjectSettings> settings = loadSettings(project);
    SADNA_TRY(settings);
    if (!paths.isEmpty())
        settings->allowedPaths = paths;
    return Policy::create(project, *settings);
}

} // namespace sadna
