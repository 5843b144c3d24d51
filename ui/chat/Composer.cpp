#include "ui/chat/Composer.h"

#include "agentlib/loop/Estimate.h"
#include "ui/chat/ChatActions.h"
#include "ui/chat/PromptEdit.h"
#include "ui/chat/RunMenus.h"
#include "ui/chat/composer/AttachmentBar.h"
#include "ui/chat/composer/SmallParts.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace sadna {

Composer::Composer(const ChatActions &actions, QWidget *parent)
    : QWidget(parent), m_attachments(new AttachmentBar(this)), m_edit(new PromptEdit(this)),
      m_menus(new RunMenus(actions, this)), m_estimate(new PlainLabel({}, Color::Muted, this)),
      m_cacheHint(new PlainLabel({}, Color::Warning, this)), m_send(new QPushButton(tr("Send"), this)),
      m_controls(new QHBoxLayout)
{
    QAction *send = actions.send;
    QAction *stop = actions.stop;
    QAction *attach = actions.attach;
    setObjectName("composer");
    setFocusProxy(m_edit);
    QPushButton *attachButton = iconButton(
        "attach", u"paperclip"_s, tr("Attach files (%1)").arg(attach->shortcut().toString(QKeySequence::NativeText)),
        [attach] { attach->trigger(); });
    auto *stopButton = new QPushButton(icon(u"stop"_s, Color::Text), tr("Stop"), this);
    stopButton->setObjectName("stop");
    stopButton->setToolTip(stop->shortcut().toString(QKeySequence::NativeText));
    m_send->setObjectName("send");
    setPrimary(m_send);
    m_estimate->setObjectName("estimate");
    m_estimate->hide();
    m_estimate->setFont(smallFont());
    m_estimate->setMinimumHeight(m_send->sizeHint().height());
    m_cacheHint->setObjectName("cacheHint");
    m_cacheHint->setWordWrap(true);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 9, 12, 10);
    column->setSpacing(8);
    column->addWidget(m_cacheHint);
    column->addWidget(m_attachments);
    column->addWidget(m_edit);
    column->addLayout(m_controls);
    m_controls->addWidget(m_menus, 1);
    m_controls->addWidget(m_estimate, 0, Qt::AlignBottom);
    for (QPushButton *button : {attachButton, stopButton, m_send}) {
        button->setFocusPolicy(Qt::TabFocus);
        m_controls->addWidget(button, 0, Qt::AlignBottom);
    }
    setTabOrder(attachButton, stopButton);
    setTabOrder(stopButton, m_send);
    setEstimate({}, false);

    const auto followActions = [=, this] {
        const bool running = stop->isEnabled();
        m_send->setEnabled(send->isEnabled());
        m_send->setVisible(!running || send->isEnabled());
        stopButton->setVisible(running);
        m_edit->setPlaceholderText(running ? tr("Steer the agent… it reads this at its next step")
                                           : tr("Ask the agent… @ for files, / for commands"));
    };
    followActions();
    connect(send, &QAction::enabledChanged, this, followActions);
    connect(stop, &QAction::enabledChanged, this, followActions);
    connect(m_send, &QPushButton::clicked, send, &QAction::trigger);
    connect(stopButton, &QPushButton::clicked, stop, &QAction::trigger);
    connect(m_edit, &PromptEdit::submitted, send, &QAction::trigger);
    connect(qApp, &QApplication::focusChanged, this, qOverload<>(&QWidget::update));
}

void Composer::setEstimate(const Estimate &estimate, bool hasMessage)
{
    const bool isPriced = estimate.cost && *estimate.cost > Money();
    const QString cost = isPriced ? estimate.cost->toString() : QString();
    const QString tokens = formatTokens(estimate.promptTokens);

    const QString roughly = cost.startsWith(u'<') ? cost : tr("about %1").arg(cost);
    m_estimate->setText(isPriced && hasMessage ? roughly : QString());
    m_send->setToolTip(plainToolTip(m_estimate->text()));
    fitEstimate();
    m_estimate->setToolTip(
        plainToolTip(tr("To send about %1 tokens. The reply and the agent's further steps cost more.").arg(tokens)));
    m_cacheHint->setVisible(isPriced && estimate.missesCache);
    m_cacheHint->setText(tr("The cache has expired or is another model's, so the next message pays for all %1 tokens "
                            "again: about %2. For a new topic, a new conversation costs less.")
                             .arg(tokens, cost));
}

// Where it would push a menu onto another line at the first letter typed, only the tooltip of Send has it.
void Composer::fitEstimate()
{
    const int own = m_estimate->sizeHint().width() + m_controls->spacing();
    const int needed = m_controls->sizeHint().width() + (m_estimate->isHidden() ? own : 0);
    m_estimate->setVisible(!m_estimate->text().isEmpty() &&
                           needed <= rect().marginsRemoved(layout()->contentsMargins()).width());
}

void Composer::resizeEvent(QResizeEvent *)
{
    fitEstimate();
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
