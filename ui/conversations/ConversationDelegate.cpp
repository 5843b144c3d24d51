#include "ui/conversations/ConversationDelegate.h"

#include "agentlib/core/Tr.h"
#include "ui/RowPainter.h"
#include "ui/conversations/ConversationModel.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

namespace sadna {
namespace {

constexpr int gapAboveProject = 8;

void paintConversation(QPainter &painter, const QRect &area, const ConversationRow &row)
{
    const int half = area.height() / 2;
    RowPainter(painter, area.adjusted(0, 0, 0, -half)).startText(row.title, uiFont(), Color::Text);

    RowPainter details(painter, area.adjusted(0, area.height() - half, 0, 0));
    details.endText(row.cost, smallFont(), Color::Muted);
    const bool needsYou = row.state == ConversationRow::State::NeedsYou;
    const Color tint = row.state == ConversationRow::State::Idle ? Color::Muted
                       : needsYou                                ? Color::Warning
                                                                 : Color::Link;
    if (row.state != ConversationRow::State::Idle)
        details.startIcon(needsYou ? u"dot"_s : u"running"_s, tint, 11);
    details.startText(row.stateText(), smallFont(), tint);
}

} // namespace

ConversationDelegate::ConversationDelegate(ConversationModel &model) : QStyledItemDelegate(&model), m_model(model) {}

QSize ConversationDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const ConversationRow::Kind kind = m_model.rows()[index.row()].kind;
    const int line = option.fontMetrics.height();
    if (kind == ConversationRow::Kind::Conversation)
        return {0, 2 * line + 14};
    return {0, line + 10 + (kind == ConversationRow::Kind::Project ? gapAboveProject : 0)};
}

void ConversationDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const ConversationRow &row = m_model.rows()[index.row()];
    const bool isProject = row.kind == ConversationRow::Kind::Project;
    const bool hovered = option.state.testFlag(QStyle::State_MouseOver);
    const bool focused = option.state.testFlag(QStyle::State_HasFocus) &&
                         option.widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const QRect box = option.rect.adjusted(10, 1 + (isProject ? gapAboveProject : 0), -10, -1);
    const QRect inside = box.adjusted(8, 4, -8, -4);
    painter->save();
    if (row.isCurrent || hovered || focused) {
        const Color fill = row.isCurrent ? Color::Selection : Color::Bubble;
        drawBox(*painter, box, fill, focused ? Color::Link : fill);
    }
    if (row.kind == ConversationRow::Kind::Conversation) {
        paintConversation(*painter, inside, row);
    } else {
        RowPainter pieces(*painter, inside);
        if (isProject && (hovered || focused))
            paintIcon(*painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, {12, 12}, pieces.takeEnd(12)),
                      u"plus"_s, Color::Muted);
        pieces.startText(isProject ? row.title.toUpper() : row.title,
                         smallFont(isProject ? QFont::Bold : QFont::Normal), Color::Muted);
    }
    painter->restore();
}

} // namespace sadna
