// The fold that times a conversation: how long its runs worked, and how long they waited for the user.
#pragma once

#include "agentlib/core/Event.h"

#include <QSet>

namespace sadna {

struct WorkTotals {
    int calls = 0;
    qint64 workingMs = 0;
    qint64 waitingMs = 0;

    bool operator==(const WorkTotals &) const = default;
};

class WorkClock
{
public:
    static constexpr qint64 longestWaitMs = 1500;

    void apply(const Event &event);

    const WorkTotals &totals() const { return m_reading.totals; }
    // The time that has passed in runs, in which no wait between two events counts for more than longestWaitMs.
    qint64 abridgedMs() const { return m_reading.abridgedMs; }
    bool isRunOpen() const { return m_isRunOpen; }
    bool isWaiting() const { return !m_waitingCalls.isEmpty(); }

private:
    struct Reading {
        WorkTotals totals;
        qint64 abridgedMs = 0;
    };

    void advanceTo(qint64 timeMs);

    Reading m_reading;
    Reading m_lastSignOfLife;
    qint64 m_timeMs = 0;
    bool m_isRunOpen = false;
    QSet<QString> m_waitingCalls;
};

} // namespace sadna
