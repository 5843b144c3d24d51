// Makes a new conversation from a JSON export of Sadna, a Messages API array or a Claude Code transcript.
#pragma once

#include "agentlib/store/Store.h"

namespace sadna {

// `project` is a resolved folder that the user chose; the file has no say in it. A bad file imports nothing.
Result<ConversationInfo> importConversation(Store &store, const QString &path, const QString &project);

} // namespace sadna
