// Alerts for the runs that cannot send their own: one that could not begin, and one that was cut off.
#pragma once

#include "agentlib/automation/routines/RunRecord.h"

namespace sadna::automation {

// Keeps where an approved routine's failures go, for the day that its file is broken, gone or no longer approved.
Result<> rememberAlerting(const RoutineFile &file, const Alerting &alerting);

// Records that a run did not begin, and why. A scheduled one alerts, unless the one before has told of the same cause.
Result<RunRecord> reportMissedRun(const RoutineFile &file, RunRecord record, RunStatus status, const QString &cause);

// The latest run that got the lock, if it was cut off. Ask before taking the lock.
std::optional<RunRecord> crashedRunBefore(const RoutineFile &file);

} // namespace sadna::automation
