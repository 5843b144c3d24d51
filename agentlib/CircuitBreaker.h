// Turns work away after several failures in a row, and lets one attempt through after each pause.
#pragma once

#include <QMutex>

#include <chrono>

namespace sadna {

// Safe to share between threads.
class CircuitBreaker
{
public:
    enum class State { Closed, Open, HalfOpen };

    // All that it knows, to be kept between processes.
    struct Memory {
        qint64 failures = 0;
        qint64 pausedSinceMs = 0; // since the epoch
    };

    // With a threshold of 0 it never opens.
    explicit CircuitBreaker(qint64 threshold = 3, std::chrono::milliseconds pause = std::chrono::minutes(1));

    // Whether to try now. When half open it says yes once, and the next pause begins.
    bool allow();
    void recordSuccess();
    void recordFailure();

    State state() const;
    qint64 pauseEndsMs() const; // since the epoch
    Memory memory() const;
    void restore(Memory memory);

private:
    State stateOf(Memory memory) const;

    const qint64 m_threshold;
    const qint64 m_pauseMs;
    mutable QMutex m_mutex;
    Memory m_memory;
};

} // namespace sadna
