// Brings a pane's fold up to date on another thread, when it is so far behind that the window would stall.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "ui/LatestResult.h"

#include <QtConcurrentRun>

namespace sadna {

// A Fold is a value with `eventsBehind(state)` and `catchUp(state)`.
class BackgroundFold
{
public:
    // Replaces any earlier work. Returns false, and does nothing more, if the caller can catch the fold up at once.
    // Otherwise `receive` gets a copy that has caught up with the state as it is now.
    template <typename Fold, typename Receive>
    bool takesOver(const Fold &fold, const ConversationState &state, QObject *context, Receive receive)
    {
        constexpr qsizetype mostEventsAtOnce = 2000;
        m_work.cancel();
        m_latest.discard();
        m_isBusy = fold.eventsBehind(state) > mostEventsAtOnce;
        if (!m_isBusy)
            return false;
        const QFuture<Fold> work = QtConcurrent::run([fold, state] {
            Fold caughtUp = fold;
            caughtUp.catchUp(state);
            return caughtUp;
        });
        m_work = QFuture<void>(work);
        m_latest.await(work, context, [this, receive](const Fold &caughtUp) {
            m_isBusy = false;
            m_work = {};
            receive(caughtUp);
        });
        return true;
    }

    bool isBusy() const { return m_isBusy; }

private:
    QFuture<void> m_work;
    LatestResult m_latest;
    bool m_isBusy = false;
};

} // namespace sadna
