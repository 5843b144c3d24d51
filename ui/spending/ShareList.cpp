#include "ui/spending/ShareList.h"

#include "ui/RowPainter.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/PlainLabel.h"

#include <QStyledItemDelegate>

namespace sadna {
namespace {

class ShareDelegate : public QStyledItemDelegate
{
public:
    explicit ShareDelegate(ShareList &list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 2 * option.fontMetrics.height() + 22};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const SpendingShare share = m_list.shares().value(index.row());
        const int line = option.fontMetrics.height();
        const QRect inside = option.rect.adjusted(4, 4, -4, -4);
        painter->save();
        if (option.state.testFlag(QStyle::State_HasFocus))
            drawBox(*painter, option.rect, Color::Base, Color::Link);
        RowPainter top(*painter, {inside.left(), inside.top(), inside.width(), line});
        top.endText(share.spending.toString(), uiFont(QFont::Bold), Color::Text);
        top.startText(share.label, uiFont(), Color::Text);

        const QRect track(inside.left(), inside.top() + line + 2, inside.width(), 5);
        const double largest = m_list.shares().value(0).spending.known.usd();
        drawBox(*painter, track, Color::Bubble, Color::Bubble, 2);
        if (share.spending.known > Money()) {
            const int width = qMax(3, int(track.width() * share.spending.known.usd() / largest));
            drawBox(*painter, RowPainter(*painter, track).takeStart(width), Color::Accent, Color::Accent, 2);
        }
        RowPainter(*painter, {inside.left(), track.bottom() + 3, inside.width(), line})
            .startText(describeUse(share.spending), smallFont(), Color::Muted);
        painter->restore();
    }

private:
    const ShareList &m_list;
};

} // namespace

ShareList::ShareList(const char *name, const QString &title)
{
    setObjectName(name);
    setAccessibleName(title);
    setItemDelegate(new ShareDelegate(*this));
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

// The items are kept, and with them the place to which the list is scrolled.
void ShareList::setShares(const QList<SpendingShare> &shares)
{
    m_shares = shares;
    while (count() > shares.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < shares.size(); ++row) {
        QListWidgetItem *entry = row < count() ? item(row) : new QListWidgetItem(this);
        const SpendingShare &share = shares[row];
        entry->setText(QStringList{share.label, share.spending.toString(), describeUse(share.spending)}.join(u", "_s));
        entry->setToolTip(plainToolTip(share.detail));
    }
    viewport()->update();
}

} // namespace sadna
