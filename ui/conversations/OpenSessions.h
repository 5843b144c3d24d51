// The conversations held in memory: the current one, those that run, and the few that were looked at last.
#pragma once

#include "agentlib/loop/Session.h"

#include <QSet>

namespace sadna {

class OpenSessions : public QObject
{
    Q_OBJECT

public:
    static constexpr int mostIdle = 4;

    using QObject::QObject;

    // The most recently shown first.
    const QList<Session *> &all() const { return m_sessions; }
    // Null if there is none.
    Session *current() const { return m_sessions.value(0); }
    Session *find(const QString &id) const;
    QSet<QString> runningIds() const;

    // These make it the current one. A project has at most one conversation that is still blank.
    Session *showBlank(const QString &project);
    Session *showStored(const QString &id, const QString &project);

    // A conversation that is not in the store. It stays until it is closed.
    Session *showReadOnly(const ConversationState &state, const QString &title);
    // For one that is deleted or read-only. Another becomes current, if there is any.
    void close(Session *session);

    void stopAll();

signals:
    void currentChanged();
    // Some session's state, title or cost may have changed.
    void activity();
    void excerptRead(sadna::Session *session);
    void eventsAppended(sadna::Session *session, const QList<sadna::Event> &events);

private:
    Session *adopt(Session *session);
    Session *makeCurrent(Session *session);
    void releaseIdle();

    QList<Session *> m_sessions;
};

// Whether no prompt has been sent in it, so that the store does not have it.
bool isBlank(const Session &session);

} // namespace sadna
