// What the agent and its subagents share during one run.
#pragma once

#include "agentlib/loop/Budget.h"
#include "agentlib/loop/Conversation.h"
#include "agentlib/loop/ModelChoice.h"
#include "agentlib/loop/RunControl.h"
#include "agentlib/loop/RunOptions.h"
#include "agentlib/loop/SharedTurn.h"

#include <QSemaphore>

namespace sadna {

inline constexpr int mostSubagentsAtOnce = 8;

struct Run {
    Conversation &conversation;
    const RunOptions &options;
    RunControl &control;
    bool isAttended = false;
    Budget budget;
    ModelChoice model;      // the agent's own, which changes only while no subagent runs
    QSemaphore changing{1}; // held by a call that may change something, so that each change has one author
    SharedTurn sharedTurn;  // of the call that holds `changing`, if its tool shares it
    QSemaphore subagents{mostSubagentsAtOnce};

    const Cancellation &cancellation() const { return control.cancellation(); }

    // Waits for its turn at one of the semaphores. Holds nothing if the run is stopped first.
    QSemaphoreReleaser waitFor(QSemaphore &semaphore) const
    {
        while (!semaphore.tryAcquire(1, 10)) {
            if (cancellation().shouldStop())
                return {};
        }
        return QSemaphoreReleaser(semaphore);
    }
};

} // namespace sadna
