// The menu entries that rewind, undo, edit an earlier prompt and fork.
#pragma once

namespace sadna {

class Workbench;

void addUndo(Workbench &bench);

} // namespace sadna
