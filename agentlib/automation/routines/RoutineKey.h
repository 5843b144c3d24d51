// The keys that a routine runs on. These calls block.
#pragma once

#include "agentlib/automation/routines/Routine.h"

namespace sadna::automation {

// With a request that costs nothing.
Result<> tryKey(const Routine &routine, const QString &project);

// The API key and the webhook's secret, from the environment or the keychain, which cron does not have.
Result<> copyKeyToKeyFile(const Routine &routine, const QString &project);

} // namespace sadna::automation
