// The folders that an undo removes, brings back, or gives their old permissions.
#pragma once

#include "agentlib/workspace/ChangeSet.h"
#include "agentlib/workspace/FilePlan.h"

namespace sadna {

// What would take back the scope's changes to folders, with a folder ahead of those inside it.
QList<FolderChange> reversedFolderChanges(const ConversationState &state, const ChangeScope &scope);

// Those that can be made when, of the `planned` files, the `chosen` ones are written. A folder goes only if it is
// left empty, and comes back only if its files do.
QList<FolderChange> possibleFolderChanges(QList<FolderChange> folders, const QList<PlannedFile> &planned,
                                          const QList<PlannedFile> &chosen);

} // namespace sadna
