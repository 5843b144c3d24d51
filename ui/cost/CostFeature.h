// Connects the meter to the caps, the budgets dialog, the context inspector and manual compaction.
#pragma once

namespace sadna {

class Workbench;

void addCost(Workbench &bench);

} // namespace sadna
