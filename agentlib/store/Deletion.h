// Deletes a conversation so that its text is gone from the store's files.
#pragma once

#include "agentlib/store/Store.h"

namespace sadna {

// A running conversation is refused. Its ledger entries stay, as does content that others use.
// The project's snapshots go with its last conversation.
Result<> deleteConversation(Store &store, const QString &id);

} // namespace sadna
