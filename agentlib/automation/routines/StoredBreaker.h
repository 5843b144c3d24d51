// A routine's circuit breaker, kept in a file between runs. Use it while holding the routine's lock.
#pragma once

#include "agentlib/CircuitBreaker.h"
#include "agentlib/automation/routines/RunRecord.h"

namespace sadna::automation {

class StoredBreaker
{
public:
    StoredBreaker(const RoutineFile &file, const Routine &routine);

    bool allow() const { return m_breaker.state() != CircuitBreaker::State::Open; }
    // Stores the run as a failure until end() knows better, so that a crash counts too.
    Result<> begin() const;
    Result<> end(RunStatus status);

    // Empty unless it is open.
    QString pauseText() const;

private:
    Result<> save(CircuitBreaker::Memory memory) const;

    QString m_path;
    CircuitBreaker m_breaker;
};

} // namespace sadna::automation
