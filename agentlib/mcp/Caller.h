// Whoever waits for a request: how they stop it, follow it and answer questions on the way.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Event.h"

namespace sadna::mcp {

using Ask = std::function<QuestionAnswered(const QuestionAsked &)>;

// Its functions are called on the thread that waits.
struct Caller {
    const Cancellation &cancellation;
    Ask ask; // empty: nobody is there
    std::function<void(const QString &)> onProgress;
};

} // namespace sadna::mcp
