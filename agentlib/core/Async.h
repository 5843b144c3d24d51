// Receiving a future's result on an object's thread.
#pragma once

#include <QFutureWatcher>

namespace sadna {

// Calls `receive(result)` unless `context` is destroyed first, which QFuture::then of Qt 6.4 does not survive.
template <typename T, typename Receive>
void whenReady(const QFuture<T> &future, QObject *context, Receive receive)
{
    auto *watcher = new QFutureWatcher<T>(context);
    QObject::connect(watcher, &QFutureWatcherBase::finished, context, [watcher, receive = std::move(receive)] {
        watcher->deleteLater();
        if (!watcher->isCanceled())
            receive(watcher->result());
    });
    watcher->setFuture(future);
}

} // namespace sadna
