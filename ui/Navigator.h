// The ways into a conversation that need a look at the disk or the store first.
#pragma once

#include "agentlib/core/Error.h"
#include "ui/LatestResult.h"

namespace sadna {

class OpenSessions;
class RunLauncher;
class WindowState;

class Navigator : public QObject
{
    Q_OBJECT

public:
    Navigator(OpenSessions &sessions, RunLauncher &launcher, WindowState &state);

    void openFolder(const QString &path);
    // Takes an id or the start of one.
    void resume(const QString &id);
    // The conversation that was current when the window last closed, if it is still there.
    void reopenLast();
    void startDemo();

signals:
    void failed(const sadna::Error &error);

private:
    struct Place {
        QString project;
        QString id; // empty: a new conversation
    };

    static Result<Place> findFolder(const QString &path);
    static QFuture<Result<Place>> findConversation(const QString &id);
    void goTo(const QFuture<Result<Place>> &search, bool mustExist);
    void rememberCurrent();

    OpenSessions &m_sessions;
    RunLauncher &m_launcher;
    WindowState &m_state;
    LatestResult m_going;
};

} // namespace sadna
