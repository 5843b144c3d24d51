// The messages that wait for the agent, each with when it goes, and buttons to change that, edit it or drop it.
#pragma once

#include "agentlib/loop/Session.h"
#include "ui/chat/composer/SmallParts.h"

#include <QPointer>

namespace sadna {

class QueueList : public Plate
{
    Q_OBJECT

public:
    explicit QueueList(QWidget *parent);

    // May be null.
    void setSession(Session *session);

signals:
    void editRequested(qint64 id);
    // While no run is going.
    void sendRequested(qint64 id);

private:
    void rebuild();
    QWidget *makeRow(const QueuedMessage &message);

    QPointer<Session> m_session;
};

} // namespace sadna
