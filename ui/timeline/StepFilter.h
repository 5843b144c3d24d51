// Which steps the timeline lists. A part that is left empty lets everything through.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

struct StepFilter {
    std::optional<QString> tool; // an empty name stands for model requests
    std::optional<StepStatus> status;
    QString file; // part of a path that the call names or changed
    QString text; // anywhere in its input, result, decision or reply

    bool accepts(const ConversationState &state, qsizetype stepIndex) const;
    bool operator==(const StepFilter &) const = default;
};

} // namespace sadna
