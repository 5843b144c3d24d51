// The features of the window. Each adds its own menu entries, keys and dialogs.
#pragma once

namespace sadna {

class Workbench;

void addFeatures(Workbench &bench);

} // namespace sadna
