// How a project's settings and the sandbox stand, as read from the disk and found by trying.
#pragma once

#include "agentlib/policy/ProjectSettings.h"

#include <QFuture>

namespace sadna {

struct ProjectStatus {
    // On a worker thread. A sandbox that failed before is tried again.
    static QFuture<ProjectStatus> read(const QString &project);

    QString project;
    Result<ProjectSettings> settings;
    Result<QList<AllowedPath>> paths; // those in force, resolved
    Result<> sandbox;                 // whether one can start here
};

} // namespace sadna
