// The waterfall's time scale: idle time between runs takes no room, and a long wait for the user only a little.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

class TimeAxis
{
public:
    void apply(const Event &event);

    // Of the time of an applied event.
    qint64 position(qint64 timeMs) const;
    // Of what has not ended yet.
    qint64 positionOfNow(qint64 nowMs) const;

private:
    struct Mark {
        qint64 timeMs = 0;
        qint64 position = 0;
    };

    QList<Mark> m_marks;
    WorkClock m_clock;
};

// How long a finished step took, without its waits for the user.
qint64 workingTime(const Step &step);
qint64 waitingTime(const Step &step);

} // namespace sadna
