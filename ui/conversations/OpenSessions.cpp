#include "ui/conversations/OpenSessions.h"

namespace sadna {

Session *OpenSessions::find(const QString &id) const
{
    const auto found = std::ranges::find(m_sessions, id, &Session::id);
    return found == m_sessions.end() ? nullptr : *found;
}

QSet<QString> OpenSessions::runningIds() const
{
    QSet<QString> ids;
    for (const Session *session : m_sessions) {
        if (session->isRunning())
            ids.insert(session->id());
    }
    return ids;
}

Session *OpenSessions::showBlank(const QString &project)
{
    for (Session *session : std::as_const(m_sessions)) {
        if (session->project() == project && isBlank(*session) && !session->isRunning())
            return makeCurrent(session);
    }
    return makeCurrent(adopt(Session::create(project, this)));
}

Session *OpenSessions::showStored(const QString &id, const QString &project)
{
    Session *session = find(id);
    return makeCurrent(session ? session : adopt(Session::open(id, project, this)));
}

Session *OpenSessions::showReadOnly(const ConversationState &state, const QString &title)
{
    Session *session = Session::readOnly(state, this);
    session->setTitle(title);
    return makeCurrent(adopt(session));
}

void OpenSessions::close(Session *session)
{
    const bool wasCurrent = session == current();
    m_sessions.removeOne(session);
    if (wasCurrent)
        emit currentChanged();
    session->deleteLater();
    emit activity();
}

void OpenSessions::stopAll()
{
    for (Session *session : std::as_const(m_sessions))
        session->stop();
}

Session *OpenSessions::adopt(Session *session)
{
    connect(session, &Session::eventsAppended, this, [this, session](const QList<Event> &events) {
        emit eventsAppended(session, events);
        emit activity();
    });
    connect(session, &Session::excerptRead, this, [this, session] { emit excerptRead(session); });
    connect(session, &Session::loaded, this, &OpenSessions::releaseIdle);
    connect(session, &Session::loaded, this, &OpenSessions::activity);
    connect(session, &Session::titleChanged, this, &OpenSessions::activity);
    connect(session, &Session::runningChanged, this, [this] {
        releaseIdle();
        emit activity();
    });
    return session;
}

Session *OpenSessions::makeCurrent(Session *session)
{
    if (session == current())
        return session;
    m_sessions.removeOne(session);
    m_sessions.prepend(session);
    emit currentChanged();
    releaseIdle();
    emit activity();
    return session;
}

void OpenSessions::releaseIdle()
{
    // Freeing a long one would compete with opening the next.
    if (current() && !current()->isLoaded())
        return;
    int idle = 0;
    for (Session *session : m_sessions.mid(1)) {
        // Letting go of a session ends its background commands, such as a dev server, and drops its queued messages.
        const bool isInUse = session->isRunning() || session->isReadOnly() || session->jobs().anyRunning() ||
                             !session->queue().isEmpty();
        if (!isInUse && ++idle > mostIdle) {
            m_sessions.removeOne(session);
            session->deleteLater();
        }
    }
}

bool isBlank(const Session &session)
{
    return session.isLoaded() && !session.isReadOnly() && session.state().events().isEmpty();
}

} // namespace sadna
