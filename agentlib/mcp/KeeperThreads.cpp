#include "agentlib/mcp/KeeperThreads.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/ServiceThread.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QMutex>

namespace sadna::mcp {
namespace {

struct Keepers {
    QMutex mutex;
    QHash<QThread *, std::function<void()>> stops;
};

Keepers &keepers()
{
    static Keepers *const all = [] {
        serviceContext(); // first, so that it ends after these threads, which may be at the keychain
        qAddPostRoutine([] {
            const QMutexLocker lock(&keepers().mutex);
            for (const auto &stop : std::as_const(keepers().stops))
                stop();
            const QDeadlineTimer limit(4000);
            for (QThread *thread : std::exchange(keepers().stops, {}).keys()) {
                if (thread->wait(limit))
                    delete thread;
            }
        });
        return new Keepers;
    }();
    return *all;
}

} // namespace

void startKeeperThread(const std::function<void()> &work, const std::function<void()> &stop)
{
    QThread *thread = QThread::create([work] {
        const InEnglish english; // why a call failed goes to the model
        work();
    });
    thread->setObjectName("sadna-mcp");
    thread->moveToThread(nullptr);
    const QMutexLocker lock(&keepers().mutex);
    for (QThread *earlier : keepers().stops.keys()) {
        if (earlier->isFinished() && earlier->wait()) {
            keepers().stops.remove(earlier);
            delete earlier;
        }
    }
    keepers().stops.insert(thread, stop);
    thread->start();
}

} // namespace sadna::mcp
