// What sending a prompt will cost before the model says a word. Quick enough for every keystroke.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/providers/ModelCatalogue.h"

namespace sadna {

struct Estimate {
    qint64 promptTokens = 0;
    std::optional<Money> cost; // empty when the price is unknown
    // The conversation is large and its cache has expired or is another model's, so it is paid for in full again.
    bool missesCache = false;
};

Estimate estimateRequest(const ConversationState &state, const ModelInfo &model, const Prompt &prompt, qint64 nowMs);

// The request of this line that was last answered, or null.
const Step *lastAnsweredRequest(const ConversationState &state);

} // namespace sadna
