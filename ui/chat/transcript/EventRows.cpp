#include "ui/chat/transcript/EventRows.h"

#include "agentlib/core/Text.h"
#include "agentlib/providers/ModelCatalogue.h"
#include "ui/chat/text/ChunkedText.h"
#include "ui/chat/text/Direction.h"
#include "ui/theme/Formatting.h"

#include <QGuiApplication>

namespace sadna {
namespace {

// A server can send a whole page as its error message.
QString shortened(const QString &message)
{
    constexpr qsizetype longest = ChunkedText::longestChunk;
    return message.size() > longest ? leftWhole(message, longest) + u'…' : message;
}

Piece remarkPiece(const QString &text, const QString &icon, Color iconColor)
{
    Piece piece = summaryPiece(icon, iconColor);
    piece.kind = Piece::Kind::Remark;
    piece.text = shortened(text);
    piece.color = Color::Muted;
    settleDirection(piece);
    piece.mirrored = piece.rightToLeft;
    return piece;
}

QString outcomeTitle(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Stopped:
        return Tr::tr("You stopped the run");
    case Outcome::MaxTurns:
        return Tr::tr("The turn limit was reached");
    case Outcome::TimedOut:
        return Tr::tr("The time limit was reached");
    case Outcome::Truncated:
        return Tr::tr("The reply was cut off");
    case Outcome::Refused:
        return Tr::tr("The model declined");
    case Outcome::Crashed:
        return Tr::tr("The run was interrupted");
    case Outcome::OverBudget:
        return Tr::tr("Paused at the budget");
    case Outcome::Stuck:
        return Tr::tr("The agent is stuck");
    case Outcome::InvalidOutput:
        return Tr::tr("The answer did not match the schema");
    case Outcome::Completed:
    case Outcome::Failed:
        break;
    }
    return Tr::tr("The run failed");
}

} // namespace

Piece summaryPiece(const QString &icon, Color iconColor)
{
    return {.kind = Piece::Kind::Summary, .indent = 1, .icon = icon, .iconColor = iconColor};
}

Piece titlePiece(const QString &title, const QString &explanation)
{
    Piece piece{.kind = Piece::Kind::Remark};
    piece.append(title, {.bold = true});
    if (!explanation.isEmpty())
        piece.append(u"  "_s + shortened(explanation), {.color = Color::Muted});
    settleDirection(piece);
    piece.mirrored = piece.rightToLeft;
    return piece;
}

QString promptStart(const QString &text)
{
    constexpr qsizetype mostLines = 30;
    constexpr qsizetype longest = 3000;
    constexpr qsizetype linesKept = 8;
    if (text.size() <= longest && text.count(u'\n') < mostLines)
        return text;
    return leftWhole(text, longest / 4).section(u'\n', 0, linesKept - 1).trimmed() + u" …"_s;
}

QList<Row> promptRows(const Prompt &prompt, bool expanded)
{
    const QString images = Tr::tr("Images and PDFs attached: %1").arg(prompt.images.size());
    const QString start = promptStart(prompt.text);
    QList<Row> rows = {{.format = Row::Format::Literal, .text = expanded ? prompt.text : start}};
    if (start != prompt.text) {
        rows.prepend(
            foldedRows(Tr::tr("Long message (lines: %L1)").arg(prompt.text.count(u'\n') + 1), start, expanded).first());
        rows.first().wholeText = prompt.text;
    }

    rows.removeIf([](const Row &row) { return row.text.isEmpty() && row.pieces.isEmpty(); });
    for (Row &row : rows) {
        row.frame = Row::Frame::Bubble;
        row.description = Tr::tr("Your message");
    }
    if (!prompt.images.isEmpty())
        rows.prepend({.media = prompt.images, .description = images});
    return rows;
}

Row noticeRow(const QString &text, const QString &icon)
{
    return {.pieces = {remarkPiece(text, icon, Color::Muted)}};
}

Row activityRow(const QString &activity)
{
    Piece piece = summaryPiece(u"ellipsis"_s, Color::Link);
    piece.append(activity, {.color = Color::Muted});
    return {.pieces = {piece}};
}

QList<Row> foldedRows(const QString &title, const QString &markdown, bool expanded)
{
    const Row::Fold fold = expanded ? Row::Fold::Open : Row::Fold::Closed;
    const QString closedArrow = QGuiApplication::isRightToLeft() ? u"chevron-left"_s : u"chevron-right"_s;
    const QString arrow = expanded ? u"chevron-down"_s : closedArrow;
    Piece piece = summaryPiece(markdown.isEmpty() ? u"ellipsis"_s : arrow, Color::Muted);
    piece.append(title, {.color = Color::Muted});
    QList<Row> rows = {{.pieces = {piece}, .fold = markdown.isEmpty() ? Row::Fold::None : fold}};
    if (expanded)
        rows.append({.format = Row::Format::Markdown, .text = markdown, .color = Color::Muted, .indent = 1});
    return rows;
}

Row retryRow(const RequestFailed &failure, std::optional<qint64> remainingMs)
{
    Piece piece = remarkPiece(failure.error.message, u"retry"_s, Color::Warning);
    if (remainingMs) {
        const QString wait = formatDuration(std::max<qint64>(1, (*remainingMs + 999) / 1000) * 1000);
        piece.append(u' ' + Tr::tr("Trying again in %1 (attempt %2).").arg(wait).arg(failure.attempt + 1),
                     {.color = Color::Warning});
    }
    return {.pieces = {piece}};
}

Row outcomeRow(const RunEnded &end, bool isLatest)
{
    QList<Piece> pieces = {titlePiece(outcomeTitle(end.outcome), {})};
    if (!end.error.message.isEmpty() && end.outcome != Outcome::Stopped) {
        pieces.append({.kind = Piece::Kind::Remark, .text = shortened(end.error.message)});
        settleDirection(pieces.last());
        pieces.last().mirrored = pieces.first().mirrored;
    }
    const bool isAlarming = isLatest && end.outcome == Outcome::Failed;
    return {.pieces = pieces, .frame = isAlarming ? Row::Frame::Danger : Row::Frame::Quiet, .hasControls = isLatest};
}

QList<Row> runChangeRows(const RunStarted &before, const RunStarted &run)
{
    QList<Row> rows;
    if (!before.model.isEmpty() && before.model != run.model) {
        const QString name = ModelCatalogue::builtIn().find(run.model).name;
        rows.append(noticeRow(Tr::tr("The model is now %1.").arg(name.isEmpty() ? run.model : name), u"info"_s));
    }
    if (before.isSandboxOff != run.isSandboxOff)
        rows.append(noticeRow(run.isSandboxOff ? Tr::tr("The sandbox is off from here on.")
                                               : Tr::tr("The sandbox is on again."),
                              u"info"_s));
    return rows;
}

} // namespace sadna
