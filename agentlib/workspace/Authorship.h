// Tells a command's changes from those that the user may have made while it ran. The kernel does not say who wrote a
// file, so this goes by what the command line names and by how little time anyone else had.
#pragma once

#include "agentlib/workspace/CommandJournal.h"

namespace sadna {

struct CommandChanges {
    QList<FileChanged> files; // without line counts
    QList<FolderChange> folders;
};

// One change for each path, or more where someone else's came in between.
CommandChanges attributeChanges(const CommandRecord &record);

} // namespace sadna
