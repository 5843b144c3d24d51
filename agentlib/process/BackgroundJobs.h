// The commands of one conversation that go on after their call. They end with this object. Safe from any thread.
#pragma once

#include "agentlib/process/Job.h"

namespace sadna {

struct BackgroundJob {
    QString id;
    QString command;
    std::shared_ptr<Job> job;
};

class BackgroundJobs : public QObject
{
    Q_OBJECT

public:
    // Returns the job's id.
    QString add(const QString &command, const std::shared_ptr<Job> &job);

    // The error lists the ids that there are.
    Result<BackgroundJob> find(const QString &id) const;
    QList<BackgroundJob> all() const;
    bool anyRunning() const;

signals:
    void changed();

private:
    mutable QMutex m_mutex;
    QList<BackgroundJob> m_jobs;
    int m_started = 0;
};

} // namespace sadna
