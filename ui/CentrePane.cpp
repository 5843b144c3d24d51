#include "ui/CentrePane.h"

#include "ui/chat/ChatPane.h"
#include "ui/welcome/WelcomePage.h"

#include <QtConcurrentRun>

namespace sadna {
namespace {

// It leaves the keychain shut until a run needs the key.
Result<Connection> defaultConnection()
{
    const Result<Connections> connections = listConnections();
    SADNA_TRY(connections);
    return *connections->find(connections->defaultName);
}

} // namespace

CentrePane::CentrePane(QWidget *parent) : QStackedWidget(parent), m_chat(new ChatPane)
{
    addWidget(m_chat);
}

void CentrePane::showChat()
{
    setCurrentIndex(0);
    m_chat->menuActions().focusComposer->trigger();
}

void CentrePane::showWelcomeUnlessConnected()
{
    whenReady(QtConcurrent::run(defaultConnection), this, [this](const Result<Connection> &current) {
        if (!current || !current->isUsable())
            showWelcome(current);
    });
}

void CentrePane::leaveWelcomeIfConnected()
{
    whenReady(QtConcurrent::run(defaultConnection), this, [this](const Result<Connection> &current) {
        if (!showsChat() && current && current->isUsable())
            showChat();
    });
}

void CentrePane::showWelcome(const Result<Connection> &current)
{
    if (!m_welcome) {
        m_welcome = new WelcomePage;
        addWidget(m_welcome);
        connect(m_welcome, &WelcomePage::finished, this, &CentrePane::showChat);
        connect(m_welcome, &WelcomePage::connectionsChanged, this, &CentrePane::connectionsChanged);
        connect(m_welcome, &WelcomePage::providersRequested, this, &CentrePane::providersRequested);
        connect(m_welcome, &WelcomePage::demoRequested, this, &CentrePane::demoRequested);
    }
    m_welcome->start(current);
    setCurrentWidget(m_welcome);
    m_welcome->setFocus();
}

} // namespace sadna
