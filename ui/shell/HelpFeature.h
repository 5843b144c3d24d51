// The Help menu.
#pragma once

namespace sadna {

class Workbench;

void addHelp(Workbench &bench);

} // namespace sadna
