#include "ui/chat/transcript/RowPainter.h"

#include "agentlib/tools/media/Pdf.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QPainter>

namespace sadna {
namespace {

// A box that runs over several rows is drawn past the joins and clipped there, which hides its corners.
void drawJoinedBox(QPainter &painter, const QRect &rect, bool joinsAbove, bool joinsBelow, Color fill, Color border,
                   int radius)
{
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    drawBox(painter, rect.adjusted(0, joinsAbove ? -2 * radius : 0, 0, joinsBelow ? 2 * radius : 0), fill, border,
            radius);
    painter.restore();
}

void paintFrame(QPainter &painter, const RowLayout &layout)
{
    const Row &row = layout.row();
    const auto draw = [&](Color fill, Color border) {
        drawJoinedBox(painter, layout.frameRect(), !row.opensFrame, !row.closesFrame, fill, border, 10);
    };
    switch (row.frame) {
    case Row::Frame::Bubble:
        return draw(Color::Bubble, Color::Bubble);
    case Row::Frame::Quiet:
        return draw(Color::Code, Color::Border);
    case Row::Frame::Warning:
        return draw(Color::WarningFill, Color::WarningBorder);
    case Row::Frame::Danger:
        return draw(Color::DangerFill, Color::DangerBorder);
    case Row::Frame::None:
        break;
    }
}

void paintCodeBox(QPainter &painter, const RowLayout &layout, int index)
{
    const RowLayout::Box &box = layout.boxes()[index];
    const Color fill = layout.row().frame == Row::Frame::None ? Color::Code : Color::Base;
    drawJoinedBox(painter, box.outline, layout.joinsAbove(index), layout.joinsBelow(index), fill, Color::Border, 7);
    painter.translate(0, box.origin.y());
    box.text->paintLineFills(painter, box.outline.left() + 1, box.outline.right());
    painter.translate(0, -box.origin.y());
}

void paintCopyButton(QPainter &painter, const QRect &rect, bool hovered, bool copied)
{
    if (hovered)
        drawBox(painter, rect, Color::Bubble, Color::Border, 5);
    paintIcon(painter, rect.adjusted(5, 5, -5, -5), copied ? u"check"_s : u"copy"_s,
              copied ? Color::Success : Color::Muted);
}

void paintQuoteBars(QPainter &painter, const RowLayout &layout, int index)
{
    const RowLayout::Box &box = layout.boxes()[index];
    const Piece &piece = box.piece();
    const int inset = std::min(piece.indent, layout.row().indent) * RowLayout::indentWidth;
    for (int level = 0; level < std::min(piece.quotes, RowLayout::deepestIndent); ++level) {
        const bool runsOn = index > 0 && layout.boxes()[index - 1].piece().quotes > level;
        const int top = runsOn ? layout.boxes()[index - 1].outline.top() : box.outline.top();
        const int x = inset + level * RowLayout::quoteWidth;
        painter.fillRect(piece.mirrored ? layout.size().width() - x - 3 : x, top, 3, box.outline.bottom() + 1 - top,
                         color(Color::ControlBorder));
    }
}

void paintBackdrop(QPainter &painter, const RowLayout &layout, int index)
{
    const RowLayout::Box &box = layout.boxes()[index];
    const QRect &rect = box.outline;
    paintQuoteBars(painter, layout, index);
    if (box.piece().kind == Piece::Kind::Code) {
        paintCodeBox(painter, layout, index);
    } else if (box.piece().kind == Piece::Kind::Rule) {
        painter.fillRect(rect.left(), rect.center().y(), rect.width(), 1, color(Color::Border));
    } else if (box.piece().kind == Piece::Kind::Cell) {
        const bool isHead = layout.boxes()[index - box.piece().column].piece().spaced;
        drawBox(painter, rect.adjusted(0, 0, 1, 1), isHead ? Color::Code : Color::Base, Color::Border, 0);
    }
}

void paintTiles(QPainter &painter, const RowLayout &layout)
{
    for (qsizetype index = 0; const RowLayout::Tile &tile : layout.tiles()) {
        drawBox(painter, tile.outline, Color::Bubble, Color::Border, 8);
        if (!tile.picture.isNull()) {
            const QSize size = tile.picture.deviceIndependentSize().toSize();
            painter.drawImage(tile.outline.topLeft() +
                                  QPoint(tile.outline.width() - size.width(), tile.outline.height() - size.height()) /
                                      2,
                              tile.picture);
        } else {
            painter.setFont(uiFont());
            painter.setPen(color(Color::Muted));
            painter.drawText(tile.outline, Qt::AlignCenter,
                             layout.row().media[index].mediaType == pdfMediaType ? Tr::tr("PDF") : Tr::tr("Image"));
        }
        ++index;
    }
}

} // namespace

void paintRow(QPainter &painter, const RowLayout &layout, const RowMarks &marks)
{
    const QRect whole = QRect({}, layout.size()).adjusted(-6, 0, 6, 0);
    const bool foldable = layout.row().fold != Row::Fold::None;
    if (marks.current && marks.focused)
        drawBox(painter, whole, foldable ? Color::Selection : Color::Base, Color::Link);
    else if (marks.current)
        drawBox(painter, whole, Color::Fold, Color::Fold);
    else if (marks.hovered && foldable)
        drawBox(painter, whole, Color::Panel, Color::Panel);
    paintFrame(painter, layout);
    paintTiles(painter, layout);

    const QRect exposed = painter.clipBoundingRect().toAlignedRect().adjusted(0, -12, 0, 12);
    for (int index = 0; index < std::ssize(layout.boxes()); ++index) {
        const RowLayout::Box &box = layout.boxes()[index];
        if (box.outline.bottom() < exposed.top() || box.outline.top() > exposed.bottom())
            continue;
        paintBackdrop(painter, layout, index);
        const auto [from, to] = marks.selection.within(marks.id, index, box.piece().text.size());
        painter.translate(box.origin);
        box.text->paintMarker(painter);
        box.text->paint(painter, from, to);
        painter.translate(-box.origin);
        if (const QRect button = layout.copyButtonRect(index); !button.isEmpty())
            paintCopyButton(painter, button, marks.hoveredButton == index, marks.copiedButton == index);
    }
}

} // namespace sadna
