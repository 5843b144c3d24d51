// One piece, laid out: it paints itself and says what lies under a point. Coordinates are its own.
#pragma once

#include "ui/chat/text/Piece.h"
#include "ui/theme/Syntax.h"

#include <QTextLayout>

namespace sadna {

class TextBox
{
public:
    explicit TextBox(Piece piece);

    const Piece &piece() const { return m_piece; }
    void setSyntax(const SyntaxLines &lines);

    // What the text would take if it were not wrapped.
    int naturalWidth();
    void setWidth(int width);
    int width() const { return m_width; }
    int height() const { return m_layout.lineCount() * m_lineHeight; }
    int lineHeight() const { return m_lineHeight; }

    // Fills the lines of a diff from `left` to `right`.
    void paintLineFills(QPainter &painter, int left, int right) const;
    void paint(QPainter &painter, int selectionStart, int selectionEnd) const;
    void paintMarker(QPainter &painter) const;

    int offsetAt(QPoint point) const;
    int topOf(int offset) const { return m_layout.lineForTextPosition(inLayout(offset)).lineNumber() * m_lineHeight; }
    QUrl linkAt(QPoint point) const;

private:
    QList<QTextLayout::FormatRange> spanFormats() const;
    void breakLines(int width);
    void layOut();
    QList<QRectF> rectsOf(const Span &span) const;
    void shorten();
    int inLayout(int offset) const;
    QTextLayout::FormatRange rangeOf(int start, int length, const QTextCharFormat &format) const;

    Piece m_piece;
    QList<int> m_breaks; // the offsets in the piece before which the layout has a direction mark
    QString m_text;      // as it is laid out, before it is shortened
    QTextLayout m_layout;
    int m_lineHeight = 0;
    int m_baseline = 0;
    int m_width = -1;
    int m_naturalWidth = -1;
};

} // namespace sadna
