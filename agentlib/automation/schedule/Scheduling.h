// Puts a routine on cron's schedule, once it has been seen to work in surroundings as bare as cron's. These calls
// block.
#pragma once

#include "agentlib/automation/routines/RoutineFile.h"
#include "agentlib/automation/schedule/CronTimes.h"

namespace sadna::automation {

struct ScheduleRequest {
    RoutineFile file;
    QString times;         // empty: the file's own
    bool savesKey = false; // first copies the key that works now into the key file
};

// An error of the kind Authentication means that the key does not work without the keychain and the environment.
Result<CronTimes> scheduleRoutine(const ScheduleRequest &request);

// Says whether it was scheduled. The file need not exist any more.
Result<bool> unscheduleRoutine(const RoutineFile &file);

} // namespace sadna::automation
