#include "tests/benchmarks/Timing.h"

#include "agentlib/store/StoreTasks.h"

#include <QAbstractEventDispatcher>
#include <QCoreApplication>
#include <QElapsedTimer>

namespace sadna::test {
namespace {

double threadMilliseconds()
{
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return double(used.tv_sec) * 1e3 + double(used.tv_nsec) / 1e6;
}

// Returns whether there was anything to do.
bool turnEventLoop()
{
    const bool worked = QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return worked;
}

} // namespace

void Timing::print(const QString &label) const
{
    qInfo("%s: total %.1f ms, busy %.1f ms, longest pause %.1f ms", qPrintable(label), total, busy, longestPause);
}

Timing timeWindow(const std::function<void()> &act, const std::function<bool()> &isShown)
{
    constexpr qint64 longestMs = 240'000;
    Timing timing;
    QElapsedTimer clock;
    clock.start();
    const auto countSince = [&](double start) {
        const double used = threadMilliseconds() - start;
        timing.busy += used;
        timing.longestPause = std::max(timing.longestPause, used);
    };
    const double beforeAct = threadMilliseconds();
    act();
    countSince(beforeAct);

    for (bool wasShown = false; !clock.hasExpired(longestMs);) {
        const bool poolsAreIdle =
            storePool()->activeThreadCount() + QThreadPool::globalInstance()->activeThreadCount() == 0;
        const double beforeTurn = threadMilliseconds();
        if (turnEventLoop()) {
            countSince(beforeTurn);
            continue;
        }
        if (!wasShown)
            timing.total = double(clock.nsecsElapsed()) / 1e6;
        wasShown = wasShown || (isShown ? isShown() : poolsAreIdle);
        if (wasShown && poolsAreIdle)
            return timing;
        QThread::usleep(100);
    }
    qFatal("The window did not come to rest.");
}

Timing medianOf(int times, const std::function<Timing()> &time)
{
    QList<double> totals;
    QList<double> busy;
    double longestPause = 0;
    while (times-- > 0) {
        const Timing once = time();
        totals.append(once.total);
        busy.append(once.busy);
        longestPause = std::max(longestPause, once.longestPause);
    }
    return {median(totals), median(busy), longestPause};
}

Timing timeEach(int times, const std::function<void()> &act, const std::function<bool()> &isShown)
{
    return medianOf(times, [&] { return timeWindow(act, isShown); });
}

void waitForRest()
{
    timeWindow([] {});
}

double median(QList<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

} // namespace sadna::test
