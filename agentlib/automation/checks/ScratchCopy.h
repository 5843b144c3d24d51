// Fills the folder that a check runs in, so that the project itself is never touched.
#pragma once

#include "agentlib/automation/checks/Check.h"

namespace sadna::automation {

// Copies the check's project, less what is hidden from the agent and what git ignores, and applies the set-up.
// `scratch` is resolved and empty.
Result<> fillScratchFolder(const Check &check, const QString &scratch, const Cancellation &cancellation);

} // namespace sadna::automation
