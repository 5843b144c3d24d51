#include "ui/chat/ApprovalButtons.h"

#include "agentlib/core/Text.h"
#include "ui/access/Announcement.h"
#include "ui/chat/FlowLayout.h"
#include "ui/chat/transcript/CallRows.h"
#include "ui/theme/FlatStyle.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace sadna {

ApprovalButtons::ApprovalButtons(QWidget *parent) : QWidget(parent)
{
    setObjectName("approvalButtons");
    setCursor(Qt::ArrowCursor);
    hide();
    auto *line = new FlowLayout;
    const auto addButton = [&](const char *name, const QString &caption) {
        auto *button = new QPushButton(caption, this);
        button->setObjectName(name);
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        line->addWidget(button);
        return button;
    };
    m_buttons[Choice::Once] = addButton("allowOnce", tr("Allow"));
    m_buttons[Choice::Conversation] = addButton("allowConversation", tr("Allow in this conversation"));
    m_buttons[Choice::Always] = addButton("allowAlways", tr("Always allow in this project"));
    m_buttons[Choice::Deny] = addButton("deny", tr("Deny"));
    m_explain = addButton("denyWithMessage", tr("Say why…"));
    m_explain->setFlat(true);
    m_explain->setAccessibleName(tr("Deny and say why"));
    setPrimary(m_buttons[Choice::Once]);
    m_message = new QLineEdit(this);
    m_message->setObjectName("denyMessage");
    m_message->setPlaceholderText(tr("Tell the agent what to do instead, then press Enter to deny"));
    m_message->setAccessibleName(tr("Message to the agent"));
    m_message->installEventFilter(this);
    showMessageField(false);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addLayout(line);
    layout->addWidget(m_message);

    for (const auto &[choice, button] : m_buttons.asKeyValueRange())
        connect(button, &QPushButton::clicked, this, [this, picked = choice] { choose(picked); });
    connect(m_message, &QLineEdit::returnPressed, this, [this] { choose(Choice::Deny); });
    connect(m_explain, &QPushButton::clicked, this, [this] {
        m_message->show();
        m_message->setFocus();
        showMessageField(true);
    });
}

void ApprovalButtons::showMessageField(bool shown)
{
    m_message->setVisible(shown);
    m_explain->setVisible(!shown);
    m_message->clear();
}

void ApprovalButtons::setQuestion(const Step *call)
{
    const qint64 askedSeq = call ? call->lastSeq : 0;
    if (std::exchange(m_askedSeq, askedSeq) == askedSeq || !call)
        return;
    m_hasRules = !call->pending->rules.isEmpty();
    for (const auto &[choice, button] : m_buttons.asKeyValueRange()) {
        button->setVisible(offers(choice));
        button->setDown(false); // a press that began on the last question must not end on this one
    }
    showMessageField(false);
    setAccessibleName(approvalTitle(*call) + u' ' + revealInvisible(call->pending->access.target));
    announce(this, accessibleName());
}

bool ApprovalButtons::offers(Choice choice) const
{
    return m_askedSeq > 0 && (m_hasRules || choice == Choice::Once || choice == Choice::Deny);
}

void ApprovalButtons::choose(Choice choice)
{
    if (offers(choice))
        emit answered(m_askedSeq, {choice, choice == Choice::Deny ? m_message->text().trimmed() : QString()});
}

void ApprovalButtons::showKey(Choice choice, const QAction *action)
{
    m_buttons[choice]->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
}

bool ApprovalButtons::eventFilter(QObject *watched, QEvent *event)
{
    // The next card can appear in the same place, where the second half of a double click would answer it unread.
    if (event->type() == QEvent::MouseButtonDblClick)
        return watched != m_message;
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    auto *button = qobject_cast<QPushButton *>(watched);
    if (button ? key != Qt::Key_Return && key != Qt::Key_Enter : key != Qt::Key_Escape)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress && button) {
        button->click();
    } else if (event->type() == QEvent::KeyPress) {
        m_buttons[Choice::Deny]->setFocus();
        showMessageField(false);
    }
    return true;
}

} // namespace sadna
