#include "ui/Controls.h"

#include <QPainter>

namespace sadna {

using namespace Qt::StringLiterals;

QAction *makeAction(QObject *parent, const char *name, const QString &text, const QKeySequence &key)
{
    auto *action = new QAction(text, parent);
    action->setObjectName(QLatin1StringView(name));
    action->setShortcut(key);
    return action;
}

QPushButton *buttonFor(QAction *action, const QString &caption)
{
    auto *button = new QPushButton(caption);
    button->setObjectName(action->objectName() + "Button"_L1);
    button->setFlat(true);
    button->setFont(smallFont());
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(action->isCheckable());
    button->setAccessibleName(action->iconText());
    const QString key = action->shortcut().toString(QKeySequence::NativeText);
    button->setToolTip(plainToolTip(key.isEmpty() ? action->iconText() : u"%1 (%2)"_s.arg(action->iconText(), key)));
    if (caption.isEmpty()) {
        button->setIcon(action->icon());
        button->setFixedWidth(button->sizeHint().height());
    }
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    if (!action->isVisible())
        button->hide();
    QObject::connect(action, &QAction::visibleChanged, button,
                     [action, button] { button->setVisible(action->isVisible()); });
    QObject::connect(button, &QPushButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    return button;
}

PlainLabel *makeHint(const QString &text)
{
    auto *hint = new PlainLabel(text, Color::Muted);
    hint->setAlignment(Qt::AlignCenter);
    hint->setWordWrap(true);
    hint->setMargin(16);
    hint->setBackgroundRole(QPalette::Base);
    hint->setForegroundRole(QPalette::WindowText);
    hint->setAutoFillBackground(true);
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return hint;
}

Strip::Strip(Color fill, Qt::Edge divider, QWidget *parent)
    : QWidget(parent), m_fill(fill), m_divider(divider), m_row(new QHBoxLayout(this))
{
    m_row->setContentsMargins(isRightToLeft() ? QMargins(6, 4, 12, 4) : QMargins(12, 4, 6, 4));
    m_row->setSpacing(4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void Strip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.fillRect(rect(), color(m_fill));
    painter.fillRect(0, m_divider == Qt::TopEdge ? 0 : height() - 1, width(), 1, color(Color::Border));
}

QVBoxLayout *makeColumn(QWidget *owner)
{
    auto *column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace sadna
