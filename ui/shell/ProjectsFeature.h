// Opening folders and starting conversations in them, and moving between conversations.
#pragma once

namespace sadna {

class Workbench;

void addProjects(Workbench &bench);

} // namespace sadna
