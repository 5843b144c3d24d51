// The right to append to one conversation, for as long as this object lives.
#pragma once

#include "agentlib/core/ConversationState.h"
#include "agentlib/store/Database.h"
#include "agentlib/store/Store.h"
#include "agentlib/store/WriterLock.h"

namespace sadna {

QString newConversationId();

class ConversationWriter
{
public:
    // Takes the lock, reads what follows `known`, and closes whatever a crash left open.
    // An id that is not stored yet is created by its first event, ConversationStarted.
    static Result<std::unique_ptr<ConversationWriter>> open(Store &store, const QString &id,
                                                            ConversationState known = {});

    const ConversationState &state() const { return m_state; }
    Store &store() { return m_store; }
    void forgetCompacted() { m_state.forgetCompacted(); }
    // Goes on with another fold of the same events, which saves copying one that is shared.
    void replaceState(ConversationState same) { m_state = std::move(same); }

    // All or nothing. `blobs` are contents that the events name by hash.
    Result<QList<Event>> append(QList<Payload> payloads,
                                Database::Durability durability = Database::Durability::Committed,
                                const QByteArrayList &blobs = {}, const QString &line = {});

    // For a fork or an import: the events keep their times, and cost nothing, since nothing is asked of a model.
    Result<QList<Event>> appendHistory(QList<Event> events);

private:
    ConversationWriter(Store &store, QString id, WriterLock lock, ConversationState state);
    Result<> closeAfterCrash();
    Result<QList<Event>> commit(QList<Event> events, Database::Durability durability, const QByteArrayList &blobs);
    Result<> insertAll(QList<Event> &events);
    Result<> insert(Event &event, const QString &previousHash);
    Result<> addToLedger(const QList<Event> &events);
    QList<Event> applied(QList<Event> events);
    Result<> keep(const QByteArrayList &blobs);
    Result<> noteBlobUse(const QString &hash);

    Store &m_store;
    Database &m_database;
    QString m_id;
    qint64 m_key = 0;
    WriterLock m_lock;
    ConversationState m_state;
    QString m_project;
};

// The results that calls still open get when their run ends. Nothing is run again unasked.
QList<Payload> interruptOpenCalls(const ConversationState &state, const QString &line = {});

} // namespace sadna
