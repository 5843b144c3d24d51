// Turns a slash command, the project's or an MCP server's, into the prompt that it stands for.
#pragma once

#include "agentlib/loop/Run.h"
#include "agentlib/policy/Policy.h"

namespace sadna {

// Any other prompt comes back as it is.
Result<Prompt> expandPrompt(const Run &run, const Policy &policy, Prompt prompt);

} // namespace sadna
