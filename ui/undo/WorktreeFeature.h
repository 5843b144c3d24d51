// The menu entries that start a conversation in a worktree, apply its changes and remove it.
#pragma once

namespace sadna {

class Workbench;

void addWorktrees(Workbench &bench);

} // namespace sadna
