#include "ui/timeline/TimeAxis.h"

namespace sadna {
namespace {

// What is logged for a crashed run when its conversation is next opened, which may be days later.
bool mayCloseCrashedRun(const Event &event)
{
    const auto *finished = event.as<ToolFinished>();
    return event.as<RequestFailed>() || (finished && finished->status == ToolStatus::Interrupted);
}

} // namespace

void TimeAxis::apply(const Event &event)
{
    if (m_marks.isEmpty() || event.timeMs > m_marks.last().timeMs) {
        const qint64 passed = m_runOpen ? event.timeMs - m_marks.last().timeMs : 0;
        (isWaiting() ? m_totals.waitingMs : m_totals.workingMs) += passed;
        m_totals.position += isWaiting() ? std::min(passed, longestWaitMs) : passed;
        m_marks.append({event.timeMs, m_totals.position});
        m_totals.marks = m_marks.size();
    }

    if (const auto *asked = event.as<PermissionAsked>()) {
        m_waitingCalls.insert(asked->callId);
    } else if (const auto *decided = event.as<PermissionDecided>()) {
        m_waitingCalls.remove(decided->callId);
    } else if (const auto *question = event.as<QuestionAsked>()) {
        m_waitingCalls.insert(question->callId);
    } else if (const auto *answered = event.as<QuestionAnswered>()) {
        m_waitingCalls.remove(answered->callId);
    } else if (const auto *finished = event.as<ToolFinished>()) {
        m_waitingCalls.remove(finished->callId);
    } else if (event.as<RunStarted>()) {
        m_runOpen = true;
    } else if (const auto *ended = event.as<RunEnded>()) {
        m_runOpen = false;
        m_waitingCalls.clear();
        if (ended->outcome == Outcome::Crashed) {
            m_totals = m_lastSignOfLife;
            for (qsizetype mark = m_totals.marks; mark < m_marks.size(); ++mark)
                m_marks[mark].position = m_totals.position;
        }
    }
    if (!mayCloseCrashedRun(event))
        m_lastSignOfLife = m_totals;
}

qint64 TimeAxis::position(qint64 timeMs) const
{
    const auto mark = std::ranges::lower_bound(m_marks, timeMs, {}, &Mark::timeMs);
    return mark == m_marks.end() ? m_totals.position : mark->position;
}

qint64 TimeAxis::positionOfNow(qint64 nowMs) const
{
    if (!m_runOpen)
        return m_totals.position;
    return m_totals.position + (isWaiting() ? longestWaitMs : std::max<qint64>(0, nowMs - m_marks.last().timeMs));
}

qint64 workingTime(const Step &step)
{
    qint64 time = step.time.endMs - step.time.startMs;
    for (const TimeSpan &wait : step.waits)
        time -= std::max<qint64>(0, wait.endMs - std::max(wait.startMs, step.time.startMs));
    return std::max<qint64>(0, time);
}

qint64 waitingTime(const Step &step)
{
    qint64 time = 0;
    for (const TimeSpan &wait : step.waits)
        time += std::max<qint64>(0, wait.endMs - wait.startMs);
    return time;
}

} // namespace sadna
