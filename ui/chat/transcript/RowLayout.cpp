#include "ui/chat/transcript/RowLayout.h"

#include "agentlib/core/Async.h"
#include "ui/chat/Thumbnail.h"

#include <QtConcurrent/QtConcurrentRun>

#include <algorithm>

namespace sadna {
namespace {

constexpr int copyButtonSize = 24;
constexpr QSize tileSize(128, 88);
constexpr QMargins codePadding(12, 8, copyButtonSize + 8, 8);
constexpr QMargins cellPadding(9, 5, 9, 5);

// One thread is enough, since the highlighter serves one at a time, and the shared pool stays free for real work.
QThreadPool *colouringPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        return created;
    }();
    return pool;
}

// Above and below a row.
int marginOf(const Row &row, const Piece *first)
{
    if (!row.media.isEmpty())
        return 0;
    if (row.frame != Row::Frame::None)
        return row.frame == Row::Frame::Bubble ? 10 : 6;
    if (first && (first->kind == Piece::Kind::Summary || first->kind == Piece::Kind::Remark))
        return 2;
    return row.indent > 0 ? 3 : 5;
}

} // namespace

RowLayout::~RowLayout()
{
    m_colouring.cancel();
    m_decoding.cancel();
}

void RowLayout::setRow(const Row &row)
{
    if (row == m_row && m_size.isValid())
        return;
    const bool hasOtherMedia = row.media != m_row.media;
    m_row = row;
    m_size = {};
    if (hasOtherMedia)
        decodePictures();
    const QList<Piece> pieces = piecesOf(row);
    m_boxes.resize(pieces.size());
    for (qsizetype index = 0; index < pieces.size(); ++index) {
        Box &box = m_boxes[index];
        if (box.text && box.piece() == pieces[index])
            continue;
        // Code that is still arriving keeps its colours until the new ones come, or it would flicker.
        if (box.text && box.piece().language != pieces[index].language)
            box.syntax.clear();
        box.text = std::make_unique<TextBox>(pieces[index]);
        if (!box.syntax.isEmpty())
            box.text->setSyntax(box.syntax);
        m_needsColouring |= !pieces[index].language.isEmpty();
    }
    colourCode();
}

void RowLayout::colourCode()
{
    if (m_isColouring || !std::exchange(m_needsColouring, false))
        return;
    m_isColouring = true;
    QList<Piece> pieces;
    for (const Box &box : m_boxes)
        pieces.append(box.piece());
    m_colouring = QtConcurrent::run(colouringPool(), [pieces, before = m_row.codeBefore] {
        QList<SyntaxLines> colours;
        for (const Piece &piece : pieces)
            colours.append(highlight(before + piece.text, piece.language).mid(before.count(u'\n')));
        return colours;
    });
    whenReady(m_colouring, this, [this](const QList<SyntaxLines> &colours) {
        for (qsizetype index = 0; index < std::min(colours.size(), qsizetype(m_boxes.size())); ++index) {
            if (Box &box = m_boxes[index]; !box.piece().language.isEmpty()) {
                box.syntax = colours[index];
                box.text->setSyntax(box.syntax);
            }
        }
        m_isColouring = false;
        colourCode();
        emit repaintNeeded();
    });
}

void RowLayout::decodePictures()
{
    m_tiles = QList<Tile>(m_row.media.size());
    m_decoding.cancel();
    m_decoding = QtConcurrent::run(colouringPool(), [media = m_row.media, ratio = qGuiApp->devicePixelRatio()] {
        QList<QImage> pictures;
        for (const Image &each : media)
            pictures.emplace_back(thumbnailOf(each, (tileSize - QSize(8, 8)) * ratio)).setDevicePixelRatio(ratio);
        return pictures;
    });
    whenReady(m_decoding, this, [this](const QList<QImage> &pictures) {
        for (qsizetype index = 0; index < std::min(pictures.size(), m_tiles.size()); ++index)
            m_tiles[index].picture = pictures[index];
        emit repaintNeeded();
    });
}

// On the side of the user's messages. Their size is fixed, so that nothing moves when the pictures come.
int RowLayout::placeTiles(int width, int top)
{
    constexpr int gap = 6;
    const int count = int(m_tiles.size());
    const int inLine = std::max(1, (width + gap) / (tileSize.width() + gap));
    for (int first = 0; first < count; first += inLine) {
        const int end = std::min(count, first + inLine);
        for (int index = first; index < end; ++index)
            m_tiles[index].outline = {{width + gap - (end - index) * (tileSize.width() + gap), top + gap}, tileSize};
        top += tileSize.height() + gap;
    }
    return top;
}

int RowLayout::bubbleWidth(int width)
{
    const int widest = width * 88 / 100;
    if (!m_row.opensFrame || !m_row.closesFrame)
        return widest;
    int needed = 0;
    for (const Box &box : m_boxes)
        needed = std::max(needed, box.text->naturalWidth());
    return std::min(widest, needed + 2 * framePadding);
}

void RowLayout::arrange(int width, int controlsHeight)
{
    controlsHeight = m_row.hasControls ? controlsHeight : 0;
    if (m_size.width() == width && m_controls.height() == controlsHeight)
        return;
    constexpr int gap = 8;
    const Piece *first = m_boxes.empty() ? nullptr : &m_boxes.front().piece();
    const bool framed = m_row.frame != Row::Frame::None;
    const int margin = marginOf(m_row, first);
    const int padding = m_row.frame == Row::Frame::Bubble ? 9 : 11;
    const int inset = framed ? framePadding : 0;
    const int left = m_row.frame == Row::Frame::Bubble ? width - bubbleWidth(width) : 0;

    int frameTop = 0;
    int y = 0;
    if (framed && m_row.opensFrame) {
        frameTop = margin;
        y = margin + padding;
    } else if (!m_row.continues) {
        y = framed ? gap : margin + (first && first->heading > 0 ? gap : 0);
    }
    y = placeBoxes(left + inset, width - inset, placeTiles(width, y));
    if (controlsHeight > 0 && first)
        y += gap;
    m_controls = QRect(left + inset, y, width - left - 2 * inset, controlsHeight);
    y += controlsHeight;
    if (framed && m_row.closesFrame)
        y += padding;
    m_frame = QRect(left, frameTop, width - left, y - frameTop);
    m_size = {width, y + ((framed ? m_row.closesFrame : !m_row.isCut) ? margin : 0)};
}

int RowLayout::placeBoxes(int left, int right, int top)
{
    const int count = int(m_boxes.size());
    for (int index = 0; index < count; ++index) {
        Box &box = m_boxes[index];
        const Piece &piece = box.piece();
        if (index > 0 && m_row.format != Row::Format::Literal)
            top += piece.spaced || piece.kind == Piece::Kind::Code ? 8 : 3;
        const int indent =
            std::min(piece.indent, deepestIndent) * indentWidth + std::min(piece.quotes, deepestIndent) * quoteWidth;
        int from = piece.mirrored ? left : left + indent;
        int to = piece.mirrored ? right - indent : right;
        if (piece.kind == Piece::Kind::Code) {
            top = placeCode(index, from, to, top);
        } else if (piece.kind == Piece::Kind::Cell) {
            int end = index + 1;
            while (end < count && m_boxes[end].piece().kind == Piece::Kind::Cell && !m_boxes[end].piece().spaced)
                ++end;
            top = placeTable(index, end, from, to, top);
            index = end - 1;
        } else {
            if (index + 1 < count && m_boxes[index + 1].piece().kind == Piece::Kind::Detail) {
                Box &detail = m_boxes[++index];
                detail.text->setWidth(detail.text->naturalWidth());
                detail.origin = {piece.mirrored ? from : to - detail.text->width(), top};
                detail.outline = {detail.origin, QSize(detail.text->width(), detail.text->height())};
                const int taken = detail.text->width() + indentWidth;
                if (piece.mirrored)
                    from += taken;
                else
                    to -= taken;
            }
            box.text->setWidth(to - from);
            box.origin = {from, top};
            box.outline = {box.origin, QSize(to - from, box.text->height())};
            top += box.text->height();
        }
    }
    return top;
}

int RowLayout::placeCode(int index, int left, int right, int top)
{
    Box &box = m_boxes[index];
    box.text->setWidth(right - left - codePadding.left() - codePadding.right());
    box.origin = {left + codePadding.left(), top + (joinsAbove(index) ? 0 : codePadding.top())};
    const int bottom = box.origin.y() + box.text->height() + (joinsBelow(index) ? 0 : codePadding.bottom());
    box.outline = {left, top, right - left, bottom - top};
    return bottom;
}

// Narrow columns get what they need, and the wide ones share the rest.
QList<int> RowLayout::columnWidths(int first, int end, int available)
{
    QList<int> widths(m_boxes[first].piece().columns, 0);
    for (int index = first; index < end; ++index) {
        int &width = widths[m_boxes[index].piece().column];
        width = std::max(width, m_boxes[index].text->naturalWidth() + cellPadding.left() + cellPadding.right());
    }
    QList<int> order;
    for (int column = 0; column < widths.size(); ++column)
        order.append(column);
    std::ranges::sort(order, {}, [&widths](int column) { return widths.at(column); });
    for (int unplaced = int(order.size()); const int column : std::as_const(order)) {
        widths[column] = std::min(widths[column], available / unplaced--);
        available -= widths[column];
    }
    return widths;
}

int RowLayout::placeTable(int first, int end, int left, int right, int top)
{
    const QList<int> widths = columnWidths(first, end, right - left - 1);
    for (int start = first; start < end; start += int(widths.size())) {
        const int stop = std::min(end, start + int(widths.size()));
        int height = 0;
        for (int index = start; index < stop; ++index) {
            m_boxes[index].text->setWidth(widths[index - start] - cellPadding.left() - cellPadding.right());
            height = std::max(height, m_boxes[index].text->height() + cellPadding.top() + cellPadding.bottom());
        }
        for (int index = start, used = 0; index < stop; ++index) {
            Box &cell = m_boxes[index];
            const int width = widths[index - start];
            cell.outline = {cell.piece().mirrored ? right - 1 - used - width : left + used, top, width, height};
            cell.origin = cell.outline.marginsRemoved(cellPadding).topLeft();
            used += width;
        }
        top += height;
    }
    return top + 1;
}

QRect RowLayout::copyButtonRect(int index) const
{
    const Box &box = m_boxes[index];
    if (box.piece().kind != Piece::Kind::Code || joinsAbove(index))
        return {};
    return {box.outline.right() - copyButtonSize - 4, box.outline.top() + 5, copyButtonSize, copyButtonSize};
}

RowPoint RowLayout::pointAt(QPoint position) const
{
    if (m_boxes.empty())
        return {};
    // The nearest box, and among those on one line the nearest sideways.
    const auto box = std::ranges::min_element(m_boxes, {}, [position](const Box &candidate) {
        const QRect &rect = candidate.outline;
        return std::pair(std::max({rect.top() - position.y(), position.y() - rect.bottom(), 0}),
                         std::max({rect.left() - position.x(), position.x() - rect.right(), 0}));
    });
    return {int(box - m_boxes.begin()), box->text->offsetAt(position - box->origin)};
}

QUrl RowLayout::linkAt(QPoint position) const
{
    for (const Box &box : m_boxes) {
        if (box.outline.contains(position))
            return box.text->linkAt(position - box.origin);
    }
    return {};
}

int RowLayout::copyButtonAt(QPoint position) const
{
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        if (copyButtonRect(index).contains(position))
            return index;
    }
    return -1;
}

} // namespace sadna
