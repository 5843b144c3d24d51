#include "agentlib/process/Job.h"

#include "agentlib/core/ServiceThread.h"
#include "agentlib/process/ListeningPorts.h"

#include <QFile>

#include <poll.h>
#include <sys/socket.h>

namespace sadna {

Result<std::shared_ptr<Job>> Job::start(const ProcessSpec &spec, Redactor redactor)
{
    Result<std::unique_ptr<ChildProcess>> process = ChildProcess::start(spec);
    SADNA_TRY(process);
    return adopt(std::move(*process), std::move(redactor));
}

std::shared_ptr<Job> Job::adopt(std::unique_ptr<ChildProcess> process, Redactor redactor)
{
    std::shared_ptr<Job> job(new Job(std::move(process), std::move(redactor)),
                             [](Job *ended) { onServiceThread([ended] { delete ended; }); });
    job->moveToThread(serviceContext()->thread());
    return job;
}

Job::Job(std::unique_ptr<ChildProcess> process, Redactor redactor)
    : m_process(process.release()), m_lifeline(m_process->lifeline()), m_redactor(std::move(redactor))
{
    m_process->setParent(this);
    connect(m_process, &ChildProcess::output, this,
            [this](const QByteArray &bytes) { keep(m_redactor.redactChunk(m_unredacted, bytes)); });
    const auto takeState = [this] {
        keep(std::exchange(m_unredacted, {}));
        QMutexLocker lock(&m_mutex);
        m_exitStatus = m_process->exitStatus();
        m_gone = m_process->isGone();
        lock.unlock();
        emit stateChanged();
    };
    connect(m_process, &ChildProcess::exited, this, takeState);
    connect(m_process, &ChildProcess::gone, this, takeState);
}

std::optional<int> Job::exitStatus() const
{
    const QMutexLocker lock(&m_mutex);
    return m_exitStatus;
}

bool Job::isGone() const
{
    const QMutexLocker lock(&m_mutex);
    return m_gone;
}

QStringList Job::processes() const
{
    QStringList commands;
    for (const qint64 id : m_process->processIds()) {
        if (QFile file(u"/proc/%1/cmdline"_s.arg(id)); file.open(QIODevice::ReadOnly))
            commands.append(m_redactor.redact(QString::fromLocal8Bit(file.readAll().replace('\0', ' ').trimmed())));
    }
    commands.removeAll(QString());
    return commands;
}

QList<quint16> Job::ports() const
{
    return isGone() ? QList<quint16>() : listeningPorts(m_process->processIds());
}

QString Job::takeOutput()
{
    const QMutexLocker lock(&m_mutex);
    return std::exchange(m_unread, BoundedOutput()).text();
}

QString Job::recentOutput() const
{
    const QMutexLocker lock(&m_mutex);
    return m_recent.text();
}

void Job::stop()
{
    shutdown(m_lifeline.get(), SHUT_WR);
}

void Job::stopAndWait()
{
    constexpr int longestWaitMs = 15'000;
    stop();
    pollfd hungUp{m_lifeline.get(), POLLRDHUP};
    poll(&hungUp, 1, longestWaitMs);
}

void Job::keep(const QByteArray &redacted)
{
    if (redacted.isEmpty())
        return;
    QMutexLocker lock(&m_mutex);
    m_unread.append(redacted);
    m_recent.append(redacted);
    lock.unlock();
    emit printed();
}

} // namespace sadna
