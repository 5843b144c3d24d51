// Runs on threads of their own, which a cancelled future or the end of the application stops.
#pragma once

#include "agentlib/loop/RunControl.h"

#include <QtConcurrentRun>

#include <memory>

namespace sadna {

// Runs mostly wait, so it has a thread for each of up to 256.
QThreadPool *runPool();

// While the returned object lives, cancelling the future or ending the application stops the run.
std::shared_ptr<QObject> stopWith(const QFuture<void> &future, const std::shared_ptr<RunControl> &control);

template <typename Work>
auto runOnOwnThread(std::shared_ptr<RunControl> control, Work work) -> QFuture<std::invoke_result_t<Work>>
{
    using Promise = QPromise<std::invoke_result_t<Work>>;
    return QtConcurrent::run(runPool(), [control = std::move(control), work = std::move(work)](Promise &promise) {
        const std::shared_ptr<QObject> guard = stopWith(QFuture<void>(promise.future()), control);
        promise.addResult(work());
    });
}

} // namespace sadna
