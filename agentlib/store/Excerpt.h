// What the window first shows of a long conversation. Reading it costs the same however long that is.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/store/Store.h"

namespace sadna {

struct Excerpt {
    // The last turns, after the file changes that came before them. Its events and steps have numbers of their own.
    ConversationState state;
    // What to add to the seq of an event of those turns, to get the one that it has in the conversation.
    qint64 seqOffset = 0;
    // False if the earlier changes are left out, being too many.
    bool hasAllChanges = true;

    // Of the whole conversation:
    Spending spending;
    std::optional<WorkTotals> work;

    // The index that one of its steps has in the whole conversation.
    qsizetype stepIn(const ConversationState &whole, qsizetype index) const;
};

// Empty if the conversation is about as quick to read whole. It takes a whole id.
Result<std::optional<Excerpt>> readExcerpt(Store &store, const QString &id);

} // namespace sadna
