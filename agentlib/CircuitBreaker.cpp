#include "agentlib/CircuitBreaker.h"

#include <QDateTime>

namespace sadna {

CircuitBreaker::CircuitBreaker(qint64 threshold, std::chrono::milliseconds pause)
    : m_threshold(threshold), m_pauseMs(pause.count())
{
}

bool CircuitBreaker::allow()
{
    const QMutexLocker lock(&m_mutex);
    const State now = stateOf(m_memory);
    if (now == State::HalfOpen)
        m_memory.pausedSinceMs = QDateTime::currentMSecsSinceEpoch();
    return now != State::Open;
}

void CircuitBreaker::recordSuccess()
{
    restore({});
}

void CircuitBreaker::recordFailure()
{
    const QMutexLocker lock(&m_mutex);
    m_memory = {m_memory.failures + 1, QDateTime::currentMSecsSinceEpoch()};
}

CircuitBreaker::State CircuitBreaker::state() const
{
    return stateOf(memory());
}

qint64 CircuitBreaker::pauseEndsMs() const
{
    return memory().pausedSinceMs + m_pauseMs;
}

CircuitBreaker::Memory CircuitBreaker::memory() const
{
    const QMutexLocker lock(&m_mutex);
    return m_memory;
}

void CircuitBreaker::restore(Memory memory)
{
    const QMutexLocker lock(&m_mutex);
    m_memory = memory;
}

CircuitBreaker::State CircuitBreaker::stateOf(Memory memory) const
{
    if (m_threshold <= 0 || memory.failures < m_threshold)
        return State::Closed;
    // A clock that was set back must not lengthen the pause.
    const qint64 waitedMs = QDateTime::currentMSecsSinceEpoch() - memory.pausedSinceMs;
    return waitedMs >= 0 && waitedMs < m_pauseMs ? State::Open : State::HalfOpen;
}

} // namespace sadna
