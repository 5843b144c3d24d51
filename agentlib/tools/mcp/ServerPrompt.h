// Turns a slash command that names a server's prompt into that prompt.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Event.h"

namespace sadna::mcp {

class ServerPool;

// Any other prompt comes back as it is. Not for the GUI thread.
Result<Prompt> expandPromptCommand(ServerPool &pool, Prompt prompt, const Cancellation &cancellation);

} // namespace sadna::mcp
