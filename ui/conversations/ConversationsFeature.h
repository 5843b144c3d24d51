// What the user does with stored conversations: find, rename, pin, archive, delete, export and import them.
#pragma once

namespace sadna {

class Workbench;

void addConversations(Workbench &bench);

} // namespace sadna
