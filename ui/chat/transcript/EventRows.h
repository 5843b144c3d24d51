// What the transcript says about each event other than a tool call. A row's text may be of any length here;
// Transcript cuts it up.
#pragma once

#include "agentlib/core/Event.h"
#include "ui/chat/transcript/Row.h"

namespace sadna {

Piece summaryPiece(const QString &icon, Color iconColor);
// The first line of a card.
Piece titlePiece(const QString &title, const QString &explanation);

QList<Row> promptRows(const Prompt &prompt, bool expanded);
// The part that is shown until the message is unfolded.
QString promptStart(const QString &text);
Row noticeRow(const QString &text, const QString &icon);
Row activityRow(const QString &activity);
QList<Row> foldedRows(const QString &title, const QString &markdown, bool expanded);
// `remainingMs` is empty once the wait is over.
Row retryRow(const RequestFailed &failure, std::optional<qint64> remainingMs);
Row outcomeRow(const RunEnded &end, bool isLatest);

// A line for another model, and one for the sandbox going off or on.
QList<Row> runChangeRows(const RunStarted &before, const RunStarted &run);

} // namespace sadna
