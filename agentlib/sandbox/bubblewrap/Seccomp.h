// The system calls that no build needs, and that lead around namespaces or deep into the kernel.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

// The compiled filter, made once.
const Result<QByteArray> &seccompFilter();

} // namespace sadna
