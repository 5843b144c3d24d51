// What Read gives for an image or a PDF.
#pragma once

#include "agentlib/tools/Tool.h"

namespace sadna {

Result<ToolFinished> readImage(const QByteArray &bytes, const ToolCall &call);
Result<ToolFinished> readPdf(const QByteArray &bytes, const ToolCall &call);

} // namespace sadna
