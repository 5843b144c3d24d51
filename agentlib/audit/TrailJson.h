// A trail as one JSON document: a readable part, the chain, and the contents. docs/storage.md describes it.
#pragma once

#include "agentlib/audit/AuditRow.h"
#include "agentlib/audit/Trail.h"

namespace sadna {

inline constexpr QLatin1StringView trailFormat("sadna-trail");
// The verifier derives the readable part anew, so any change to that part needs a new version. The second marks
// a run without the sandbox, and a total that is a lower bound.
inline constexpr int trailVersion = 2;

QByteArray trailJson(const Trail &trail, const ConversationState &state);

// The readable part, which follows from the events: the members "project" and "totals", and each of "steps".
QJsonObject summaryJson(const ConversationState &state, int version);
QJsonObject stepJson(const AuditRow &row, qint64 number, int version);
// As it reads back from the file. It seldom differs.
QJsonObject asExported(const QJsonObject &readable);

// Takes the records and contents as they are, without checking them.
Result<Trail> trailFromJson(const QJsonObject &json);

} // namespace sadna
