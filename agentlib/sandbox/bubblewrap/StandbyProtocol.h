// How Standby and `sadna-helper standby` talk. Free of Qt, as the helper includes it.
//
// They share one packet socket. Sadna sends the descriptors that the command is to have, then a message with none,
// upon which the helper starts the command.
#pragma once

#include "agentlib/process/SupervisorProtocol.h"
#include "agentlib/sandbox/bubblewrap/DescriptorMessages.h"

namespace sadna::standby {

inline constexpr int channelDescriptor = supervisor::lifelineDescriptor + 1;

// The helper then gives up, since its mounts keep a disk from being ejected.
inline constexpr int patienceSeconds = 120;

} // namespace sadna::standby
