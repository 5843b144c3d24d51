#include "agentlib/process/BackgroundJobs.h"

namespace sadna {

QString BackgroundJobs::add(const QString &command, const std::shared_ptr<Job> &job)
{
    constexpr qsizetype mostKept = 50;
    connect(job.get(), &Job::stateChanged, this, &BackgroundJobs::changed);
    BackgroundJob forgotten; // destroyed after the lock is released
    QMutexLocker lock(&m_mutex);
    const auto ended = std::ranges::find_if(m_jobs, [](const BackgroundJob &each) { return each.job->isGone(); });
    if (m_jobs.size() >= mostKept && ended != m_jobs.end())
        forgotten = m_jobs.takeAt(ended - m_jobs.begin());
    QString id = u"job%1"_s.arg(++m_started);
    m_jobs.append({id, command, job});
    lock.unlock();
    emit changed();
    return id;
}

Result<BackgroundJob> BackgroundJobs::find(const QString &id) const
{
    QStringList ids;
    for (const BackgroundJob &each : all()) {
        if (each.id == id)
            return each;
        ids.append(each.id);
    }
    return fail(
        u"There is no background command “%1”. Those of an earlier start of Sadna have ended. Known now: %2."_s.arg(
            id, ids.isEmpty() ? u"none"_s : ids.join(", "_L1)));
}

QList<BackgroundJob> BackgroundJobs::all() const
{
    const QMutexLocker lock(&m_mutex);
    return m_jobs;
}

bool BackgroundJobs::anyRunning() const
{
    return std::ranges::any_of(all(), [](const BackgroundJob &each) { return !each.job->isGone(); });
}

} // namespace sadna
