// Connects the chat to the runs, the other panes, the first-run page and the menus.
#pragma once

namespace sadna {

class Workbench;

void addChat(Workbench &bench);

} // namespace sadna
