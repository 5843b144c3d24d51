#include "agentlib/loop/HistoryText.h"

#include "agentlib/core/Text.h"

namespace sadna {
namespace {

constexpr QLatin1StringView gapMark("\n[...]\n");

struct HistoryPiece {
    QString heading;
    QString text;
    qsizetype weight = 1;

    qsizetype length(qsizetype share) const { return heading.size() + qMin(text.size(), share * weight) + 3; }
};

QString withoutMiddle(const QString &text, qsizetype longest)
{
    const qsizetype kept = qMax<qsizetype>(0, longest - gapMark.size());
    return text.size() <= longest ? text : leftWhole(text, kept / 3) + gapMark + rightWhole(text, kept - kept / 3);
}

QList<HistoryPiece> piecesOf(const History &history)
{
    QList<HistoryPiece> pieces;
    for (const Turn &turn : history.turns()) {
        for (const ToolFinished &result : turn.results)
            pieces.append({result.status == ToolStatus::Done ? u"Result:"_s : u"Error:"_s, result.text});
        for (const QString &text : turn.texts)
            pieces.append({u"User:"_s, text, 32});
        for (const Block &block : turn.blocks) {
            if (block.kind == BlockKind::Text)
                pieces.append({u"You:"_s, block.text, 4});
            else if (block.kind == BlockKind::ToolUse)
                pieces.append({u"You called %1:"_s.arg(block.toolName), block.text});
        }
    }
    return pieces;
}

} // namespace

QString historyText(const History &history, qsizetype longest)
{
    constexpr qsizetype smallestShare = 120;
    const QList<HistoryPiece> pieces = piecesOf(history);
    const auto fits = [&](qsizetype share) {
        qsizetype total = 0;
        for (const HistoryPiece &piece : pieces)
            total += piece.length(share);
        return total <= longest;
    };
    qsizetype share = qMax(longest, smallestShare);
    while (share > smallestShare && !fits(share))
        share = share * 3 / 4;
    QString text;
    for (const HistoryPiece &piece : pieces)
        text += piece.heading + u'\n' + withoutMiddle(piece.text, share * piece.weight) + "\n\n"_L1;
    return withoutMiddle(text, longest);
}

} // namespace sadna
