#include "agentlib/loop/Estimate.h"

#include "agentlib/loop/ContextSize.h"

namespace sadna {

Estimate estimateRequest(const ConversationState &state, const ModelInfo &model, const Prompt &prompt, qint64 nowMs)
{
    constexpr qint64 cacheLifeMs = 5 * 60'000;
    constexpr qint64 largeConversation = 30'000;
    constexpr qint64 usualStart = 4000; // the system prompt and the tools

    const Step *last = lastAnsweredRequest(state);
    const bool isCached = last && last->model == model.id && nowMs - last->time.startMs < cacheLifeMs;
    const qint64 earlier = state.contextTokens() > 0 ? state.contextTokens() : usualStart;
    const qint64 cached = isCached ? qMin(earlier, last->charge->usage.prompt()) : 0;
    const qint64 total = earlier + textTokens(prompt.text) + attachmentTokens(prompt.images);
    const auto costWith = [&](qint64 read) {
        return qMax(model.charge({.cacheRead = read, .cacheWrite5m = total - read}).cost,
                    model.charge({.input = total - read, .cacheRead = read}).cost);
    };
    return {.promptTokens = total,
            .cost = costWith(cached),
            .missesCache = last && !isCached && earlier >= largeConversation && costWith(earlier) < costWith(0)};
}

const Step *lastAnsweredRequest(const ConversationState &state)
{
    for (const Step &step : state.steps() | std::views::reverse) {
        if (step.line.isEmpty() && step.status == StepStatus::Done && step.charge && !state.isRewound(step.firstSeq))
            return &step;
    }
    return nullptr;
}

} // namespace sadna
