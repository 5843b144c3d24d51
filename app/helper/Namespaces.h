// The network namespace that the commands of one conversation share.
#pragma once

namespace sadna {

// Runs inside it. See agentlib/sandbox/bubblewrap/HolderProtocol.h.
int holdNamespaces(int channel);

// Joins it, and the user namespace that owns it, and becomes `command`.
int enterNamespaces(int networkNamespace, char **command);

} // namespace sadna
