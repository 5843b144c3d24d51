// The middle of the window: the chat or, in its place, the page that connects to a model.
#pragma once

#include "agentlib/providers/Connection.h"

#include <QStackedWidget>

namespace sadna {

class ChatPane;
class WelcomePage;

class CentrePane : public QStackedWidget
{
    Q_OBJECT

public:
    explicit CentrePane(QWidget *parent = nullptr);

    ChatPane *chat() const { return m_chat; }
    bool showsChat() const { return currentIndex() == 0; }
    void showChat();

    void showWelcomeUnlessConnected();
    void leaveWelcomeIfConnected();

signals:

    void connectionsChanged();
    void providersRequested();
    void demoRequested();

private:
    void showWelcome(const Result<Connection> &current);

    ChatPane *m_chat;
    WelcomePage *m_welcome = nullptr;
};

} // namespace sadna
