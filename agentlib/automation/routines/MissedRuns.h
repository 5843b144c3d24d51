// Alerts for the runs that cannot send their own: one whose file cannot be used, and one that was cut off.
#pragma once

#include "agentlib/automation/routines/RunRecord.h"

namespace sadna::automation {

// Keeps where an approved routine's failures go, for the day that its file is broken, gone or no longer approved.
Result<> rememberAlerting(const RoutineFile &file, const Alerting &alerting);

// Records the failure, and alerts unless the run before has told of the same one.
Result<> reportUnusableFile(const RoutineFile &file, RunRecord record, const QString &error);

// The latest run that got the lock, if it was cut off. Ask before taking the lock.
std::optional<RunRecord> crashedRunBefore(const RoutineFile &file);

} // namespace sadna::automation
