#include "ui/RowPainter.h"

#include "ui/theme/Icons.h"
#include "ui/theme/TextDirection.h"

#include <QStyle>

namespace sadna {
namespace {

constexpr int pieceGap = 6;

int naturalWidth(const QString &text, const QFont &font)
{
    return QFontMetrics(font).horizontalAdvance(text) + 2;
}

} // namespace

RowPainter::RowPainter(QPainter &painter, const QRect &row) : m_painter(painter), m_row(row), m_free(row) {}

QRect RowPainter::takeStart(int width)
{
    const QRect taken(m_free.topLeft(), QSize(std::clamp(width, 0, std::max(0, widthLeft())), m_free.height()));
    m_free.adjust(taken.width(), 0, 0, 0);
    return QStyle::visualRect(m_painter.layoutDirection(), m_row, taken);
}

QRect RowPainter::takeEnd(int width)
{
    QRect taken = m_free;
    taken.setLeft(std::max(m_free.left(), m_free.right() + 1 - width));
    m_free.adjust(0, 0, -taken.width(), 0);
    return QStyle::visualRect(m_painter.layoutDirection(), m_row, taken);
}

void RowPainter::startIcon(const QString &name, Color tint, int size)
{
    paintIcon(m_painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {size, size}, takeStart(size)), name,
              tint);
    takeStart(size / 2);
}

void RowPainter::startText(const QString &text, const QFont &font, Color tint, int width, Qt::TextElideMode elide)
{
    drawText(takeStart(width > 0 ? width : naturalWidth(text, font)), text, font, tint, Qt::AlignLeading, elide);
    takeStart(pieceGap);
}

void RowPainter::endText(const QString &text, const QFont &font, Color tint, int width)
{
    drawText(takeEnd(width > 0 ? width : naturalWidth(text, font)), text, font, tint, Qt::AlignTrailing);
    takeEnd(pieceGap);
}

void RowPainter::drawText(const QRect &area, const QString &text, const QFont &font, Color tint,
                          Qt::Alignment alignment, Qt::TextElideMode elide)
{
    m_painter.setFont(font);
    m_painter.setPen(color(tint));
    // Prose takes its own direction. Code and paths read from the left.
    const bool isRightToLeft = font.styleHint() != QFont::Monospace && text.isRightToLeft();
    drawShortened(m_painter, area, QStyle::visualAlignment(m_painter.layoutDirection(), alignment),
                  isRightToLeft ? withLatinIsolated(text) : text, isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight,
                  elide);
}

} // namespace sadna
