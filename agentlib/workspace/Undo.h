// Takes back files and conversations. Both are logged, so an undo can be undone, and the agent is told.
#pragma once

#include "agentlib/workspace/UndoPlan.h"

namespace sadna {

// Carries out what is chosen in the plan. A file that has changed since the plan was made is left alone.
Result<PlanOutcome> carryOutUndo(ConversationWriter &writer, const UndoPlan &plan);

// Stores a new conversation that is this one up to event `toSeq`, and returns its id. No file changes.
Result<QString> forkConversation(Store &store, const ConversationState &state, qint64 toSeq, const QString &title);

} // namespace sadna
