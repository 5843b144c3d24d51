// A trail as one JSON document: a readable part, the chain, and the contents. docs/audit.md describes it.
#pragma once

#include "agentlib/audit/Trail.h"

namespace sadna {

inline constexpr QLatin1StringView trailFormat("sadna-trail");
// The verifier derives the readable part anew, so any change to that part needs a new version.
inline constexpr int trailVersion = 1;

QByteArray trailJson(const Trail &trail, const ConversationState &state);

// The members that follow from the events: "project", "totals" and "steps".
QJsonObject readablePart(const ConversationState &state);

// Takes the records and contents as they are, without checking them.
Result<Trail> trailFromJson(const QJsonObject &json);

} // namespace sadna
