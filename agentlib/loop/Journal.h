// The one door through which a run's events go: redacted, committed, folded, and only then shown.
#pragma once

#include "agentlib/core/Redactor.h"
#include "agentlib/loop/RunObserver.h"
#include "agentlib/providers/Provider.h"
#include "agentlib/store/ConversationWriter.h"

#include <QObject>
#include <QSet>

namespace sadna {

// What a run has worked out from the log. The next one starts from it, and so costs no more as the log grows.
struct RunMemory {
    ConversationState state;
    History history;
    EncodedTurns encodedTurns;

    // It shares no list with `known`, so neither has to be copied when the log grows.
    static RunMemory of(const ConversationState &known);
};

class Journal
{
public:
    // Of the conversation's own line. It makes use of `last` unless something has been logged since.
    Journal(ConversationWriter &writer, const RunObserver &observer, RunMemory last = {});
    // Of a side line, which sees only `start` and its own events. It may live on another thread, while the run's
    // thread waits for it; if it runs tools there, it needs that thread's `store`.
    Journal(Journal &parent, QString line, History start = {}, Store *store = nullptr);

    const QString &line() const { return m_line; }
    const ConversationState &state() const { return m_line.isEmpty() ? m_writer.state() : m_sideState; }
    const History &history() const { return m_history; }
    EncodedTurns &encodedTurns() { return m_encodedTurns; }
    RunMemory memory() const { return {state(), m_history, m_encodedTurns}; }
    Store &store() { return m_store; }
    Redactor &redactor() { return m_redactor; }

    Result<> append(QList<Payload> payloads, Database::Durability durability = Database::Durability::Committed,
                    const QByteArrayList &blobs = {});
    // Of the event that was last appended here, in the whole log.
    qint64 lastSeq() const { return m_lastSeq; }

    // Shared by all lines:
    QStringList grants();
    // False if some call has this id already.
    bool claimCallId(const QString &id);

    void showDelta(const Delta &delta) const;
    void showOutput(const QString &callId, const QString &recentOutput);

    // Does `work` on the run's thread and waits for it.
    void onRunThread(const std::function<void(ConversationWriter &)> &work);

private:
    Journal &m_root;
    ConversationWriter &m_writer;
    const RunObserver &m_observer;
    Store &m_store;
    const QString m_line;
    ConversationState m_sideState;
    History m_history;
    EncodedTurns m_encodedTurns;
    Redactor m_redactor;
    qint64 m_lastSeq = 0;
    QSet<QString> m_unloggedCallIds;
    QObject m_thread;
};

} // namespace sadna
