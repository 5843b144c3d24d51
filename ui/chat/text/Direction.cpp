#include "ui/chat/text/Direction.h"

#include <QRegularExpression>

#include <algorithm>

namespace sadna {
namespace {

using namespace Qt::StringLiterals;

constexpr QChar isolateStart{0x2066};
constexpr QChar isolateEnd{0x2069};

bool isRightToLeftLetter(QChar character)
{
    return character.direction() == QChar::DirR || character.direction() == QChar::DirAL;
}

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

} // namespace

void settleDirection(Piece &piece)
{
    if (std::ranges::none_of(std::as_const(piece.text), isRightToLeftLetter))
        return;
    const QList<bool> mask = codeMask(piece);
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
    piece.rightToLeft = text.isRightToLeft();
}

QString withoutIsolates(QString text)
{
    return text.remove(isolateStart).remove(isolateEnd);
}

} // namespace sadna
