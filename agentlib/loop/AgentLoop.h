// One run: ask the model, carry out its calls, and go round until something ends it.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/loop/Conversation.h"
#include "agentlib/loop/RunControl.h"
#include "agentlib/loop/RunObserver.h"
#include "agentlib/loop/RunOptions.h"

namespace sadna {

// About what the largest context can hold.
inline constexpr qsizetype longestPrompt = 3'000'000;

struct RunRequest {
    Prompt prompt; // empty: carry on from where the last run ended
    RunOptions options;
    ConversationState known;   // what the caller has of the log already
    bool onlyCompacts = false; // then the prompt says what the summary should dwell on
    bool onlyChecks = false;   // fails as the run would at its start, and logs nothing
};

// Blocks the calling thread. How the run ended is its last event; an error here is one that could not be logged.
Result<> runAgent(Conversation &conversation, RunRequest request, RunControl &control, const RunObserver &observer);

} // namespace sadna
