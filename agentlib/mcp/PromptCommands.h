// The servers' prompts as slash commands: "/mcp__server__prompt arguments".
#pragma once

#include "agentlib/mcp/ServerPool.h"

namespace sadna::mcp {

struct PromptCommand {
    QString name;      // without the slash
    QString arguments; // "<city> [state]"
    QString description;
};

PromptCommand commandFor(const QString &server, const PromptInfo &prompt);
QList<PromptCommand> promptCommands(const PoolState &state);

} // namespace sadna::mcp
