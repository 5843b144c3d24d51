// The tools that a run has.
#pragma once

#include "agentlib/loop/Run.h"
#include "agentlib/tools/Toolbox.h"

namespace sadna {

// For this thread: the built-in tools, the program's own and those of MCP servers, less what the run's
// options leave out.
Result<Toolbox> runTools(Run &run, const std::shared_ptr<Tool> &subagentTool, const ProjectSettings &settings);

} // namespace sadna
