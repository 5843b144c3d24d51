// A conversation as a Markdown document, for reading and sharing. What was rewound is left out.
#pragma once

#include "agentlib/core/ConversationState.h"

namespace sadna {

QByteArray conversationMarkdown(const QString &title, const ConversationState &state);

} // namespace sadna
