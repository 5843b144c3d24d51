// The one thread for what outlives a run: background commands, servers, the keychain. Nothing on it may block.
#pragma once

#include <QObject>
#include <QThread>

#include <type_traits>

namespace sadna {

// An object that lives on the service thread, which starts on first use and ends with the application.
QObject *serviceContext();

// Runs `work` on the service thread and waits for its result.
template <typename Work>
auto onServiceThread(Work work) -> std::invoke_result_t<Work>
{
    QObject *context = serviceContext();
    if (context->thread() == QThread::currentThread() || context->thread()->isFinished())
        return work();
    if constexpr (std::is_void_v<std::invoke_result_t<Work>>) {
        QMetaObject::invokeMethod(context, work, Qt::BlockingQueuedConnection);
    } else {
        std::invoke_result_t<Work> result;
        QMetaObject::invokeMethod(context, [&] { result = work(); }, Qt::BlockingQueuedConnection);
        return result;
    }
}

} // namespace sadna
