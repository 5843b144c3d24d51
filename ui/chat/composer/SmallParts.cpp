#include "ui/chat/composer/SmallParts.h"

#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"
#include "ui/theme/PlainLabel.h"

#include <QLayout>
#include <QPainter>
#include <QPushButton>

namespace sadna {

void Plate::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    drawBox(painter, rect(), m_fill, m_border, m_radius);
}

QPushButton *quietButton(const char *name, const QString &caption, const std::function<void()> &act)
{
    auto *button = new QPushButton(plainCaption(caption));
    button->setObjectName(name);
    button->setFlat(true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QPushButton::clicked, button, act);
    return button;
}

QPushButton *iconButton(const char *name, const QString &iconName, const QString &purpose,
                        const std::function<void()> &act)
{
    QPushButton *button = quietButton(name, {}, act);
    button->setIcon(icon(iconName));
    button->setFixedWidth(button->sizeHint().height());
    button->setAccessibleName(purpose);
    button->setToolTip(plainToolTip(purpose));
    return button;
}

void discardItems(QLayout &layout)
{
    while (layout.count() > 0) {
        const std::unique_ptr<QLayoutItem> item(layout.takeAt(0));
        item->widget()->setParent(nullptr);
        item->widget()->hide(); // or the show that the layout has queued would make it a window
        item->widget()->deleteLater();
    }
}

} // namespace sadna
