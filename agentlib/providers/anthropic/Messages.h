// The Anthropic Messages API.
#pragma once

#include "agentlib/providers/ReplyAssembler.h"
#include "agentlib/providers/RequestEncoder.h"

namespace sadna {

std::unique_ptr<RequestEncoder> newMessagesEncoder(const QString &protocol);
std::unique_ptr<ReplyAssembler> newMessagesAssembler(const ModelRequest &request, const DeltaHandler &onDelta);

} // namespace sadna
