// The figures of a conversation's latest run, as a fold over its events.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

struct RunSummary {
    qint64 startSeq = 0; // 0: no run has started
    qint64 startMs = 0;
    RunEnded end{Outcome::Failed};
    QString text; // of the last reply
    std::optional<StopReason> stopReason;
    qint64 turns = 0;
    qint64 durationMs = 0;
    qint64 modelMs = 0;
    Spending spending;

    // `state` has just taken the event in.
    void apply(const Event &event, const ConversationState &state);
};

QString replyText(const Reply &reply);

} // namespace sadna
