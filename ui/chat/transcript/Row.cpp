#include "ui/chat/transcript/Row.h"

#include "agentlib/core/Text.h"
#include "agentlib/core/Tr.h"
#include "ui/chat/text/Direction.h"
#include "ui/chat/text/Markdown.h"

#include <QGuiApplication>

namespace sadna {
namespace {

QString withUnixBreaks(QString text)
{
    return text.replace(u"\r\n"_s, u"\n"_s);
}

QList<Piece> literalPieces(const QString &text)
{
    QList<Piece> pieces;
    for (const QString &line : text.split(u'\n')) {
        Piece &piece = pieces.emplace_back(Piece{.text = line});
        settleDirection(piece);
        piece.mirrored = piece.rightToLeft;
    }
    return pieces;
}

// A progress bar redraws its line after a carriage return; only the last state is of use.
QString terminalText(const QString &output)
{
    QStringList lines = withUnixBreaks(stripAnsi(output)).split(u'\n');
    for (QString &line : lines)
        line = line.section(u'\r', -1, -1, QString::SectionSkipEmpty);
    return lines.join(u'\n');
}

Piece diffPiece(const Row &row)
{
    Piece piece{.kind = Piece::Kind::Code};
    for (const QString &line : revealInvisible(withUnixBreaks(row.text)).split(u'\n')) {
        const bool isFirst = piece.lineFills.isEmpty();
        const QChar ownMark = line.isEmpty() ? u' ' : line.front();
        const QChar mark = isFirst ? row.lineMark.value_or(ownMark) : ownMark;
        const Color unlessAdded = mark == u'-' ? Color::DangerFill : Color::Base;
        piece.lineFills.append(mark == u'+' ? Color::SuccessFill : unlessAdded);
        piece.append(isFirst ? line : u'\n' + line, mark == u'@' ? TextStyle{.color = Color::Muted} : TextStyle());
    }
    return piece;
}

// Sadna's own words start where the window does.
QList<Piece> alignedWithWindow(QList<Piece> pieces)
{
    if (QGuiApplication::isLeftToRight())
        return pieces;
    for (Piece &piece : pieces) {
        if (!piece.rightToLeft)
            settleDirection(piece);
        piece.mirrored = piece.rightToLeft || piece.kind == Piece::Kind::Summary;
    }
    return pieces;
}

QList<Piece> parse(const Row &row)
{
    const auto code = [&row](const QString &text) {
        return QList<Piece>{{.kind = Piece::Kind::Code, .text = text, .language = row.language}};
    };
    switch (row.format) {
    case Row::Format::Markdown:
        return parseMarkdown(row.text);
    case Row::Format::Literal:
        return literalPieces(withUnixBreaks(row.text));
    case Row::Format::Code:
        return code(withUnixBreaks(row.text));
    case Row::Format::Output:
        return code(terminalText(row.text));
    case Row::Format::Exact:
        return code(revealInvisible(row.text));
    case Row::Format::Diff:
        return {diffPiece(row)};
    case Row::Format::Pieces:
        break;
    }
    return alignedWithWindow(row.pieces);
}

} // namespace

QList<Piece> piecesOf(const Row &row)
{
    QList<Piece> pieces = parse(row);
    for (Piece &piece : pieces) {
        piece.indent += row.indent;
        if (piece.color == Color::Text)
            piece.color = row.color;
    }
    return pieces;
}

} // namespace sadna
