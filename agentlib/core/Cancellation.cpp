#include "agentlib/core/Cancellation.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QSocketNotifier>
#include <QTimer>

#include <sys/eventfd.h>

namespace sadna {

Cancellation::Cancellation(QDeadlineTimer deadline)
    : m_deadline(deadline), m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK))
{
}

void Cancellation::cancel()
{
    m_cancelled = true;
    eventfd_write(m_wakeUp.get(), 1); // never read, so that it wakes every waiting thread
}

Cancellation::Wait Cancellation::waitUntil(const std::function<bool()> &ready, QDeadlineTimer limit) const
{
    QEventLoop loop;
    const QSocketNotifier wakeUp(m_wakeUp.get(), QSocketNotifier::Read);
    QTimer alarm;
    alarm.setTimerType(Qt::PreciseTimer);
    alarm.setSingleShot(true);
    const QDeadlineTimer end = std::min(limit, m_deadline);
    // Without GLib, one pass handles the posted events and then sleeps, even if those made `ready` hold.
    bool isReady = false;
    QAbstractEventDispatcher *dispatcher = QAbstractEventDispatcher::instance();
    QObject::connect(dispatcher, &QAbstractEventDispatcher::aboutToBlock, &loop, [&] {
        if (!isReady && ready()) {
            isReady = true;
            dispatcher->interrupt();
        }
    });
    while (true) {
        if (isReady || ready())
            return Wait::Ready;
        if (shouldStop())
            return Wait::Stopped;
        if (limit.hasExpired())
            return Wait::TimedOut;
        if (!end.isForever() && !alarm.isActive())
            alarm.start(int(std::clamp<qint64>(end.remainingTime(), 0, 3'600'000)));
        loop.processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace sadna
