#include "ui/conversations/ConversationDelegate.h"

#include "ui/RowPainter.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QTextLayout>

namespace sadna {
namespace {

constexpr int gapAboveHeading = 8;

bool isHeading(const ConversationRow &row)
{
    return row.kind == ConversationRow::Kind::Project || row.kind == ConversationRow::Kind::Heading;
}

void paintConversation(QPainter &painter, const QRect &area, const ConversationRow &row)
{
    const int half = area.height() / 2;
    RowPainter(painter, area.adjusted(0, 0, 0, -half))
        .startText(row.title, uiFont(row.isCurrent ? QFont::DemiBold : QFont::Normal), Color::Text);

    RowPainter details(painter, area.adjusted(0, area.height() - half, 0, 0));
    details.endText(row.costText(), smallFont(), Color::Muted);
    const bool needsYou = row.activity == Activity::Waiting;
    const Color tint = !row.isActive() ? Color::Muted : needsYou ? Color::Warning : Color::Link;
    if (row.isActive())
        details.startIcon(needsYou ? u"dot"_s : u"running"_s, tint, 11);
    else if (row.activity == Activity::Failed)
        details.startIcon(u"cross"_s, Color::Danger, 11);
    details.startText(row.stateText(), smallFont(), tint);
}

// As one line of text, so that Hebrew and English around the match keep their order.
void paintHit(QPainter &painter, const QRect &area, const SearchHit &hit)
{
    RowPainter pieces(painter, area);
    painter.fillRect(pieces.takeStart(2), color(Color::ControlBorder));
    pieces.takeStart(6);
    const QRect free = pieces.takeStart(pieces.widthLeft());
    const QFontMetrics metrics(smallFont(QFont::Bold));
    const int spare = free.width() - metrics.horizontalAdvance(hit.match);
    const int lead = qMax(spare / 3, spare - metrics.horizontalAdvance(hit.after));
    const QString before = metrics.elidedText(hit.before, Qt::ElideLeft, lead);

    QTextCharFormat marked;
    marked.setFontWeight(QFont::Bold);
    marked.setForeground(color(Color::Text));
    QTextLayout layout(metrics.elidedText(before + hit.match + hit.after, Qt::ElideRight, free.width()), smallFont());
    layout.setFormats({{int(before.size()), int(hit.match.size()), marked}});
    QTextOption option(QStyle::visualAlignment(painter.layoutDirection(), Qt::AlignLeading));
    option.setWrapMode(QTextOption::NoWrap);
    option.setTextDirection(Qt::LayoutDirectionAuto);
    layout.setTextOption(option);
    layout.beginLayout();
    layout.createLine().setLineWidth(free.width());
    layout.endLayout();
    painter.setPen(color(Color::Muted));
    layout.draw(&painter, QPointF(free.left(), free.top() + (free.height() - layout.boundingRect().height()) / 2));
}

} // namespace

ConversationDelegate::ConversationDelegate(ConversationModel &model) : QStyledItemDelegate(&model), m_model(model) {}

QSize ConversationDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const ConversationRow &row = m_model.rows()[index.row()];
    const int line = option.fontMetrics.height();
    if (row.kind == ConversationRow::Kind::Conversation)
        return {0, 2 * line + 14};
    return {0, line + (row.kind == ConversationRow::Kind::Hit ? 6 : 10) + (isHeading(row) ? gapAboveHeading : 0)};
}

void ConversationDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const ConversationRow &row = m_model.rows()[index.row()];
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver) && row.kind != ConversationRow::Kind::Heading;
    const bool focused = option.state.testFlag(QStyle::State_HasFocus) &&
                         option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QRect box = option.rect.adjusted(10, 1 + (isHeading(row) ? gapAboveHeading : 0), -10, -1);
    const QRect inside = box.adjusted(8, 4, -8, -4);
    painter->save();
    if (row.isCurrent || hovered || focused) {
        const Color fill = row.isCurrent ? Color::Selection : Color::Bubble;
        drawBox(*painter, box, fill, focused ? Color::Link : fill);
    }
    if (row.kind == ConversationRow::Kind::Conversation) {
        paintConversation(*painter, inside, row);
    } else if (row.kind == ConversationRow::Kind::Hit) {
        paintHit(*painter, inside.adjusted(0, -2, 0, 2), row.hit);
    } else {
        RowPainter pieces(*painter, inside);
        if (row.kind == ConversationRow::Kind::Project && (hovered || focused))
            paintIcon(*painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {12, 12}, pieces.takeEnd(12)),
                      u"plus"_s, Color::Muted);
        pieces.startText(isHeading(row) ? row.title.toUpper() : row.title,
                         smallFont(isHeading(row) ? QFont::Bold : QFont::Normal), Color::Muted);
    }
    painter->restore();
}

} // namespace sadna
