#include "agentlib/core/WorkClock.h"

namespace sadna {
namespace {

// What is logged for a crashed run when its conversation is next opened, which may be days later.
bool mayCloseCrashedRun(const Event &event)
{
    const auto *finished = event.as<ToolFinished>();
    return event.as<RequestFailed>() || (finished && finished->status == ToolStatus::Interrupted);
}

} // namespace

void WorkClock::apply(const Event &event)
{
    advanceTo(event.timeMs);
    std::visit(
        [this]<typename T>(const T &payload) {
            if constexpr (std::is_same_v<T, PermissionAsked> || std::is_same_v<T, QuestionAsked>)
                m_waitingCalls.insert(payload.callId);
            else if constexpr (std::is_same_v<T, PermissionDecided> || std::is_same_v<T, QuestionAnswered> ||
                               std::is_same_v<T, ToolFinished>)
                m_waitingCalls.remove(payload.callId);
            else if constexpr (std::is_same_v<T, Reply>)
                m_reading.totals.calls += int(std::ranges::count(payload.blocks, BlockKind::ToolUse, &Block::kind));
        },
        event.payload);
    if (event.line.isEmpty() && event.as<RunStarted>()) {
        m_isRunOpen = true;
    } else if (const auto *ended = event.line.isEmpty() ? event.as<RunEnded>() : nullptr) {
        m_isRunOpen = false;
        m_waitingCalls.clear();
        if (ended->outcome == Outcome::Crashed)
            m_reading = m_lastSignOfLife;
    }
    if (!mayCloseCrashedRun(event))
        m_lastSignOfLife = m_reading;
}

void WorkClock::advanceTo(qint64 timeMs)
{
    if (timeMs <= m_timeMs)
        return;
    const qint64 passed = m_isRunOpen ? timeMs - m_timeMs : 0;
    m_timeMs = timeMs;
    (isWaiting() ? m_reading.totals.waitingMs : m_reading.totals.workingMs) += passed;
    m_reading.abridgedMs += isWaiting() ? std::min(passed, longestWaitMs) : passed;
}

} // namespace sadna
