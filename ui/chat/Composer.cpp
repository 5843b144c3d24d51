#include "ui/chat/Composer.h"

#include "ui/chat/PromptEdit.h"
#include "ui/chat/RunMenus.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QAction>
#include <QApplication>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>

namespace sadna {

Composer::Composer(QAction *send, QAction *stop, QWidget *parent)
    : QWidget(parent), m_edit(new PromptEdit(this)), m_menus(new RunMenus(this))
{
    setObjectName("composer");
    setFocusProxy(m_edit);
    auto *sendButton = new QPushButton(tr("Send"), this);
    sendButton->setObjectName("send");
    setPrimary(sendButton);
    auto *stopButton = new QPushButton(icon(u"stop"_s, Color::Text), tr("Stop"), this);
    stopButton->setObjectName("stop");
    stopButton->setToolTip(stop->shortcut().toString(QKeySequence::NativeText));

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 9, 12, 10);
    layout->setSpacing(8);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_edit, 0, 0, 1, 2);
    layout->addWidget(m_menus, 1, 0);
    for (QPushButton *button : {sendButton, stopButton}) {
        button->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(button, 1, 1, Qt::AlignBottom);
    }

    const auto followActions = [=, this] {
        const bool running = stop->isEnabled();
        sendButton->setEnabled(send->isEnabled());
        sendButton->setVisible(!running);
        stopButton->setVisible(running);
        m_edit->setPlaceholderText(running ? tr("Write your next message while the agent works…")
                                           : tr("Ask the agent…"));
    };
    followActions();
    connect(send, &QAction::enabledChanged, this, followActions);
    connect(stop, &QAction::enabledChanged, this, followActions);
    connect(sendButton, &QPushButton::clicked, send, &QAction::trigger);
    connect(stopButton, &QPushButton::clicked, stop, &QAction::trigger);
    connect(m_edit, &PromptEdit::submitted, send, &QAction::trigger);
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
}

void Composer::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    drawBox(painter, rect(), Color::Base, m_edit->hasFocus() ? Color::Muted : Color::ControlBorder, 12);
}

void Composer::mousePressEvent(QMouseEvent *)
{
    m_edit->setFocus();
}

} // namespace sadna
