#include "agentlib/mcp/PromptCommands.h"

#include "agentlib/core/Text.h"
#include "agentlib/mcp/ToolSchema.h"

namespace sadna::mcp {

PromptCommand commandFor(const QString &server, const PromptInfo &prompt)
{
    QStringList hints;
    for (const QString &argument : prompt.arguments)
        hints.append((prompt.required.contains(argument) ? u"<%1>"_s : u"[%1]"_s).arg(argument));
    return {toolAlias(server, prompt.name), firstLine(hints.join(u' '), 200), firstLine(prompt.description, 200)};
}

QList<PromptCommand> promptCommands(const PoolState &state)
{
    QList<PromptCommand> commands;
    for (const PoolEntry &entry : state.entries) {
        for (const PromptInfo &prompt : entry.status.catalogue.prompts)
            commands.append(commandFor(entry.config.name, prompt));
    }
    return commands;
}

} // namespace sadna::mcp
