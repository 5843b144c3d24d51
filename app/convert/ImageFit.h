// Scales and encodes an image until it is small enough.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

// A PNG that fits stays as it is. Anything else is encoded anew, which also leaves a photo's location behind.
Result<QByteArray> fittedImage(QByteArray bytes, const QByteArray &format, int longestSide, qsizetype mostBytes);

} // namespace sadna
