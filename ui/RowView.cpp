#include "ui/RowView.h"

#include "ui/theme/Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace sadna {

class RowView::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(RowView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        painter->fillRect(option.rect, color(Color::Base));
        m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
        m_view->paintRow(*painter, option.rect, index.row());
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            QStyleOptionFocusRect focus;
            focus.initFrom(m_view);
            focus.rect = option.rect;
            m_view->style()->drawPrimitive(QStyle::PE_FrameFocusRect, &focus, painter, m_view);
        }
        painter->restore();
    }

private:
    RowView *m_view;
};

RowView::RowView(QWidget *parent) : QTableView(parent)
{
    setItemDelegate(new Delegate(this));
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    horizontalHeader()->hide();
    horizontalHeader()->setStretchLastSection(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    fitRowsToFont();
}

void RowView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        fitRowsToFont();
}

void RowView::fitRowsToFont()
{
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    setMinimumHeight(heightOfRows());
}

int RowView::heightOfRows() const
{
    return verticalHeader()->defaultSectionSize();
}

void RowView::markRow(int row)
{
    const QScopedValueRollback quiet(m_picking, false);
    selectionModel()->setCurrentIndex(model()->index(row, 0), QItemSelectionModel::ClearAndSelect);
    if (row < 0)
        clearSelection();
    scrollTo(currentIndex());
}

void RowView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    // QTableView tells a screen reader that the row has the focus, wherever the focus is.
    if (hasFocus())
        QTableView::currentChanged(current, previous);
    else
        QAbstractItemView::currentChanged(current, previous); // NOLINT(bugprone-parent-virtual-call)
    if (m_picking && current.isValid())
        emit rowPicked(current.row());
}

// A current row that was in view stays in view.
void RowView::resizeEvent(QResizeEvent *event)
{
    const bool wasInView = visualRect(currentIndex()).intersects(QRect({}, event->oldSize()));
    QTableView::resizeEvent(event);
    if (wasInView)
        scrollTo(currentIndex());
}

// The base class makes the first row current, which nobody picked.
void RowView::focusInEvent(QFocusEvent *event)
{
    const QScopedValueRollback quiet(m_picking, false);
    const bool hadCurrent = currentIndex().isValid();
    QTableView::focusInEvent(event);
    if (!hadCurrent)
        selectionModel()->clearCurrentIndex();
}

} // namespace sadna
