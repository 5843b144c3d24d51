#include "ui/access/FocusOrder.h"

#include <QScrollArea>

#include <algorithm>

namespace sadna {
namespace {

// Row by row. Widgets that stand beside each other are one row, which is read column by column.
QWidgetList childrenInReadingOrder(const QWidget *parent)
{
    QWidgetList children = parent->findChildren<QWidget *>(Qt::FindDirectChildrenOnly);
    children.removeIf([](const QWidget *child) { return child->isWindow() || !child->isVisible(); });
    std::ranges::stable_sort(children, {}, &QWidget::y);
    const auto start = [parent](const QWidget *child) {
        return parent->isRightToLeft() ? -child->geometry().right() : child->x();
    };
    for (auto first = children.begin(); first != children.end();) {
        auto end = first;
        for (int bottom = (*first)->y(); end != children.end() && (*end)->y() <= bottom; ++end)
            bottom = std::max(bottom, (*end)->geometry().bottom());
        std::stable_sort(first, end, [&](QWidget *one, QWidget *other) { return start(one) < start(other); });
        first = end;
    }
    return children;
}

// The widget with the focus counts even if only a click could give it that: the search goes on from there.
void collectStops(const QWidget *parent, QWidgetList &stops)
{
    for (QWidget *child : childrenInReadingOrder(parent)) {
        const bool takesTab = child->isEnabled() && (child->focusPolicy() & Qt::TabFocus) && !child->focusProxy();
        if (takesTab || child == parent->window()->focusWidget())
            stops.append(child);
        collectStops(child, stops);
    }
}

} // namespace

bool moveFocus(QWidget *window, bool forwards)
{
    QWidgetList stops;
    collectStops(window, stops);
    if (!forwards)
        std::ranges::reverse(stops);
    if (stops.isEmpty())
        return false;
    QWidget *next = stops[(stops.indexOf(window->focusWidget()) + 1) % stops.size()];
    next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    for (QWidget *holder = next; !holder->isWindow(); holder = holder->parentWidget()) {
        if (auto *scroller = qobject_cast<QScrollArea *>(holder->parentWidget()))
            scroller->ensureWidgetVisible(next);
    }
    return true;
}

} // namespace sadna
