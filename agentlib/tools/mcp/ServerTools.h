// The tools of a project's MCP servers, for one run on one thread.
//
// Every conversation lists ToolSearch and UseTool, and the servers' own tools only if they are few. Whatever else
// there is, or comes later, the model learns from a note and calls through UseTool. So the start of a request never
// changes, and no provider needs a feature of its own for it.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna::mcp {

class ServerPool;

// `only` are the rules of SettingsOverrides::tools. No server starts until the source is asked for something.
// Null if the run has chosen to have no servers.
std::shared_ptr<ToolSource> serverTools(std::shared_ptr<ServerPool> pool, const ProjectSettings &settings,
                                        const std::optional<QStringList> &only, const Cancellation &cancellation);

} // namespace sadna::mcp
