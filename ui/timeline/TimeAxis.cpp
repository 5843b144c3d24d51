#include "ui/timeline/TimeAxis.h"

namespace sadna {

void TimeAxis::apply(const Event &event)
{
    m_clock.apply(event);
    const qint64 now = m_clock.abridgedMs();
    // The clock goes back when a run turns out to have crashed.
    for (auto mark = m_marks.rbegin(); mark != m_marks.rend() && mark->position > now; ++mark)
        mark->position = now;
    if (m_marks.isEmpty() || event.timeMs > m_marks.last().timeMs)
        m_marks.append({event.timeMs, now});
}

qint64 TimeAxis::position(qint64 timeMs) const
{
    const auto mark = std::ranges::lower_bound(m_marks, timeMs, {}, &Mark::timeMs);
    return mark == m_marks.end() ? m_clock.abridgedMs() : mark->position;
}

qint64 TimeAxis::positionOfNow(qint64 nowMs) const
{
    if (!m_clock.isRunOpen())
        return m_clock.abridgedMs();
    return m_clock.abridgedMs() +
           (m_clock.isWaiting() ? WorkClock::longestWaitMs : std::max<qint64>(0, nowMs - m_marks.last().timeMs));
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
