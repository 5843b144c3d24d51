#include "ui/chat/ChatHeader.h"

#include "ui/theme/PlainLabel.h"

#include <QFileInfo>
#include <QHBoxLayout>
#include <QPainter>

namespace sadna {

ChatHeader::ChatHeader(QWidget *parent)
    : QWidget(parent), m_title(new PlainLabel), m_project(new PlainLabel({}, Color::Muted)),
      m_demo(new PlainLabel(tr("Demo: scripted model"), Color::Warning))
{
    m_title->setObjectName("chatTitle");
    m_title->setFont(uiFont(QFont::Bold));
    m_title->setElided(true);

    m_project->setObjectName("chatProject");
    m_project->setElided(true);
    m_project->setMaximumWidth(200);
    m_demo->setObjectName("demoLabel");
    m_demo->setElided(true);
    m_demo->setToolTip(tr("The replies are written in advance. The tools really run, on a temporary sample project."));

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(18, 0, 18, 1);
    layout->setSpacing(10);
    // What stretches gives way first, so the project's name stays whole.
    for (PlainLabel *label : {m_title, m_demo})
        label->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    layout->addWidget(m_title, 1);
    layout->addWidget(m_project);
    layout->addStretch();
    layout->addWidget(m_demo, 1);
    setMinimumHeight(fontMetrics().height() + 18);
}

void ChatHeader::setConversation(const QString &title, const QString &project, bool isDemo)
{
    m_title->setText(title);
    m_title->setToolTip(plainToolTip(title));
    m_project->setText(QFileInfo(project).fileName());
    m_project->setToolTip(plainToolTip(project));
    m_demo->setVisible(isDemo);
}

void ChatHeader::setEndWidget(QWidget *widget)
{
    delete std::exchange(m_end, widget);
    layout()->addWidget(widget);
}

void ChatHeader::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(0, height() - 1, width(), 1, color(Color::Border));
}

} // namespace sadna
