// The View menu: which panes are shown, where, and in which theme.
#pragma once

namespace sadna {

class Workbench;

void addView(Workbench &bench);

} // namespace sadna
