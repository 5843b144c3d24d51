// A line of a diff that has right-to-left text, which QScintilla draws overlapped or not at all.
#pragma once

#include "ui/changes/LineColors.h"

#include <QTextLayout>

namespace sadna {

// The line runs left to right and keeps the order of its syntax tokens. Within a token, words take their own direction.
class BidiLine
{
public:
    // `tokens` has a Color for each byte, or is empty.
    BidiLine(const ShownLine &line, const QByteArray &tokens, const QSet<QString> &invisibles);

    // A later one goes over an earlier one.
    void highlight(ByteRange range, Color fill);
    // From the left edge of `row`.
    void paint(QPainter &painter, const QRect &row, std::optional<int> caretByte) const;
    int byteAt(int x) const;

private:
    QTextLayout m_layout;
    QList<int> m_positionOfByte; // in the layout's text; one more for the end
    QList<QTextLayout::FormatRange> m_highlights;
};

} // namespace sadna
