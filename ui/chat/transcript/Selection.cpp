#include "ui/chat/transcript/Selection.h"

#include "ui/chat/text/Direction.h"

#include <QTextBoundaryFinder>

namespace sadna {
namespace {

QString separatorBefore(const Row &row, const Piece &piece, bool opensRow)
{
    if (opensRow && row.continues)
        return row.lineMark ? QString() : u"\n"_s;
    if (piece.kind == Piece::Kind::Detail || piece.column > 0)
        return u"\t"_s;
    return piece.spaced || (opensRow && piece.kind != Piece::Kind::Summary) ? u"\n\n"_s : u"\n"_s;
}

} // namespace

Selection Selection::unitedWith(const Selection &other) const
{
    return {std::min(start, other.start), std::max(end, other.end)};
}

std::pair<int, int> Selection::within(RowId row, int piece, qsizetype length) const
{
    const TextPoint first{row, {piece, 0}};
    const TextPoint last{row, {piece, int(length)}};
    return {std::clamp(start, first, last).inRow.offset, std::clamp(end, first, last).inRow.offset};
}

Selection unitAround(TextPoint point, const QString &text, SelectionUnit unit)
{
    Selection selection{point, point};
    if (unit == SelectionUnit::Character || text.isEmpty())
        return selection;
    const qsizetype offset = std::min<qsizetype>(point.inRow.offset, text.size() - 1);
    if (unit == SelectionUnit::Word) {
        QTextBoundaryFinder words(QTextBoundaryFinder::Word, text);
        words.setPosition(offset);
        selection.end.inRow.offset = int(words.toNextBoundary());
        selection.start.inRow.offset = int(words.toPreviousBoundary());
    } else {
        const qsizetype lineEnd = text.indexOf(u'\n', offset);
        selection.start.inRow.offset = int(QStringView(text).first(offset).lastIndexOf(u'\n') + 1);
        selection.end.inRow.offset = int(lineEnd < 0 ? text.size() : lineEnd);
    }
    return selection;
}

QString selectedText(const Transcript &transcript, const Selection &selection)
{
    QString text;
    bool started = false;
    for (auto id = transcript.nearest(selection.start.row); id && *id <= selection.end.row;
         id = transcript.after(*id)) {
        const Row row = transcript.row(*id);
        if (const RowId last{id->event, id->block, transcript.partCount(*id) - 1};
            !row.wholeText.isEmpty() && selection.start <= TextPoint{*id} &&
            selection.end >= TextPoint{last, RowPoint::end()}) {
            text += std::exchange(started, true) ? u"\n\n"_s + row.wholeText : row.wholeText;
            id = last;
            continue;
        }
        const QList<Piece> pieces = piecesOf(row);
        for (int index = 0; index < pieces.size(); ++index) {
            const Piece &piece = pieces[index];
            const TextPoint first{*id, {index, 0}};
            if (first >= selection.end || TextPoint{*id, {index, int(piece.text.size())}} < selection.start)
                continue;
            if (std::exchange(started, true))
                text += separatorBefore(row, piece, index == 0);
            if (!piece.marker.isEmpty() && selection.start <= first && selection.end >= TextPoint{*id, {index + 1, 0}})
                text += QString(2 * (piece.indent - 1), u' ') + piece.marker + u' ';
            const auto [from, to] = selection.within(*id, index, piece.text.size());
            const QString part = piece.text.mid(from, to - from);
            text += piece.kind == Piece::Kind::Code ? part : withoutIsolates(part);
        }
    }
    return text;
}

} // namespace sadna
