// Opens an exported JSON trail, read-only, in the usual panes.
#pragma once

namespace sadna {

class Workbench;

void addTrails(Workbench &bench);

} // namespace sadna
