#include "ui/changes/InputStrip.h"

#include "agentlib/core/Tr.h"
#include "ui/theme/Icons.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace sadna {

InputStrip::InputStrip(const QString &name, const QString &placeholder)
    : m_input(new QLineEdit), m_label(new PlainLabel({}, Color::Muted))
{
    m_input->setObjectName(name);
    m_input->setPlaceholderText(placeholder);
    m_input->setAccessibleName(placeholder);
    m_label->setObjectName(name + "Label"_L1);
    m_label->setFont(smallFont());
    m_label->setMargin(2);
    auto *close = new QAction(icon(u"cross"_s), tr("Close"), this);
    close->setShortcut(Qt::Key_Escape);
    connect(close, &QAction::triggered, this, &InputStrip::dismiss);
    row()->addWidget(m_input, 1);
    row()->addWidget(m_label);
    row()->addWidget(buttonFor(close));
    hide();
}

void InputStrip::open()
{
    show();
    m_input->selectAll();
    m_input->setFocus();
}

void InputStrip::dismiss()
{
    if (isHidden())
        return;
    emit dismissed();
    hide();
}

// Gets the keys that the input passes on. Esc must not reach the window, where it stops the run.
bool InputStrip::event(QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return Strip::event(event);
    const auto *key = static_cast<QKeyEvent *>(event);
    if (key->key() != Qt::Key_Escape && key->key() != Qt::Key_Return && key->key() != Qt::Key_Enter)
        return Strip::event(event);
    event->accept();
    if (event->type() == QEvent::KeyPress && key->key() == Qt::Key_Escape)
        dismiss();
    else if (event->type() == QEvent::KeyPress)
        emit accepted(key->modifiers().testFlag(Qt::ShiftModifier));
    return true;
}

} // namespace sadna
