#include "agentlib/store/ConversationWriter.h"

#include "agentlib/core/Hash.h"
#include "agentlib/store/EventCodec.h"
#include "agentlib/store/Ledger.h"
#include "agentlib/store/Search.h"

#include <QDateTime>
#include <QUuid>

#include <ranges>

namespace sadna {
namespace {

auto *chargeOf(auto &event)
{
    if (auto *reply = std::get_if<Reply>(&event.payload))
        return &reply->charge;
    auto *failed = std::get_if<RequestFailed>(&event.payload);
    return failed ? &failed->charge : nullptr;
}

ToolFinished interruption(const Step &call)
{
    const bool started = call.time.startMs != 0;
    return {.callId = call.callId,
            .status = ToolStatus::Interrupted,
            .text = started ? u"This call was interrupted, effects unknown. Check what it did before you repeat it."_s
                            : u"This call was interrupted before it started, so it had no effect."_s,
            .summary = started ? Tr::tr("interrupted, effects unknown") : Tr::tr("not run")};
}

// Empty if it stays as the last run left it. The clock has taken the events in.
std::optional<Activity> activityAfter(const QList<Event> &events, const WorkClock &clock)
{
    if (clock.isRunOpen())
        return clock.isWaiting() ? Activity::Waiting : Activity::Running;
    for (const Event &event : events | std::views::reverse) {
        const auto *end = event.line.isEmpty() ? event.as<RunEnded>() : nullptr;
        if (!end)
            continue;
        if (end->outcome == Outcome::Completed || end->outcome == Outcome::Stopped)
            return Activity::Idle;
        return end->outcome == Outcome::Crashed ? Activity::Interrupted : Activity::Failed;
    }
    return std::nullopt;
}

} // namespace

QString newConversationId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

QList<Payload> interruptOpenCalls(const ConversationState &state, const QString &line)
{
    QList<Payload> results;
    for (const qsizetype index : state.openSteps()) {
        if (const Step &step = state.steps()[index]; step.kind == Step::Kind::Call && step.line == line)
            results.append(interruption(step));
    }
    return results;
}

ConversationWriter::ConversationWriter(Store &store, QString id, WriterLock lock, ConversationState state)
    : m_store(store), m_database(store.database()), m_id(std::move(id)), m_lock(std::move(lock)),
      m_state(std::move(state)), m_project(m_state.project())
{
}

Result<std::unique_ptr<ConversationWriter>> ConversationWriter::open(Store &store, const QString &id,
                                                                     ConversationState known)
{
    Result<WriterLock> lock = WriterLock::acquire(store.lockPath(id));
    SADNA_TRY(lock);
    const Result<QVariant> key = store.database().value("SELECT key FROM conversations WHERE id = ?", {id});
    SADNA_TRY(key);
    if (!key->isValid() && !known.events().isEmpty())
        return fail(Tr::tr("This conversation has been deleted. Start a new one."), ErrorKind::Usage);
    Result<QList<Event>> newer = store.events(id, known.lastSeq());
    SADNA_TRY(newer);
    known.applyAll(std::move(*newer));

    std::unique_ptr<ConversationWriter> writer(new ConversationWriter(store, id, std::move(*lock), std::move(known)));
    writer->m_key = key->toLongLong();
    if (writer->m_state.isRunOpen() || !writer->m_state.openSteps().isEmpty())
        SADNA_TRY(writer->closeAfterCrash());
    return writer;
}

Result<> ConversationWriter::closeAfterCrash()
{
    const RequestFailed cutOff{.error = {Tr::tr("The request was cut off, and its cost is unknown.")}};
    QList<Event> closing;
    for (const qsizetype index : m_state.openSteps()) {
        const Step &step = m_state.steps()[index];
        closing.append(Event{.payload = step.kind == Step::Kind::Call ? Payload(interruption(step)) : Payload(cutOff),
                             .line = step.line});
    }
    // A call that started a side line ends after that line's steps, which all began later.
    std::ranges::reverse(closing);
    const Error crash{Tr::tr("Sadna was closed while this was running. Continue to carry on from here.")};
    if (m_state.isRunOpen())
        closing.append(Event{.payload = RunEnded{Outcome::Crashed, crash}});
    SADNA_TRY(commit(closing, Database::Durability::Committed, {}));
    return {};
}

Result<QList<Event>> ConversationWriter::append(QList<Payload> payloads, Database::Durability durability,
                                                const QByteArrayList &blobs, const QString &line)
{
    QList<Event> events;
    for (Payload &payload : payloads)
        events.append(Event{.payload = std::move(payload), .line = line});
    return commit(std::move(events), durability, blobs);
}

Result<QList<Event>> ConversationWriter::commit(QList<Event> events, Database::Durability durability,
                                                const QByteArrayList &blobs)
{
    const auto write = [&]() -> Result<> {
        const qint64 now = QDateTime::currentMSecsSinceEpoch();
        for (Event &event : events)
            event.timeMs = now;
        SADNA_TRY(insertAll(events));
        SADNA_TRY(keep(blobs));
        return addToLedger(events);
    };
    SADNA_TRY(m_database.transaction(write, durability));
    return applied(std::move(events));
}

Result<QList<Event>> ConversationWriter::appendHistory(QList<Event> events)
{
    for (Event &event : events) {
        if (Charge *charge = chargeOf(event))
            *charge = {.cost = Money()};
    }
    SADNA_TRY(m_database.transaction([&] { return insertAll(events); }));
    return applied(std::move(events));
}

QList<Event> ConversationWriter::applied(QList<Event> events)
{
    m_state.applyAll(events);
    return events;
}

Result<> ConversationWriter::insertAll(QList<Event> &events)
{
    qint64 seq = m_state.lastSeq();
    QString previousHash = seq > 0 ? m_state.events().last().hash : QString();
    Spending spending = m_state.spending();
    WorkClock clock = m_state.clock();
    QString title;
    for (Event &event : events) {
        event.seq = ++seq;
        SADNA_TRY(insert(event, previousHash));
        previousHash = event.hash;
        clock.apply(event);

        if (const Charge *charge = chargeOf(event))
            spending += *charge;
        if (const auto *prompt = event.as<Prompt>(); prompt && event.line.isEmpty() && title.isEmpty())
            title = titleFromPrompt(prompt->text);
    }
    // A conversation that is taken up again is no longer archived.
    const bool isResumed = std::ranges::any_of(events, [](const Event &event) { return event.as<RunStarted>(); });
    const std::optional<Activity> activity = activityAfter(events, clock);
    return m_database.run(
        "UPDATE conversations SET title = coalesce(nullif(title, ''), ?), updated = ?, last_seq = ?,"
        " spending = ?, activity = coalesce(?, activity), archived = archived AND NOT ? WHERE key = ?",
        {title, QDateTime::currentMSecsSinceEpoch(), seq, encodeTotals({spending, clock.totals()}),
         activity ? nameOf(*activity) : QVariant(), isResumed, m_key});
}

Result<> ConversationWriter::insert(Event &event, const QString &previousHash)
{
    if (event.seq == 1) {
        const auto *started = event.as<ConversationStarted>();
        if (!started)
            return fail(Tr::tr("This conversation has not begun. Send a prompt first."), ErrorKind::Usage);
        m_project = started->project;
        const Result<QVariant> key = m_database.value(
            "INSERT INTO conversations (id, project, created, updated, last_seq) VALUES (?, ?, ?, 0, 0) RETURNING key",
            {m_id, m_project, event.timeMs});
        SADNA_TRY(key);
        m_key = key->toLongLong();
    }
    for (const QString &hash : fileBlobs(event.payload))
        SADNA_TRY(noteBlobUse(hash));
    SADNA_TRY(addPassages(m_database, m_key, event));

    QByteArrayList longTexts;
    const QByteArray body = encodeEvent(event, previousHash, [&](const QByteArray &text) {
        longTexts.append(text);
        return sha256(text);
    });
    SADNA_TRY(keep(longTexts));
    event.hash = sha256(body);
    return m_database.run("INSERT INTO events VALUES (?, ?, ?, ?)", {m_key, event.seq, event.hash, body});
}

Result<> ConversationWriter::addToLedger(const QList<Event> &events)
{
    QHash<QString, QString> modelOfLine;
    for (const qsizetype index : m_state.openSteps()) {
        if (const Step &step = m_state.steps()[index]; step.kind == Step::Kind::Request)
            modelOfLine.insert(step.line, step.model);
    }
    for (const Event &event : events) {
        if (const auto *request = event.as<RequestStarted>())
            modelOfLine.insert(event.line, request->model);
        else if (const Charge *charge = chargeOf(event))
            SADNA_TRY(addLedgerEntry(
                m_database, {event.timeMs, m_key, event.seq, m_project, modelOfLine.value(event.line), *charge}));
    }
    return {};
}

Result<> ConversationWriter::keep(const QByteArrayList &blobs)
{
    for (const QByteArray &blob : blobs) {
        const Result<QString> hash = m_store.putBlob(blob);
        SADNA_TRY(hash);
        SADNA_TRY(noteBlobUse(*hash));
    }
    return {};
}

Result<> ConversationWriter::noteBlobUse(const QString &hash)
{
    return m_database.run("INSERT OR IGNORE INTO blob_uses VALUES (?, ?)", {hash, m_key});
}

} // namespace sadna
