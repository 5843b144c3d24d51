// Connects the chat to the runs, the other panes and the menus.
#pragma once

namespace sadna {

class Workbench;

void addChat(Workbench &bench);
// After the features whose menu entries the chat also leads to.
void linkChatToMenus(Workbench &bench);

} // namespace sadna
