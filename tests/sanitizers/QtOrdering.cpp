// Tells ThreadSanitizer of the order that Qt guarantees between threads, which it cannot see in a Qt that was built
// without it. Each hand-over is a release and an acquire on the one object concerned, so all else stays unordered.
// QMutex needs nothing: its header tells. The linker sends our calls of every unquoted mangled name through it.
#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <sched.h>

// Defines what runs in place of Qt's function `symbol`, and declares that function as `qt_name`.
#define SADNA_WRAP(Return, name, symbol, ...)                                                                          \
    Return qt_##name(__VA_ARGS__) asm("__real_" #symbol);                                                              \
    Return name(__VA_ARGS__) asm("__wrap_" #symbol);                                                                   \
    Return name(__VA_ARGS__)

// For member functions whose arguments and result fit in registers.
#define SADNA_AROUND(name, symbol, before, after)                                                                      \
    SADNA_WRAP(quintptr, name, symbol, void *self, quintptr first, quintptr second)                                    \
    {                                                                                                                  \
        before(self);                                                                                                  \
        const quintptr result = qt_##name(self, first, second);                                                        \
        after(self);                                                                                                   \
        return result;                                                                                                 \
    }

// As in qobject_p.h, which Debian ships apart.
struct QueuedCall : QEvent {
    int signal;
    const QObject *sender;
};
struct QSignalSpyCallbackSet {
    void (*signalBegins)(QObject *sender, int signal, void **arguments);
    void (*others[3])();
};
void qt_register_signal_spy_callbacks(QSignalSpyCallbackSet *); // NOLINT(readability-identifier-naming)

namespace sadna::test {

void release(const void *key) asm("__tsan_release");
void acquire(const void *key) asm("__tsan_acquire");

namespace {

using Slot = QtPrivate::QSlotObjectBase;

void nothing(const void *) {}

// The copies of a future share their store of results.
void releaseFuture(const void *future)
{
    release(&static_cast<const QFutureInterfaceBase *>(future)->resultStoreBase());
}

void acquireFuture(const void *future)
{
    acquire(&static_cast<const QFutureInterfaceBase *>(future)->resultStoreBase());
}

// A function on its way to another thread. `caller`, if any, waits for its end.
class HandedSlot : public Slot
{
public:
    HandedSlot(Slot *slot, const void *caller) : Slot(perform), m_slot(slot), m_caller(caller) { release(this); }

private:
    static void perform(int operation, Slot *base, QObject *receiver, void **arguments, bool *)
    {
        const auto *self = static_cast<HandedSlot *>(base);
        acquire(self);
        if (operation == Call)
            self->m_slot->call(receiver, arguments);
        else
            self->m_slot->destroyIfLastRef();
        if (self->m_caller)
            release(self->m_caller);
        if (operation == Destroy)
            delete self;
    }

    Slot *m_slot;
    const void *m_caller;
};

bool noteDelivery(void **arguments)
{
    const auto *event = static_cast<const QEvent *>(arguments[1]);
    if (event->type() == QEvent::MetaCall && static_cast<const QueuedCall *>(event)->sender)
        acquire(static_cast<const QueuedCall *>(event)->sender);
    else if (event->type() == QEvent::DeferredDelete)
        acquire(arguments[0]);
    return false;
}

} // namespace

[[gnu::constructor]] static void watchSignals()
{
    static QSignalSpyCallbackSet spy{.signalBegins = [](QObject *sender, int, void **) { release(sender); }};
    qt_register_signal_spy_callbacks(&spy);
    QInternal::registerCallback(QInternal::EventNotifyCallback, noteDelivery);
}

SADNA_WRAP(bool, invokeMethod,
           _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv,
           QObject *object, Slot *slot, Qt::ConnectionType type, void *result)
{
    const void *caller = type == Qt::BlockingQueuedConnection ? static_cast<const void *>(&slot) : nullptr;
    const bool isInvoked = qt_invokeMethod(object, new HandedSlot(slot, caller), type, result);
    if (caller)
        acquire(caller);
    return isInvoked;
}

SADNA_WRAP(void, singleShot, _ZN6QTimer14singleShotImplEiN2Qt9TimerTypeEPK7QObjectPN9QtPrivate15QSlotObjectBaseE,
           int delayMs, Qt::TimerType type, const QObject *context, Slot *slot)
{
    qt_singleShot(delayMs, type, context, new HandedSlot(slot, nullptr));
}

QRunnable *orderedTask(QThreadPool *pool, QRunnable *task)
{
    QRunnable *ordered = QRunnable::create([pool, task] {
        acquire(task);
        const bool isOwned = task->autoDelete();
        task->run();
        if (isOwned)
            delete task;
        release(pool);
    });
    release(task);
    return ordered;
}

SADNA_WRAP(void, startTask, _ZN11QThreadPool5startEP9QRunnablei, QThreadPool *pool, QRunnable *task, int priority)
{
    qt_startTask(pool, orderedTask(pool, task), priority);
}

SADNA_WRAP(bool, tryFunction, _ZN11QThreadPool8tryStartESt8functionIFvvEE, QThreadPool *pool,
           std::function<void()> work)
{
    QRunnable *task = QRunnable::create(std::move(work));
    QRunnable *ordered = orderedTask(pool, task);
    if (pool->tryStart(ordered))
        return true;
    delete ordered;
    delete task;
    return false;
}

SADNA_WRAP(void, startFunction, _ZN11QThreadPool5startESt8functionIFvvEEi, QThreadPool *pool,
           std::function<void()> work, int priority)
{
    startTask(pool, QRunnable::create(std::move(work)), priority);
}

using Continuation = std::function<void(const QFutureInterfaceBase &)>;

SADNA_WRAP(void, setContinuation,
           _ZN20QFutureInterfaceBase15setContinuationESt8functionIFvRKS_EEP27QFutureInterfaceBasePrivate,
           QFutureInterfaceBase *future, Continuation next, void *nextState)
{
    Continuation ordered = [next = std::move(next)](const QFutureInterfaceBase &finished) {
        acquireFuture(&finished);
        next(finished);
    };
    releaseFuture(future);
    qt_setContinuation(future, std::move(ordered), nextState);
}

// The holder of the last copy of a future destroys its results.
SADNA_WRAP(bool, dropFuture, _ZNK20QFutureInterfaceBase6derefTEv, const QFutureInterfaceBase *future)
{
    const void *holders = reinterpret_cast<const char *>(&future->resultStoreBase()) + 1;
    release(holders);
    const bool isHeld = qt_dropFuture(future);
    if (!isHeld)
        acquire(holders);
    return isHeld;
}

SADNA_AROUND(reportFinished, _ZN20QFutureInterfaceBase14reportFinishedEv, releaseFuture, nothing)
SADNA_AROUND(cancelFuture, _ZN20QFutureInterfaceBase6cancelEv, releaseFuture, nothing)
SADNA_AROUND(waitForFuture, _ZN20QFutureInterfaceBase15waitForFinishedEv, nothing, acquireFuture)
SADNA_AROUND(waitForResult, _ZN20QFutureInterfaceBase13waitForResultEi, nothing, acquireFuture)
SADNA_AROUND(isFutureFinished, _ZNK20QFutureInterfaceBase10isFinishedEv, nothing, acquireFuture)

SADNA_AROUND(deleteLater, _ZN7QObject11deleteLaterEv, release, nothing)
SADNA_AROUND(waitForPool, _ZN11QThreadPool11waitForDoneEi, nothing, acquire)
// A thread's release is its signal finished().
SADNA_AROUND(waitForThread, _ZN7QThread4waitE14QDeadlineTimer, nothing, acquire)
SADNA_AROUND(isThreadFinished, _ZNK7QThread10isFinishedEv, nothing, acquire)

SADNA_AROUND(releaseSemaphore, _ZN10QSemaphore7releaseEi, release, nothing)
SADNA_AROUND(acquireSemaphore, _ZN10QSemaphore7acquireEi, nothing, acquire)
SADNA_AROUND(trySemaphore, _ZN10QSemaphore10tryAcquireEi, nothing, acquire)
SADNA_AROUND(trySemaphoreFor, _ZN10QSemaphore10tryAcquireEii, nothing, acquire)

// A container may change its data in place once the copies on other threads are gone, which Qt reads without order.
// These stand in for the two functions of its header, which an unoptimised build does not inline.
bool isShared(const QArrayData *data) asm("_ZNK10QArrayData8isSharedEv");
bool needsDetach(const QArrayData *data) asm("_ZNK10QArrayData11needsDetachEv");

bool isShared(const QArrayData *data)
{
    const bool hasOtherHolders = data->ref_.loadRelaxed() != 1;
    if (!hasOtherHolders)
        acquire(&data->ref_);
    return hasOtherHolders;
}

bool needsDetach(const QArrayData *data)
{
    return isShared(data) && data->ref_.loadRelaxed() > 0;
}

// QProcess, which the tests use, starts a child in the parent's memory. ThreadSanitizer cannot follow that.
using Clone = int(int (*run)(void *), void *stack, int flags, void *argument, int *parent, void *storage, int *child);
Clone watchedClone asm("__interceptor_clone");
Clone cloneApart asm("clone");

int cloneApart(int (*run)(void *), void *stack, int flags, void *argument, int *parent, void *storage, int *child)
{
    return watchedClone(run, stack, flags & ~CLONE_VM, argument, parent, storage, child);
}

} // namespace sadna::test
