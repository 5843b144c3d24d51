#include "agentlib/loop/RunSummary.h"

namespace sadna {

RunSummary summarizeRun(const ConversationState &state, qint64 afterSeq)
{
    RunSummary summary;
    qint64 startSeq = 0;
    qint64 startMs = 0;
    for (const Event &event : state.events().sliced(afterSeq)) {
        if (!event.line.isEmpty())
            continue;
        if (event.as<RunStarted>()) {
            summary = {};
            startSeq = event.seq;
            startMs = event.timeMs;
        } else if (const auto *reply = event.as<Reply>()) {
            ++summary.turns;
            summary.text = (summary.stopReason == StopReason::PauseTurn ? summary.text : QString()) + replyText(*reply);
            summary.stopReason = reply->stopReason;
        } else if (const auto *ended = event.as<RunEnded>()) {
            summary.end = *ended;
        }
        summary.durationMs = event.timeMs - startMs;
    }
    if (startSeq == 0)
        return {};
    for (const Step &step : state.steps()) {
        if (step.firstSeq > startSeq && step.kind == Step::Kind::Call) {
            summary.calls.append(step);
        } else if (step.firstSeq > startSeq) {
            summary.spending += step.charge.value_or(Charge());
            summary.modelMs += qMax<qint64>(0, step.time.endMs - step.time.startMs);
        }
    }
    return summary;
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
