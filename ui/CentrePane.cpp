#include "ui/CentrePane.h"

#include "ui/chat/ChatPane.h"
#include "ui/welcome/WelcomePage.h"

namespace sadna {

CentrePane::CentrePane(QWidget *parent) : QStackedWidget(parent), m_chat(new ChatPane)
{
    addWidget(m_chat);
}

void CentrePane::showChat()
{
    setCurrentIndex(0);
    m_chat->menuActions().focusComposer->trigger();
}

void CentrePane::showWelcome(const Result<Connection> &current)
{
    if (!m_welcome) {
        m_welcome = new WelcomePage;
        addWidget(m_welcome);
        connect(m_welcome, &WelcomePage::finished, this, &CentrePane::showChat);
        connect(m_welcome, &WelcomePage::connectionSaved, this, &CentrePane::connectionSaved);
        connect(m_welcome, &WelcomePage::demoRequested, this, &CentrePane::demoRequested);
    }
    m_welcome->start(current);
    setCurrentWidget(m_welcome);
    m_welcome->setFocus();
}

} // namespace sadna
