// Which call a step stands under: a subagent's steps belong to the call that started it.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

// -1 for a step of the conversation itself. A parent is always an earlier step, even in a forged log.
inline qsizetype parentStep(const ConversationState &state, qsizetype index)
{
    const Step &step = state.steps()[index];
    const qsizetype parent = step.line.isEmpty() ? -1 : state.indexOfCall(step.parentCallId());
    return parent < index ? parent : -1;
}

} // namespace sadna
