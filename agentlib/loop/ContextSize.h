// How many tokens the next request holds. Only the server can count them, so what it has not counted is estimated.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/providers/History.h"

namespace sadna {

// The share of a model's context at which a conversation is compacted.
inline constexpr double compactionThreshold = 0.8;

enum class Guess {
    Likely,
    Highest, // for a budget
};

qint64 textTokens(QStringView text, Guess guess = Guess::Likely);
qint64 attachmentTokens(const QList<Image> &images, Guess guess = Guess::Likely);

// Of the system prompt and the tools, which no compaction frees.
qint64 fixedTokens(const History &history, Guess guess = Guess::Likely);

// `counted` is the server's count up to the end of the last reply, or 0.
qint64 promptTokens(const History &history, qint64 counted, Guess guess = Guess::Likely);

struct ContextItem {
    enum class Kind { System, Tool, Message, Reply, Thinking, Call, Result, Attachment };

    Kind kind = Kind::System;
    QString label;
    qint64 tokens = 0;
    QString text;
};

// What the next request holds, the largest first. It walks the whole log: keep it off the GUI thread.
QList<ContextItem> contextItems(const ConversationState &state);

} // namespace sadna
