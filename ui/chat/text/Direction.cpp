#include "ui/chat/text/Direction.h"

#include <QRegularExpression>

#include <algorithm>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

QList<bool> codeMask(const Piece &piece)
{
    // A full stop after a path ends the sentence, and a hyphen before it joins a Hebrew prefix.
    static const QRegularExpression pathOrQuotedCode(
        uR"(`[^`\n]++`|(?<![\w.~/])(?:[\w.~][\w.:~-]*+)?/(?:[\w.~/-]*[\w/])?)"_s);
    QList<bool> mask(piece.text.size(), false);
    for (const Span &span : piece.spans) {
        if (span.style.mono)
            std::fill_n(mask.begin() + span.start, span.length, true);
    }
    for (const QRegularExpressionMatch &match : pathOrQuotedCode.globalMatch(piece.text)) {
        if (match.capturedLength() > 1)
            std::fill_n(mask.begin() + match.capturedStart(), match.capturedLength(), true);
    }
    return mask;
}

bool startsRightToLeft(const QString &text, const QList<bool> &isCode)
{
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (!isCode[index] && (isRightToLeftLetter(text[index]) || text[index].direction() == QChar::DirL))
            return isRightToLeftLetter(text[index]);
    }
    return false;
}

} // namespace

void settleDirection(Piece &piece)
{
    if (!hasRightToLeft(piece.text))
        return;
    QList<bool> mask = codeMask(piece);
    piece.rightToLeft = startsRightToLeft(piece.text, mask);
    for (const LatinRun run : piece.rightToLeft ? latinRuns(piece.text) : QList<LatinRun>())
        std::fill_n(mask.begin() + run.start, run.length, true);
    QString text;
    QList<int> movedTo;
    for (qsizetype index = 0; index < mask.size(); ++index) {
        if (mask[index] && !mask.value(index - 1))
            text += isolateStart;
        movedTo.append(int(text.size()));
        text += piece.text.at(index);
        if (mask[index] && !mask.value(index + 1))
            text += isolateEnd;
    }
    for (Span &span : piece.spans) {
        span.length = movedTo[span.start + span.length - 1] + 1 - movedTo[span.start];
        span.start = movedTo[span.start];
    }
    piece.text = text;
}

QList<int> directionBreaks(const QString &code)
{
    QList<int> breaks;
    bool followsRightToLeft = false;
    for (int index = 0; index < code.size(); ++index) {
        const QChar character = code[index];
        // Hebrew writes abbreviations with quotation marks inside the word.
        const bool endsString =
            QStringView(u"\"'`").contains(character) && !hasRightToLeft(QStringView(code).mid(index + 1, 1));
        if (character.isLetter() || character == u'\n') {
            followsRightToLeft = isRightToLeftLetter(character);
        } else if (followsRightToLeft && (endsString || QStringView(u"#=|&;<>+").contains(character))) {
            breaks.append(index);
            followsRightToLeft = false;
        }
    }
    return breaks;
}

} // namespace sadna
