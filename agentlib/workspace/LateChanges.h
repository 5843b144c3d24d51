// Logs the changes that no call could: those of background commands, and of a call during which Sadna died.
#pragma once

#include "agentlib/store/ConversationWriter.h"

namespace sadna {

bool hasJustCrashed(const ConversationState &state);

Result<> logLateChanges(ConversationWriter &writer, const QString &conversationId);

} // namespace sadna
