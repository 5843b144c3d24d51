#include "agentlib/audit/Trail.h"

#include "agentlib/store/EventCodec.h"

namespace sadna {
namespace {

std::unexpected<Error> unexportable(qint64 seq, const Error &cause)
{
    return fail(Tr::tr("Cannot export event %1: %2.").arg(seq).arg(cause.message), ErrorKind::Storage);
}

} // namespace

Result<QByteArray> Trail::content(const QString &hash) const
{
    if (!contents.contains(hash))
        return fail(Tr::tr("its content %1 is missing").arg(hash));
    return contents.value(hash);
}

Result<Trail> loadTrail(Store &store, const ConversationInfo &info)
{
    const Result<QList<Record>> records = store.records(info.id);
    SADNA_TRY(records);
    Trail trail{.id = info.id, .title = info.title, .records = *records};
    const BlobReader carry = [&](const QString &hash) {
        const Result<QByteArray> content = trail.contents.contains(hash) ? trail.content(hash) : store.blob(hash);
        if (content)
            trail.contents.insert(hash, *content);
        return content;
    };
    for (qsizetype index = 0; index < records->size(); ++index) {
        // Long texts and file versions are both named by this key. Most events have neither.
        if (!records->at(index).body.contains("\"blob\""))
            continue;
        const Result<Event> event = decodeEvent(records->at(index).body, carry);
        if (!event)
            return unexportable(index + 1, event.error());
        for (const QString &hash : fileBlobs(event->payload))
            SADNA_TRY(carry(hash));
    }
    return trail;
}

Result<ConversationState> foldTrail(const Trail &trail)
{
    ConversationState state;
    for (const Record &record : trail.records) {
        Result<Event> event = decodeEvent(record.body, [&](const QString &hash) { return trail.content(hash); });
        if (!event)
            return unexportable(state.events().size() + 1, event.error());
        event->seq = state.events().size() + 1; // a store with a gap can still be exported, to be examined
        event->hash = record.hash;
        state.apply(*event);
    }
    return state;
}

QString whatAChainLeavesOut()
{
    return Tr::tr("The title and the id are not covered.");
}

QString whatAChainProves()
{
    return Tr::tr("Whoever can edit a trail can also compute its chain anew. It is proven unchanged only if its head "
                  "hash equals one that was kept elsewhere. No chain shows who wrote the events or that they are true, "
                  "and the title and id are not covered.");
}

QString redactionNotice()
{
    return Tr::tr("Known secrets were taken out of this export, so it has a chain and a head of its own.");
}

} // namespace sadna
