// Routines and "Save as check" in the window.
#pragma once

namespace sadna {

class Workbench;

void addRoutines(Workbench &bench);

} // namespace sadna
