// The JSON that scripts read. Field names are those of the Claude Agent SDK.
#pragma once

#include "agentlib/RunResult.h"

namespace sadna::cli {

QJsonValue costJson(const Spending &spending); // null if unknown
QJsonObject usageJson(const Usage &usage);

QJsonObject resultJson(const AgentResult &result);

// The line of stream-json for an event that `state` has taken in; empty if it has none.
QJsonObject streamJson(const Event &event, const ConversationState &state, const QString &conversationId);

} // namespace sadna::cli
