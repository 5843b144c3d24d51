// The circuit breaker of a run: it notices an agent that is getting nowhere.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

class FailureWatch
{
public:
    // Takes in the finished calls of one reply. Says what is wrong once the run should stop. A limit of 0 is none.
    std::optional<Error> note(const ConversationState &state, const QList<Block> &reply, qint64 limit);

private:
    qint64 m_failedSteps = 0;
    QHash<size_t, qint64> m_repeats; // of failing calls, since a file last changed
};

} // namespace sadna
