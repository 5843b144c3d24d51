// A trail as one JSON document: a readable part, the chain, and the contents. docs/storage.md describes it.
#pragma once

#include "agentlib/audit/AuditRow.h"
#include "agentlib/audit/Trail.h"

namespace sadna {

inline constexpr QLatin1StringView lowerBoundKey("cost_is_lower_bound");

inline constexpr QLatin1StringView trailFormat("sadna-trail");
// The verifier derives the readable part anew, so any change to that part needs a new version.
inline constexpr int trailVersion = 1;

QByteArray trailJson(const Trail &trail, const ConversationState &state);

// The readable part, which follows from the events: the members "project" and "totals", and each of "steps".
QJsonObject summaryJson(const ConversationState &state);
QJsonObject stepJson(const AuditRow &row, qint64 number);
// As it reads back from the file. It seldom differs.
QJsonObject asExported(const QJsonObject &readable);

// Takes the records and contents as they are, without checking them.
Result<Trail> trailFromJson(const QJsonObject &json);

} // namespace sadna
