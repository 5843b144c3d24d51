// Reads a JSON file that the user brings, to be verified or imported.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

inline constexpr qint64 largestInputFile = 512 * 1024 * 1024;

// As UTF-8. The error is a cause, to follow "Cannot … FILE: ".
Result<QByteArray> readInputFile(const QString &path);

} // namespace sadna
