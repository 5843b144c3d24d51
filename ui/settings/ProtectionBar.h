// The end of the chat's header: what runs in the background, and how far commands are really confined.
#pragma once

#include "ui/settings/ProjectStatus.h"

#include <QWidget>

class QPushButton;

namespace sadna {

class JobWatch;
class PlainLabel;

class ProtectionBar : public QWidget
{
    Q_OBJECT

public:
    struct Actions {
        QAction *settings;
        QAction *jobs;
        QAction *reachServer;
    };

    ProtectionBar(const JobWatch &watch, const Actions &actions);

    // Empty while it is unknown, or there is no project.
    // A run that another process makes can have settings of its own.
    void setStatus(const std::optional<ProjectStatus> &status, bool runsWithoutSandbox = false);

private:
    void showJobs(const JobWatch &watch);

    QPushButton *m_server;
    QPushButton *m_jobs;
    PlainLabel *m_level;
    QPushButton *m_settings;
};

} // namespace sadna
