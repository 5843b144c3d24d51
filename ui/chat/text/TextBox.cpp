#include "ui/chat/text/TextBox.h"

#include "ui/chat/text/Direction.h"
#include "ui/theme/CodeSpacing.h"
#include "ui/theme/FlatStyle.h"
#include "ui/theme/Icons.h"

#include <QGlyphRun>
#include <QPainter>
#include <QScopedValueRollback>
#include <QtMath>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

constexpr int unwrappedWidth = 1'000'000;
constexpr int chipPadding = 3;
constexpr QChar leftToRightMark{0x200e};

QFont fontOf(const Piece &piece)
{
    if (piece.kind == Piece::Kind::Code)
        return monoFont();
    if (piece.kind != Piece::Kind::Prose)
        return uiFont();
    QFont font = proseFont();
    if (piece.heading > 0) {
        font.setWeight(QFont::DemiBold);
        font.setPointSizeF(font.pointSizeF() * (1 + 0.12 * std::max(0, 4 - piece.heading)));
    }
    return font;
}

QTextCharFormat formatOf(const TextStyle &style, bool inHeading)
{
    QTextCharFormat format;
    if (style.mono) {
        const QFont mono = monoFont();
        format.setFontFamilies(mono.families());
        format.setFontStyleHint(QFont::Monospace);
        if (!inHeading)
            format.setFontPointSize(mono.pointSizeF());
    }
    if (style.bold)
        format.setFontWeight(QFont::DemiBold);
    format.setFontItalic(style.italic);
    format.setFontStrikeOut(style.struck);
    format.setFontUnderline(!style.link.isEmpty());
    if (style.color || !style.link.isEmpty())
        format.setForeground(color(style.color.value_or(Color::Link)));
    return format;
}

} // namespace

TextBox::TextBox(Piece piece) : m_piece(std::move(piece))
{
    const QFont font = fontOf(m_piece);
    const QFontMetrics metrics(font);
    m_lineHeight = std::max(metrics.height(), qRound(QFontInfo(font).pixelSize() * 1.5));
    m_baseline = (m_lineHeight - metrics.height()) / 2 + metrics.ascent();

    const Qt::Alignment side = m_piece.mirrored && m_piece.kind != Piece::Kind::Code ? Qt::AlignRight : Qt::AlignLeft;
    QTextOption option((m_piece.alignment ? m_piece.alignment : side) | Qt::AlignAbsolute);
    option.setTextDirection(m_piece.rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(m_piece.kind == Piece::Kind::Summary ? QTextOption::WrapAnywhere
                                                            : QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTabStopDistance(4 * QFontMetricsF(font).horizontalAdvance(u' '));
    if (m_piece.kind == Piece::Kind::Code)
        m_breaks = directionBreaks(m_piece.text);
    int copied = 0;
    for (const int offset : std::as_const(m_breaks)) {
        m_text.append(QStringView(m_piece.text).sliced(copied, offset - copied)).append(leftToRightMark);
        copied = offset;
    }
    m_text.append(QStringView(m_piece.text).sliced(copied)).replace(u'\n', QChar::LineSeparator);
    m_layout.setText(m_text);
    m_layout.setFont(font);
    m_layout.setTextOption(option);
    m_layout.setFormats(spanFormats());
    m_layout.setCacheEnabled(true);
}

int TextBox::inLayout(int offset) const
{
    return offset + int(std::ranges::lower_bound(m_breaks, offset) - m_breaks.begin());
}

QTextLayout::FormatRange TextBox::rangeOf(int start, int length, const QTextCharFormat &format) const
{
    return {inLayout(start), inLayout(start + length) - inLayout(start), format};
}

QList<QTextLayout::FormatRange> TextBox::spanFormats() const
{
    QList<QTextLayout::FormatRange> formats;
    if (m_piece.kind == Piece::Kind::Code)
        formats = fullWidthSpaces(m_text, m_layout.font());
    QTextCharFormat roomForChip;
    roomForChip.setFontWordSpacing(chipPadding);
    for (const Span &span : m_piece.spans) {
        formats.append(rangeOf(span.start, span.length, formatOf(span.style, m_piece.heading > 0)));
        if (!span.style.chip)
            continue;
        // Two characters on each side, since the nearest may be an isolating mark.
        formats.append({std::max(0, span.start - 2), std::min(2, span.start), roomForChip});
        formats.append({span.start + span.length, 2, roomForChip});
    }
    return formats;
}

void TextBox::setSyntax(const SyntaxLines &lines)
{
    QList<QTextLayout::FormatRange> formats = spanFormats();
    int lineStart = 0;
    qsizetype number = 0;
    for (const QStringView line : QStringView(m_piece.text).tokenize(u'\n')) {
        for (const SyntaxRange &range : lines.value(number++)) {
            // The ranges can be those of an earlier state of a text that is still arriving.
            if (range.start + range.length <= line.size())
                formats.append(rangeOf(lineStart + range.start, range.length, formatOf({.color = range.color}, false)));
        }
        lineStart += line.size() + 1;
    }
    m_layout.setFormats(formats);
    if (m_width >= 0)
        breakLines(m_width);
}

int TextBox::naturalWidth()
{
    if (m_naturalWidth < 0) {
        breakLines(unwrappedWidth);
        for (int index = 0; index < m_layout.lineCount(); ++index)
            m_naturalWidth = std::max(m_naturalWidth, qCeil(m_layout.lineAt(index).naturalTextWidth()) + 1);
    }
    return m_naturalWidth;
}

void TextBox::setWidth(int width)
{
    if (std::max(1, width) != m_width)
        breakLines(std::max(1, width));
}

void TextBox::breakLines(int width)
{
    m_width = width;
    if (m_piece.kind == Piece::Kind::Summary)
        shorten();
    layOut();
}

// The ellipsis is part of the text, so that it follows a command that reads from the left in a mirrored row.
void TextBox::shorten()
{
    m_layout.setText(m_text);
    layOut();
    if (m_layout.lineAt(0).textLength() == m_text.size())
        return;
    const int ellipsis = QFontMetrics(m_layout.font()).height(); // room for it in any font
    const QScopedValueRollback narrower(m_width, std::max(1, m_width - ellipsis));
    layOut();
    m_layout.setText(m_text.left(m_layout.lineAt(0).textLength()).trimmed() + u'…');
}

void TextBox::layOut()
{
    m_layout.beginLayout();
    for (QTextLine line = m_layout.createLine(); line.isValid(); line = m_layout.createLine()) {
        line.setLineWidth(m_width);
        // A fallback font has its own ascent, which would make the lines uneven.
        line.setPosition({0, line.lineNumber() * m_lineHeight + m_baseline - line.ascent()});
        if (m_piece.kind == Piece::Kind::Summary)
            break;
    }
    m_layout.endLayout();
}

QList<QRectF> TextBox::rectsOf(const Span &span) const
{
    QList<QRectF> rects;
    const int end = span.start + span.length;
    for (int index = m_layout.lineForTextPosition(span.start).lineNumber(); index < m_layout.lineCount(); ++index) {
        const QTextLine line = m_layout.lineAt(index);
        if (line.textStart() >= end)
            break;
        const int start = std::max(span.start, line.textStart());
        QRectF covered;
        for (const QGlyphRun &run : line.glyphRuns(start, std::min(end, line.textStart() + line.textLength()) - start))
            covered |= run.boundingRect();
        if (!covered.isEmpty())
            rects.append(QRectF(covered.left(), index * m_lineHeight, covered.width(), m_lineHeight));
    }
    return rects;
}

void TextBox::paintLineFills(QPainter &painter, int left, int right) const
{
    qsizetype number = 0;
    for (int index = 0; index < m_layout.lineCount() && number < m_piece.lineFills.size(); ++index) {
        if (m_piece.lineFills[number] != Color::Base)
            painter.fillRect(left, index * m_lineHeight, right - left, m_lineHeight, color(m_piece.lineFills[number]));
        const QTextLine line = m_layout.lineAt(index);
        number += QStringView(m_text).mid(line.textStart(), line.textLength()).endsWith(QChar::LineSeparator) ? 1 : 0;
    }
}

void TextBox::paint(QPainter &painter, int selectionStart, int selectionEnd) const
{
    for (const Span &span : m_piece.spans) {
        for (const QRectF &rect : span.style.chip ? rectsOf(span) : QList<QRectF>())
            drawBox(painter, rect.adjusted(-chipPadding, 2, chipPadding, -1), Color::Bubble, Color::Bubble, 3);
    }
    QList<QTextLayout::FormatRange> selections;
    if (selectionEnd > selectionStart) {
        QTextCharFormat selected;
        selected.setBackground(color(Color::TextSelection));
        selected.setForeground(color(Color::Text));
        selections.append(rangeOf(selectionStart, selectionEnd - selectionStart, selected));
    }
    painter.setPen(color(m_piece.color));
    m_layout.draw(&painter, {}, selections, painter.clipBoundingRect());
}

void TextBox::paintMarker(QPainter &painter) const
{
    constexpr int gap = 7;
    constexpr int iconSize = 14;
    const auto before = [this](int size) { return m_piece.mirrored ? m_width + gap : -gap - size; };
    if (!m_piece.icon.isEmpty()) {
        paintIcon(painter, {before(iconSize), (m_lineHeight - iconSize + 1) / 2, iconSize, iconSize}, m_piece.icon,
                  m_piece.iconColor);
    } else if (!m_piece.marker.isEmpty()) {
        const bool dotFirst = m_piece.mirrored && m_piece.marker.endsWith(u'.');
        const QString marker = dotFirst ? u'.' + m_piece.marker.chopped(1) : m_piece.marker;
        painter.setFont(proseFont());
        painter.setPen(color(Color::Muted));
        painter.setLayoutDirection(Qt::LeftToRight);
        painter.drawText(before(painter.fontMetrics().horizontalAdvance(marker)), m_baseline, marker);
    }
}

int TextBox::offsetAt(QPoint point) const
{
    if (point.y() < 0)
        return 0;
    if (point.y() >= height())
        return int(m_piece.text.size());
    int offset = m_layout.lineAt(point.y() / m_lineHeight).xToCursor(point.x());
    for (const int mark : m_breaks)
        offset -= mark < offset ? 1 : 0;
    return offset;
}

QUrl TextBox::linkAt(QPoint point) const
{
    for (const Span &span : m_piece.spans) {
        for (const QRectF &rect : span.style.link.isEmpty() ? QList<QRectF>() : rectsOf(span)) {
            if (rect.contains(point))
                return span.style.link;
        }
    }
    return {};
}

} // namespace sadna
