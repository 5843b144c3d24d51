// A mount can protect only what exists. This watches for protected files that appear while a command can write.
// Safe from any thread; every call reads the disk.
#pragma once

#include "agentlib/process/Job.h"
#include "agentlib/sandbox/Reports.h"
#include "agentlib/sandbox/guard/Survey.h"

namespace sadna {

class Warden : public std::enable_shared_from_this<Warden>
{
public:
    // How things stood when a command started.
    struct Baseline {
        std::shared_ptr<Survey> survey;
        Findings toMount;
        QHash<RawPath, QByteArray> stamps; // empty for what a mount protects
        qsizetype approvedEdits = 0;
    };

    explicit Warden(std::shared_ptr<Reports> reports) : m_reports(std::move(reports)) {}

    Baseline prepare(const std::shared_ptr<const Policy> &policy, const QList<RawPath> &roots,
                     const QList<RawPath> &skipped);
    // Sweeps every few seconds until the job is gone.
    void watch(const std::shared_ptr<Job> &job, Baseline baseline, const QString &awaitedCommand);
    // For when the wait for a command has ended.
    void sweep();

private:
    struct Watched {
        std::shared_ptr<Job> job;
        Baseline baseline;
        QString awaitedCommand; // empty once it is in the background
    };

    void sweepLocked(bool endsWait = false);
    void sweepLater();
    void check(const Baseline &baseline, const Findings &findings);
    void noteOwnHiddenFiles(const Watched &watched, const Findings &findings);

    const std::shared_ptr<Reports> m_reports;
    QMutex m_mutex;
    std::shared_ptr<Survey> m_survey;
    QList<Watched> m_watched;
    QSet<RawPath> m_madeByCommands;              // and harmless, so they stay the commands' own to change and delete
    QHash<RawPath, QByteArray> m_ownHiddenFiles; // with their stamps, as a command left them
    bool m_isSweepDue = false;
};

} // namespace sadna
