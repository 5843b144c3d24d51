// Runs a command and adopts all its descendants, so that none can slip away by setsid or a double fork.
#pragma once

namespace sadna {

// See agentlib/process/SupervisorProtocol.h.
int supervise(char **command);

// As process 1 of a sandbox, which nothing inside can kill and with which everything inside dies.
int superviseAsInit(int firstStrayDescriptor, char **command);

// The same, once Sadna asks for it. See agentlib/sandbox/bubblewrap/StandbyProtocol.h.
int standBy(int firstStrayDescriptor, char **command);

} // namespace sadna
