// The figures of a conversation's latest run.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

struct RunSummary {
    RunEnded end{Outcome::Failed};
    QString text; // of the last reply
    std::optional<StopReason> stopReason;
    qint64 turns = 0;
    qint64 durationMs = 0;
    qint64 modelMs = 0;
    Spending spending;
    QList<Step> calls;
};

// Of the events after `afterSeq`.
RunSummary summarizeRun(const ConversationState &state, qint64 afterSeq);

QString replyText(const Reply &reply);

} // namespace sadna
