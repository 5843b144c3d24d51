#include "agentlib/loop/RunTools.h"

#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/mcp/ServerTools.h"

namespace sadna {

Result<Toolbox> runTools(Run &run, const std::shared_ptr<Tool> &subagentTool, const ProjectSettings &settings)
{
    const Tools tools = builtInTools(run.conversation.jobs) << subagentTool << run.options.customTools;
    const SettingsOverrides &given = run.options.settings;
    return Toolbox::create(tools, mcp::serverTools(run.conversation.servers, settings, given.tools, run.cancellation()),
                           given);
}

} // namespace sadna
