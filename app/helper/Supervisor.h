// Runs a command and adopts all its descendants, so that none can slip away by setsid or a double fork.
#pragma once

namespace sadna {

// See agentlib/process/SupervisorProtocol.h.
int supervise(char **command);

} // namespace sadna
