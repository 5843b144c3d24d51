#include "agentlib/store/ConversationWriter.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/store/EventCodec.h"

#include <QDateTime>
#include <QUuid>

#include <ranges>

namespace sadna {
namespace {

const Charge *chargeOf(const Event &event)
{
    if (const auto *reply = event.as<Reply>())
        return &reply->charge;
    const auto *failed = event.as<RequestFailed>();
    return failed ? &failed->charge : nullptr;
}

QList<Payload> closeAfterCrash(const ConversationState &state)
{
    const Error crash{Tr::tr("Sadna was closed while this was running. Continue to carry on from here.")};
    QList<Payload> closing = interruptOpenCalls(state);
    if (!state.steps().isEmpty() && state.steps().last().kind == Step::Kind::Request && state.steps().last().isOpen())
        closing.append(RequestFailed{.error = {Tr::tr("The request was cut off, and its cost is unknown.")}});
    closing.append(RunEnded{Outcome::Crashed, crash});
    return closing;
}

} // namespace

QString newConversationId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QList<Payload> interruptOpenCalls(const ConversationState &state)
{
    QList<Payload> results;
    for (const Step &step : state.steps() | std::views::reverse) {
        if (step.kind != Step::Kind::Call)
            break;
        if (!step.isOpen())
            continue;
        const bool started = step.time.startMs != 0;
        results.prepend(ToolFinished{
            .callId = step.callId,
            .status = ToolStatus::Interrupted,
            .text = started ? u"This call was interrupted, effects unknown. Check what it did before you repeat it."_s
                            : u"This call was interrupted before it started, so it had no effect."_s,
            .summary = started ? Tr::tr("interrupted, effects unknown") : Tr::tr("not run")});
    }
    return results;
}

ConversationWriter::ConversationWriter(Store &store, QString id, WriterLock lock, ConversationState state)
    : m_store(store), m_database(*store.m_database), m_id(std::move(id)), m_lock(std::move(lock)),
      m_state(std::move(state))
{
}

Result<std::unique_ptr<ConversationWriter>> ConversationWriter::open(Store &store, const QString &id,
                                                                     ConversationState known)
{
    Result<WriterLock> lock = WriterLock::acquire(store.lockPath(id));
    SADNA_TRY(lock);
    const Result<QVariant> key = store.m_database->value("SELECT key FROM conversations WHERE id = ?", {id});
    SADNA_TRY(key);
    if (!key->isValid() && !known.events().isEmpty())
        return fail(Tr::tr("This conversation has been deleted. Start a new one."), ErrorKind::Usage);
    const Result<QList<Event>> newer = store.events(id, known.events().size());
    SADNA_TRY(newer);
    for (const Event &event : *newer)
        known.apply(event);

    std::unique_ptr<ConversationWriter> writer(new ConversationWriter(store, id, std::move(*lock), std::move(known)));
    writer->m_key = key->toLongLong();
    if (const ConversationState &state = writer->m_state; state.isRunOpen()) {
        writer->m_requestedModel = state.steps().isEmpty() ? QString() : state.steps().last().model;
        SADNA_TRY(writer->append(closeAfterCrash(state)));
    }
    return writer;
}

Result<QList<Event>> ConversationWriter::append(QList<Payload> payloads, Database::Durability durability,
                                                const QByteArrayList &blobs)
{
    QList<Event> events;
    const auto write = [&]() -> Result<> {
        for (const QByteArray &blob : blobs)
            SADNA_TRY(m_store.putBlob(blob));
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        qint64 seq = m_state.events().size();
        QString previousHash = seq > 0 ? m_state.events().last().hash : QString();
        Spending spending = m_state.spending();
        QString title = m_state.title();
        for (Payload &payload : payloads) {
            Event &event = events.emplace_back(Event{++seq, now, std::move(payload)});
            SADNA_TRY(insert(event, previousHash));
            previousHash = event.hash;
            if (const Charge *charge = chargeOf(event)) {
                spending += *charge;
                SADNA_TRY(addToLedger(event, *charge));
            }
            if (const auto *prompt = event.as<Prompt>(); prompt && title.isEmpty())
                title = titleFromPrompt(prompt->text);
        }
        return m_database.run(
            "UPDATE conversations SET title = ?, updated = ?, last_seq = ?, spending = ? WHERE key = ?",
            {title, now, seq, compactJson(spendingJson(spending)), m_key});
    };
    SADNA_TRY(m_database.transaction(write, durability));
    for (const Event &event : std::as_const(events))
        m_state.apply(event);
    return events;
}

Result<> ConversationWriter::insert(Event &event, const QString &previousHash)
{
    if (const auto *started = event.as<ConversationStarted>()) {
        const Result<QVariant> key = m_database.value(
            "INSERT INTO conversations (id, project, created, updated, last_seq) VALUES (?, ?, ?, 0, 0) RETURNING key",
            {m_id, started->project, event.timeMs});
        SADNA_TRY(key);
        m_key = key->toLongLong();
    } else if (const auto *request = event.as<RequestStarted>()) {
        m_requestedModel = request->model;
    } else if (const auto *changed = event.as<FileChanged>()) {
        for (const auto &version : {changed->before, changed->after}) {
            if (version)
                SADNA_TRY(noteBlobUse(version->blob));
        }
    }

    QByteArrayList longTexts;
    const QByteArray body = encodeEvent(event, previousHash, [&](const QByteArray &text) {
        longTexts.append(text);
        return sha256(text);
    });
    for (const QByteArray &text : std::as_const(longTexts)) {
        const Result<QString> hash = m_store.putBlob(text);
        SADNA_TRY(hash);
        SADNA_TRY(noteBlobUse(*hash));
    }
    event.hash = sha256(body);
    return m_database.run("INSERT INTO events VALUES (?, ?, ?, ?)", {m_key, event.seq, event.hash, body});
}

Result<> ConversationWriter::addToLedger(const Event &event, const Charge &charge)
{
    const Usage &usage = charge.usage;
    return m_database.run("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                          {event.timeMs, m_key, event.seq, m_requestedModel, usage.input, usage.output, usage.thinking,
                           usage.cacheRead, usage.cacheWrite5m, usage.cacheWrite1h,
                           charge.cost ? QVariant(charge.cost->picoUsd) : QVariant(), charge.cacheSaving.picoUsd,
                           charge.partial});
}

Result<> ConversationWriter::noteBlobUse(const QString &hash)
{
    return m_database.run("INSERT OR IGNORE INTO blob_uses VALUES (?, ?)", {hash, m_key});
}

} // namespace sadna
