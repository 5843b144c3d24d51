// Takes a file that a command should not have made out of the project, without destroying it.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/sandbox/guard/RawPath.h"

namespace sadna {

// Returns where it is now. A `replacement` is written in its place.
Result<QString> quarantine(const RawPath &path, const std::optional<QByteArray> &replacement = {});

// Gives the owner back every right to a folder. False if that changes nothing.
bool reopenFolder(const RawPath &path);

} // namespace sadna
