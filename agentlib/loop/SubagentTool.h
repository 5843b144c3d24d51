// The Agent tool: a subagent does a task in a context of its own, with the rights of its parent at most.
#pragma once

#include "agentlib/loop/Journal.h"

#include "agentlib/loop/Run.h"
#include "agentlib/tools/Tool.h"

namespace sadna {

inline constexpr QLatin1StringView subagentToolName("Agent");

std::shared_ptr<Tool> makeSubagentTool(Run &run, Journal &parent);

// Tells the model of the agent definitions, and the user of those that cannot be used, if either has changed.
QList<Payload> subagentNews(const ConversationState &state, const Policy &policy);

} // namespace sadna
