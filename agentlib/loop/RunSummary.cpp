#include "agentlib/loop/RunSummary.h"

namespace sadna {

void RunSummary::apply(const Event &event, const ConversationState &state)
{
    if (event.as<RunStarted>() && event.line.isEmpty())
        *this = {event.seq, event.timeMs};
    if (startSeq == 0)
        return;
    if (const qsizetype index = state.stepIndexOf(event);
        index >= 0 && (event.as<Reply>() || event.as<RequestFailed>())) {
        const Step &request = state.steps()[index];
        spending += request.charge.value_or(Charge());
        modelMs += qMax<qint64>(0, request.time.endMs - request.time.startMs);
    }
    if (!event.line.isEmpty())
        return;
    if (const auto *reply = event.as<Reply>()) {
        ++turns;
        text = (stopReason == StopReason::PauseTurn ? text : QString()) + replyText(*reply);
        stopReason = reply->stopReason;
    } else if (const auto *ended = event.as<RunEnded>()) {
        end = *ended;
    }
    durationMs = event.timeMs - startMs;
}

QString replyText(const Reply &reply)
{
    QString text;
    for (const Block &block : reply.blocks) {
        if (block.kind == BlockKind::Text)
            text += block.text;
    }
    return text;
}

} // namespace sadna
