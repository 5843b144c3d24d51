// Reading what a session does not have yet. These wait for the disk.
#pragma once

#include "agentlib/store/Excerpt.h"

namespace sadna {

// What a task on the store brings back. A second copy of a long conversation would stall the window when it goes.
struct StoreNews {
    StoreNews() = default;
    StoreNews(const ConversationState &newer, qsizetype knownEvents)
        : events(newer.events().mid(knownEvents)), whole(knownEvents == 0 ? newer : ConversationState())
    {
    }

    QList<Event> events;
    ConversationState whole;                // only if nothing was known
    std::shared_ptr<const Excerpt> excerpt; // in place of both
};

// What follows `known`. A run that has crashed is closed in the log.
Result<StoreNews> readNews(Store &store, const QString &id, ConversationState known = {});

// The excerpt of a long conversation, or the whole of a short one.
Result<StoreNews> readFirstNews(Store &store, const QString &id);

} // namespace sadna
