// Saving a connection from a form.
#pragma once

#include "agentlib/providers/Connection.h"

namespace sadna {

// Blocks. Returns what to tell the user: where the key went, and which variables will win over it.
Result<QString> saveFromForm(const Connection &typed, bool asDefault);

} // namespace sadna
