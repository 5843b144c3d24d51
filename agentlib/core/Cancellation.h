// Stopping work from another thread, and the one way in which the engine waits.
#pragma once

#include "agentlib/core/FileDescriptor.h"

#include <QDeadlineTimer>

#include <atomic>
#include <functional>

namespace sadna {

class Cancellation
{
public:
    explicit Cancellation(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    // Safe from any thread and from a signal handler.
    void cancel();

    bool wasCancelled() const { return m_cancelled; }
    bool hasTimedOut() const { return m_deadline.hasExpired(); }
    bool shouldStop() const { return wasCancelled() || hasTimedOut(); }

    // Starts the clock. Not to be called once other threads wait.
    void setDeadline(QDeadlineTimer deadline) { m_deadline = deadline; }

    enum class Wait { Ready, TimedOut, Stopped };

    // Runs this thread's events until `ready` holds, `limit` passes or shouldStop(). `ready` is checked after
    // every batch of events, so another thread that changes its answer must post an event to this one.
    Wait waitUntil(const std::function<bool()> &ready, QDeadlineTimer limit = QDeadlineTimer::Forever) const;

private:
    std::atomic<bool> m_cancelled = false;
    QDeadlineTimer m_deadline;
    FileDescriptor m_wakeUp;
};

} // namespace sadna
