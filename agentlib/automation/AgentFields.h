// The agent's options as routine and check files give them.
#pragma once

#include "agentlib/AgentOptions.h"
#include "agentlib/automation/yaml/Fields.h"

namespace sadna::automation {

// Those that may change from one run of a conversation to the next. What is not given is left as it is.
void readStageOptions(Fields &fields, AgentOptions &options);

// All that both kinds of file have.
AgentOptions readAgentOptions(Fields &fields);

} // namespace sadna::automation
