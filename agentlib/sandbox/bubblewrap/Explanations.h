// The kernel tells a command only "No such file" or "Read-only file system". This says why, and what would allow it.
#pragma once

#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/sandbox/bubblewrap/Mount.h"

namespace sadna {

// `mounts` are those that the command had.
QStringList explainErrors(const QString &output, const QString &workingDirectory, bool failed,
                          const SandboxTerms &terms, const Mounts &mounts);

} // namespace sadna
