// OpenAI's chat completions, as llama.cpp, Ollama, vLLM and OpenRouter speak it too.
#pragma once

#include "agentlib/providers/ReplyAssembler.h"
#include "agentlib/providers/RequestEncoder.h"

namespace sadna {

// Reasoning goes back the way it came. A thinking block's `wire` names that way under this key.
inline constexpr QLatin1StringView reasoningField("field");
inline constexpr QLatin1StringView thinkOpening("<think>");
inline constexpr QLatin1StringView thinkClosing("</think>");

std::unique_ptr<RequestEncoder> newChatEncoder(const QString &protocol, const QString &host);
std::unique_ptr<ReplyAssembler> newChatAssembler(const ModelRequest &request, const DeltaHandler &onDelta);

} // namespace sadna
