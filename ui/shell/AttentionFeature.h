// Tells the user, while the window is not in front, that a run needs them or has ended.
#pragma once

namespace sadna {

class Workbench;

void addAttention(Workbench &bench);

} // namespace sadna
