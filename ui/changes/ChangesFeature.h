// Connects the Changes pane to the menus, the chat and the user's editor.
#pragma once

namespace sadna {

class Workbench;

void addChanges(Workbench &bench);

} // namespace sadna
