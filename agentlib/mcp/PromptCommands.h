// The servers' prompts as slash commands: "/mcp__server__prompt arguments".
#pragma once

#include "agentlib/mcp/ServerPool.h"

namespace sadna::mcp {

struct PromptCommand {
    QString name;      // without the slash
    QString arguments; // "<city> [state]"
    QString description;

    bool operator==(const PromptCommand &) const = default;
};

QList<PromptCommand> promptCommands(const PoolState &state);

// What the server makes of such a command. Any other prompt comes back as it is. Not for the GUI thread.
Result<Prompt> expandPromptCommand(ServerPool &pool, Prompt prompt, const Cancellation &cancellation);

} // namespace sadna::mcp
