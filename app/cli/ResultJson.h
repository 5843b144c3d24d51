// The JSON that scripts read. Field names are those of the Claude Agent SDK.
#pragma once

#include "agentlib/loop/RunSummary.h"

namespace sadna::cli {

QJsonValue costJson(const Spending &spending); // null if unknown
QJsonObject usageJson(const Usage &usage);

QJsonObject resultJson(const RunSummary &summary, const QString &conversationId);

// The line of stream-json for an event that `state` has taken in; empty if it has none.
QJsonObject streamJson(const Event &event, const ConversationState &state, const QString &conversationId);

} // namespace sadna::cli
