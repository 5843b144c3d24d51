// Runs a routine with nobody there: pre-checks, stages, escalation, alerts, and the record of it all.
#pragma once

#include "agentlib/Agent.h"
#include "agentlib/automation/routines/RunRecord.h"

namespace sadna::automation {

struct RoutineRequest {
    RoutineFile file;
    Variables variables; // over the file's own
    bool isScheduled = false;
    bool ignoresBreaker = false;
    std::shared_ptr<RunControl> control = std::make_shared<RunControl>();
    std::function<void(const Event &, const ConversationState &)> onEvent;
};

// Blocks. How the run went is in the record. An error means that none began: the file or the variables are wrong, or
// the history cannot be written. For a scheduled run, the history says that too.
Result<RunRecord> runRoutine(const RoutineRequest &request);

// Tries, at no cost, what a run needs: the file, the folder, the webhook's secret, the key and each stage's options.
Result<> tryRoutine(const RoutineFile &file, const Variables &variables);

} // namespace sadna::automation
