// Carries a run's events and live text to another thread, in order and in few pieces.
#pragma once

#include "agentlib/loop/Live.h"
#include "agentlib/providers/Provider.h"

#include <QMutex>

namespace sadna {

class Inbox
{
public:
    // For the run's thread. True if the reader has yet to hear that something of this sort is waiting.
    bool add(const QList<Event> &events);
    bool add(const Delta &delta);
    bool addOutput(const QString &callId, const QString &recentOutput);

    struct Taken {
        QList<Event> events;
        bool liveChanged = false;
    };
    // Brings `live` up to date.
    Taken take(Live &live);

private:
    struct Text {
        qsizetype index = 0;
        Block block;
    };
    struct Output {
        QString callId;
        QString text;
    };

    QMutex m_mutex;
    QList<std::variant<Event, Text, Output>> m_items;
    bool m_hasEvents = false;
};

} // namespace sadna
