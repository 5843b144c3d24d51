// One shell command. The service thread drains it, so it can outlive the run that started it. Safe from any thread.
#pragma once

#include "agentlib/core/Redactor.h"
#include "agentlib/process/BoundedOutput.h"
#include "agentlib/process/ChildProcess.h"

#include <QMutex>

namespace sadna {

class Job : public QObject
{
    Q_OBJECT

public:
    static Result<std::shared_ptr<Job>> start(const ProcessSpec &spec, Redactor redactor);
    // For a process of this thread whose output nobody has read yet.
    static std::shared_ptr<Job> adopt(std::unique_ptr<ChildProcess> process, Redactor redactor);

    std::optional<int> exitStatus() const;
    // Nothing that it started is left.
    bool isGone() const;
    // The command lines of its running processes.
    QStringList processes() const;
    // The TCP ports that they listen on.
    QList<quint16> ports() const;

    // What it has printed since the last call, with secrets redacted.
    QString takeOutput();
    // The last few kilobytes, for showing.
    QString recentOutput() const;

    void stop();
    // Blocks until it is gone, and needs no event loop for that.
    void stopAndWait();

signals:
    void printed();
    void stateChanged();

private:
    Job(std::unique_ptr<ChildProcess> process, Redactor redactor);
    void keep(const QByteArray &redacted);

    ChildProcess *m_process;
    const FileDescriptor m_lifeline;
    const Redactor m_redactor;
    QByteArray m_unredacted;

    mutable QMutex m_mutex;
    BoundedOutput m_unread;
    BoundedOutput m_recent{0, 8000};
    std::optional<int> m_exitStatus;
    bool m_gone = false;
};

} // namespace sadna
