// The waterfall's time scale: idle time between runs takes no room, and a long wait for the user only a little.
#pragma once

#include "agentlib/core/ConversationState.h"

#include <QSet>

namespace sadna {

class TimeAxis
{
public:
    static constexpr qint64 longestWaitMs = 1500;

    void apply(const Event &event);

    // Of the time of an applied event.
    qint64 position(qint64 timeMs) const;
    // Of what has not ended yet.
    qint64 positionOfNow(qint64 nowMs) const;

    qint64 workingMs() const { return m_totals.workingMs; }
    qint64 waitingMs() const { return m_totals.waitingMs; }
    bool isWaiting() const { return !m_waitingCalls.isEmpty(); }

private:
    struct Mark {
        qint64 timeMs = 0;
        qint64 position = 0;
    };
    struct Totals {
        qsizetype marks = 0;
        qint64 position = 0;
        qint64 workingMs = 0;
        qint64 waitingMs = 0;
    };

    QList<Mark> m_marks;
    Totals m_totals;
    Totals m_lastSignOfLife;
    bool m_runOpen = false;
    QSet<QString> m_waitingCalls;
};

// How long a finished step took, without its waits for the user.
qint64 workingTime(const Step &step);
qint64 waitingTime(const Step &step);

} // namespace sadna
