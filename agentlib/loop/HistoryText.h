// A history as plain text that fits a given length, for when it is too large to be sent as it is.
#pragma once

#include "agentlib/providers/History.h"

namespace sadna {

// The longest pieces lose their middles first, and the user's words last.
QString historyText(const History &history, qsizetype longest);

} // namespace sadna
