// Work on the store for a thread that must not wait for the disk.
#pragma once

#include "agentlib/store/Store.h"

#include <QtConcurrentRun>

namespace sadna {

QThreadPool *storePool();

// The calling pool thread's connection, opened on first use.
Result<Store *> pooledStore();

// Runs `work(Store &)`, which returns a Result, on the store's thread. Tasks run in the order given.
template <typename Work>
auto withStore(Work work) -> QFuture<std::invoke_result_t<Work, Store &>>
{
    return QtConcurrent::run(storePool(), [work = std::move(work)]() -> std::invoke_result_t<Work, Store &> {
        const Result<Store *> store = pooledStore();
        if (!store)
            return fail(store.error());
        return work(**store);
    });
}

// The same for long work, such as an export or a search, which gets a connection of its own so that nothing waits for
// it.
template <typename Work>
auto withOwnStore(Work work) -> QFuture<std::invoke_result_t<Work, Store &>>
{
    return QtConcurrent::run([work = std::move(work), folder = dataFolder()]() -> std::invoke_result_t<Work, Store &> {
        const Result<std::unique_ptr<Store>> store = Store::open(folder);
        if (!store)
            return fail(store.error());
        return work(**store);
    });
}

} // namespace sadna
