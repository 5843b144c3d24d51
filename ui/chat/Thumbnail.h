// Small pictures of the images that go with a prompt.
#pragma once

#include "agentlib/core/Message.h"

#include <QImage>

namespace sadna {

// It fits in `room`. Null for a PDF or a damaged image. Not for the GUI thread.
QImage thumbnailOf(const Image &media, QSize room);

} // namespace sadna
