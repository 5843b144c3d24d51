#include "ui/chat/transcript/Preview.h"

#include "agentlib/core/Async.h"
#include "agentlib/store/StoreTasks.h"

namespace sadna {
namespace {

// Empty if the conversation is quick to read whole, or if its end cannot be shown without the rest.
Result<ConversationState> readEnding(Store &store, const QString &id)
{
    constexpr qint64 shownEvents = 200;
    const Result<ConversationInfo> info = store.conversation(id);
    SADNA_TRY(info);
    if (info->lastSeq < 3 * shownEvents)
        return {};
    const Result<QList<Event>> events = store.events(id, info->lastSeq - shownEvents);
    SADNA_TRY(events);
    const auto first = std::ranges::find_if(*events, [](const Event &event) {
        return event.line.isEmpty() && (event.as<Prompt>() || event.as<RequestStarted>());
    });
    if (first == events->end() || std::ranges::any_of(*events, &Event::as<Rewound>))
        return {};
    ConversationState ending;
    ending.apply({1, first->timeMs, ConversationStarted{info->project}});
    for (Event event : std::ranges::subrange(first, events->end())) {
        event.seq = ending.lastSeq() + 1;
        ending.apply(event);
    }
    return ending;
}

} // namespace

Preview::Preview(const QString &conversationId, QObject *parent) : QObject(parent)
{
    m_transcript.setCanGrow(false);
    const auto read = [conversationId](Store &store) { return readEnding(store, conversationId); };
    // The session reports what fails.
    whenReady(withOwnStore(read), this, [this](const Result<ConversationState> &ending) {
        if (!ending || ending->lastSeq() == 0)
            return;
        m_state = *ending;
        m_transcript.refresh();
        emit ready();
    });
}

} // namespace sadna
