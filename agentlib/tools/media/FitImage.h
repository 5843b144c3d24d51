// Makes any image one that the APIs accept.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"
#include "agentlib/core/Message.h"

namespace sadna {

// Under the strictest limits of the APIs, which are those for a request with many images.
inline constexpr int longestImageSide = 2000;
inline constexpr qsizetype longestImageBase64 = 1'500'000;

// An image or a PDF that is larger is refused unread.
inline constexpr qint64 largestMediaFile = 64 * 1024 * 1024;

// By its first bytes: PNG, JPEG, GIF, WebP, BMP or TIFF.
bool isImage(const QByteArray &start);

// Gives an upright PNG or JPEG within the limits above. It waits for a child process: not for the GUI thread.
Result<Image> fitImage(const QByteArray &bytes, const Cancellation &cancellation);

} // namespace sadna
