#include "agentlib/RunThreads.h"

#include "agentlib/core/ServiceThread.h"

#include <QFutureWatcher>

namespace sadna {
namespace {

// Both belong to the service thread.
QList<RunControl *> runningControls;
bool isApplicationEnding = false;

void stopAllRuns()
{
    onServiceThread([] {
        isApplicationEnding = true;
        std::ranges::for_each(runningControls, &RunControl::stop);
    });
    runPool()->waitForDone();
}

} // namespace

QThreadPool *runPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool;
        created->setMaxThreadCount(256);
        serviceContext(); // what starts first ends last
        qAddPostRoutine(stopAllRuns);
        return created;
    }();
    return pool;
}

std::shared_ptr<QObject> stopWith(const QFuture<void> &future, const std::shared_ptr<RunControl> &control)
{
    // Not on the run's thread, which sees no events while a custom tool works.
    QObject *watcher = onServiceThread([&]() -> QObject * {
        auto *created = new QFutureWatcher<void>;
        QObject::connect(created, &QFutureWatcherBase::canceled, created, [control] { control->stop(); });
        created->setFuture(future);
        runningControls.append(control.get());
        if (isApplicationEnding)
            control->stop();
        return created;
    });
    return {watcher, [control](QObject *finished) {
                onServiceThread([&] {
                    runningControls.removeOne(control.get());
                    delete finished;
                });
            }};
}

} // namespace sadna
