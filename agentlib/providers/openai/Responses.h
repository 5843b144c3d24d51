// OpenAI's Responses API, with nothing stored on the server.
#pragma once

#include "agentlib/providers/ReplyAssembler.h"
#include "agentlib/providers/RequestEncoder.h"

namespace sadna {

std::unique_ptr<RequestEncoder> newResponsesEncoder(const QString &protocol);
std::unique_ptr<ReplyAssembler> newResponsesAssembler(const ModelRequest &request, const DeltaHandler &onDelta);

} // namespace sadna
