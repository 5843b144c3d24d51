#include "agentlib/loop/PromptExpansion.h"

#include "agentlib/tools/extensions/Invocation.h"
#include "agentlib/tools/mcp/ServerPrompt.h"

namespace sadna {

Result<Prompt> expandPrompt(const Run &run, const Policy &policy, Prompt prompt)
{
    prompt.text = withCommandExpanded(prompt.text, policy);
    return mcp::expandPromptCommand(*run.conversation.servers, std::move(prompt), run.cancellation());
}

} // namespace sadna
