// Follows the background commands of one conversation, and the ports that they listen on.
#pragma once

#include "agentlib/loop/Session.h"
#include "ui/LatestResult.h"

#include <QPointer>
#include <QTimer>

namespace sadna {

class JobWatch : public QObject
{
    Q_OBJECT

public:
    struct Server {
        BackgroundJob job;
        quint16 port = 0;
        quint16 reachableAt = 0; // on this machine's loopback; 0 until it is forwarded

        QString address() const;
    };

    explicit JobWatch(QObject *parent);

    void setSession(Session *session);
    QList<BackgroundJob> jobs() const;
    QList<Server> servers() const;
    // What the sandbox has to say of them, until the agent's next command takes it into the chat.
    QStringList reports() const;

    // Forwards the port or, if it can be reached already, opens it in the browser.
    void reach(const Server &server);
    static QString reachCaption(const Server &server);

signals:
    void changed();
    void reported(const QString &message);

private:
    void findServers();
    void showReports();
    QString keyOf(const Server &server) const;

    QPointer<Session> m_session;
    QList<Server> m_servers;
    QHash<QString, quint16> m_forwarded;
    QTimer m_poll;
    LatestResult m_latest;
};

} // namespace sadna
