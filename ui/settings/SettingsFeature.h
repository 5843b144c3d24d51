// Adds the project's settings, the protection level and the background commands to the window.
#pragma once

namespace sadna {

class Workbench;

void addSettings(Workbench &bench);

} // namespace sadna
