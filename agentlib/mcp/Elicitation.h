// A server's question to the user: a form, or a page to visit.
#pragma once

#include "agentlib/mcp/Caller.h"

namespace sadna::mcp {

// Takes the parameters of elicitation/create and returns its result.
QJsonObject elicit(const QJsonObject &parameters, const Caller &caller);

} // namespace sadna::mcp
