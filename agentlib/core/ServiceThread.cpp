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

// The keychain answers through GLib's event loop, which the rest of the program may have turned off.
void startWithGlib(QObject *resident)
{
    const QByteArray setting = qgetenv("QT_NO_GLIB");
    if (setting.isEmpty())
        return serviceThread()->start();
    qputenv("QT_NO_GLIB", "");
    serviceThread()->start();
    QMetaObject::invokeMethod(resident, [] {}, Qt::BlockingQueuedConnection);
    qputenv("QT_NO_GLIB", setting);
}

// Qt waits for its pool only once the application is gone, and by then a task's wait for a process would never end.
void drainPoolBeforeExit()
{
    qAddPostRoutine([] { QThreadPool::globalInstance()->waitForDone(); });
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(drainPoolBeforeExit)

QObject *serviceContext()
{
    static QObject *const context = [] {
        auto *object = new QObject;
        serviceThread()->setObjectName("sadna-service");
        object->moveToThread(serviceThread());
        startWithGlib(object);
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
