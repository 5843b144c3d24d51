#include "agentlib/loop/StoreNews.h"

#include "agentlib/store/ConversationWriter.h"

namespace sadna {

Result<StoreNews> readNews(Store &store, const QString &id, ConversationState known)
{
    const qsizetype knownEvents = known.events().size();
    Result<QList<Event>> events = store.events(id, knownEvents);
    SADNA_TRY(events);
    known.applyAll(std::move(*events));
    // A run that is open, with nobody writing it, has crashed. Opening a writer closes it.
    if (known.isRunOpen() && !store.isBeingWritten(id)) {
        if (const auto writer = ConversationWriter::open(store, id, known))
            return StoreNews((*writer)->state(), knownEvents);
    }
    return StoreNews(known, knownEvents);
}

Result<StoreNews> readFirstNews(Store &store, const QString &id)
{
    // If it cannot be read, the whole will name the cause.
    std::optional<Excerpt> excerpt = readExcerpt(store, id).value_or(std::nullopt);
    if (!excerpt)
        return readNews(store, id);
    StoreNews news;
    news.excerpt = std::make_shared<Excerpt>(std::move(*excerpt));
    return news;
}

} // namespace sadna
