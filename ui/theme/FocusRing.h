// Shows where the keyboard's focus is, for the views that have no sign of their own: a list without a current row,
// and text that can only be read.
#pragma once

namespace sadna {

void installFocusRing();

} // namespace sadna
