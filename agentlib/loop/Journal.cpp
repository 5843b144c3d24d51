#include "agentlib/loop/Journal.h"

#include <QThread>

namespace sadna {

RunMemory RunMemory::of(const ConversationState &known)
{
    RunMemory memory{.history = History(known)};
    memory.state.applyAll(known.events());
    return memory;
}

Journal::Journal(ConversationWriter &writer, const RunObserver &observer, RunMemory last)
    : m_root(*this), m_writer(writer), m_observer(observer), m_store(writer.store())
{
    if (last.state.lastSeq() == writer.state().lastSeq()) {
        writer.replaceState(std::move(last.state));
        m_history = std::move(last.history);
        m_encodedTurns = std::move(last.encodedTurns);
    } else {
        m_history = History(writer.state());
    }
    writer.forgetCompacted();
}

Journal::Journal(Journal &parent, QString line, History start, Store *store)
    : m_root(parent.m_root), m_writer(parent.m_writer), m_observer(parent.m_observer),
      m_store(store ? *store : parent.m_store), m_line(std::move(line)), m_history(std::move(start)),
      m_redactor(parent.m_redactor)
{
}

Result<> Journal::append(QList<Payload> payloads, Database::Durability durability, const QByteArrayList &blobs)
{
    if (payloads.isEmpty())
        return {};
    for (Payload &payload : payloads)
        m_redactor.redact(payload);
    Result<QList<Event>> events;
    onRunThread([&](ConversationWriter &writer) {
        events = writer.append(std::move(payloads), durability, blobs, m_line);
        if (!events)
            return;
        m_root.m_unloggedCallIds.removeIf([&](const QString &id) { return writer.state().call(id) != nullptr; });
        m_observer.onEvents(*events);
    });
    SADNA_TRY(events);
    m_lastSeq = events->constLast().seq;
    for (const Event &logged : std::as_const(*events)) {
        const Event own{m_sideState.lastSeq() + 1, logged.timeMs, logged.payload};
        m_history.apply(own);
        if (!m_line.isEmpty())
            m_sideState.apply(own);
        if (own.as<Compacted>() && m_line.isEmpty())
            m_writer.forgetCompacted();
    }
    return {};
}

QStringList Journal::grants()
{
    QStringList grants;
    onRunThread([&](const ConversationWriter &writer) { grants = writer.state().grants(); });
    return grants;
}

bool Journal::claimCallId(const QString &id)
{
    bool isFree = false;
    onRunThread([&](const ConversationWriter &writer) {
        isFree = !writer.state().mayHaveHadCall(id) && !m_root.m_unloggedCallIds.contains(id);
        m_root.m_unloggedCallIds.insert(id);
    });
    return isFree;
}

void Journal::showDelta(const Delta &delta) const
{
    if (m_line.isEmpty())
        m_observer.onDelta(delta);
}

void Journal::showOutput(const QString &callId, const QString &recentOutput)
{
    onRunThread([&](const ConversationWriter &) { m_observer.onOutput(callId, recentOutput); });
}

void Journal::onRunThread(const std::function<void(ConversationWriter &)> &work)
{
    if (QThread::currentThread() == m_root.m_thread.thread())
        work(m_writer);
    else
        QMetaObject::invokeMethod(&m_root.m_thread, [&] { work(m_writer); }, Qt::BlockingQueuedConnection);
}

} // namespace sadna
