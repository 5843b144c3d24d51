#include "ui/chat/FlowLayout.h"

#include <QStyle>
#include <QWidget>

#include <numeric>

namespace sadna {
namespace {

QSize extentOf(const QList<QRect> &places)
{
    return std::accumulate(places.begin(), places.end(), QRect(), std::bit_or()).size();
}

} // namespace

FlowLayout::~FlowLayout()
{
    qDeleteAll(m_items);
}

QList<QRect> FlowLayout::places(int width) const
{
    constexpr int gap = 8;
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem *item : m_items) {
        const QSize size = item->sizeHint();
        if (next.x() > 0 && next.x() + size.width() > width && !item->isEmpty())
            next = {0, next.y() + size.height() + gap};
        places.append(QRect(next, size));
        next.rx() += item->isEmpty() ? 0 : size.width() + gap;
    }
    return places;
}

int FlowLayout::heightForWidth(int width) const
{
    return extentOf(places(width)).height();
}

QSize FlowLayout::sizeHint() const
{
    return extentOf(places(QWIDGETSIZE_MAX));
}

void FlowLayout::setGeometry(const QRect &rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> inRect = places(rect.width());
    for (qsizetype index = 0; index < m_items.size(); ++index) {
        m_items[index]->setGeometry(
            QStyle::visualRect(parentWidget()->layoutDirection(), rect, inRect[index].translated(rect.topLeft())));
    }
}

} // namespace sadna
