#include "agentlib/core/ServiceThread.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace sadna {
namespace {

QThread *serviceThread()
{
    static auto *const thread = new QThread;
    return thread;
}

} // namespace

QObject *serviceContext()
{
    static QObject *const context = [] {
        auto *object = new QObject;
        serviceThread()->setObjectName("sadna-service");
        object->moveToThread(serviceThread());
        serviceThread()->start();
        qAddPostRoutine([] {
            // A task that called on the thread while it was ending would wait for ever.
            QThreadPool::globalInstance()->waitForDone();
            serviceThread()->quit();
            serviceThread()->wait();
        });
        return object;
    }();
    return context;
}

} // namespace sadna
