// Connects the chat to the runs, the other panes and the menus.
#pragma once

namespace sadna {

class Workbench;

void addChat(Workbench &bench);

} // namespace sadna
