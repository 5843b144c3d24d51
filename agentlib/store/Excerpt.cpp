#include "agentlib/store/Excerpt.h"

#include "agentlib/store/Database.h"
#include "agentlib/store/Schema.h"

namespace sadna {
namespace {

constexpr qint64 lastEvents = 200;
constexpr qint64 fewestEvents = 3 * lastEvents;
constexpr qsizetype mostEarlierChanges = 5000;

// The first that no step of the conversation itself is open at, or else the end.
qsizetype firstTurnOf(const QList<Event> &events)
{
    const auto beginsTurn = [](const Event &event) {
        return event.line.isEmpty() && (event.as<RunStarted>() || event.as<Prompt>() || event.as<RequestStarted>());
    };
    return std::ranges::find_if(events, beginsTurn) - events.begin();
}

// Stands for the run that the turns begin in or follow, whose own start is not among them.
RunStarted runBefore(const QList<Event> &turns)
{
    if (const auto run = std::ranges::find_if(turns, &Event::as<RunStarted>); run != turns.end())
        return *run->as<RunStarted>();
    const auto request = std::ranges::find_if(turns, &Event::as<RequestStarted>);
    return {request == turns.end() ? QString() : request->as<RequestStarted>()->model};
}

// Empty if there are too many.
Result<std::optional<QList<Event>>> changesBefore(Store &store, const QString &id, qint64 seq)
{
    static const QByteArray query = "SELECT hash, body FROM events WHERE conversation = (SELECT key FROM conversations"
                                    " WHERE id = ?) AND seq < ? AND " +
                                    QByteArray(mayBeFileChange) + " ORDER BY seq LIMIT ?";
    QList<Record> records;
    SADNA_TRY(store.database().run(query.constData(), {id, seq, mostEarlierChanges + 1}, [&](const QSqlQuery &row) {
        records.append({row.value(0).toString(), row.value(1).toByteArray()});
    }));
    if (records.size() > mostEarlierChanges)
        return std::nullopt;
    QList<Event> changes;
    changes.reserve(records.size());
    for (const Record &record : std::as_const(records)) {
        Result<Event> event = store.event(record);
        SADNA_TRY(event);
        if (event->as<FileChanged>())
            changes.append(std::move(*event));
    }
    return changes;
}

// Numbers the events from 1 without gaps. A reference to one that is left out goes to the last one before it.
ConversationState foldRenumbered(QList<Event> events)
{
    QList<qint64> kept;
    const auto renumber = [&kept](qint64 &seq) { seq = std::ranges::upper_bound(kept, seq) - kept.begin(); };
    for (Event &event : events) {
        kept.append(event.seq);
        event.seq = kept.size();
        if (auto *rewound = std::get_if<Rewound>(&event.payload))
            renumber(rewound->toSeq);
        else if (auto *changed = std::get_if<FileChanged>(&event.payload))
            std::ranges::for_each(changed->takesBack, renumber);
    }
    ConversationState state;
    state.applyAll(std::move(events));
    return state;
}

} // namespace

qsizetype Excerpt::stepIn(const ConversationState &whole, qsizetype index) const
{
    const qint64 firstSeq = state.steps().first().firstSeq + seqOffset;
    return std::ranges::lower_bound(whole.steps(), firstSeq, {}, &Step::firstSeq) - whole.steps().begin() + index;
}

Result<std::optional<Excerpt>> readExcerpt(Store &store, const QString &id)
{
    const Result<ConversationInfo> info = store.conversation(id);
    SADNA_TRY(info);
    if (info->lastSeq < fewestEvents)
        return std::nullopt;
    const Result<QList<Event>> last = store.events(id, info->lastSeq - lastEvents);
    SADNA_TRY(last);
    if (last->isEmpty()) // it has just been deleted
        return std::nullopt;
    const QList<Event> turns = last->sliced(firstTurnOf(*last));
    const qint64 firstSeq = turns.isEmpty() ? last->last().seq + 1 : turns.first().seq;
    Result<std::optional<QList<Event>>> changes = changesBefore(store, id, firstSeq);
    SADNA_TRY(changes);

    QList<Event> events = std::move(*changes).value_or(QList<Event>());
    for (const Payload &opening : {Payload(runBefore(turns)), Payload(ConversationStarted{info->project})})
        events.prepend({.seq = 1, .timeMs = info->createdMs, .payload = opening});
    events += turns;
    Excerpt excerpt{.state = foldRenumbered(std::move(events)),
                    .hasAllChanges = changes->has_value(),
                    .spending = info->spending,
                    .work = info->work};
    excerpt.seqOffset = last->last().seq - excerpt.state.lastSeq();
    return excerpt;
}

} // namespace sadna
