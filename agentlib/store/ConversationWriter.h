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

    // All or nothing. `blobs` are contents that the events name by hash.
    Result<QList<Event>> append(QList<Payload> payloads,
                                Database::Durability durability = Database::Durability::Committed,
                                const QByteArrayList &blobs = {});

private:
    ConversationWriter(Store &store, QString id, WriterLock lock, ConversationState state);
    Result<> insert(Event &event, const QString &previousHash);
    Result<> addToLedger(const Event &event, const Charge &charge);
    Result<> noteBlobUse(const QString &hash);

    Store &m_store;
    Database &m_database;
    QString m_id;
    qint64 m_key = 0;
    WriterLock m_lock;
    ConversationState m_state;
    QString m_requestedModel;
};

// The results that calls still open get when their run ends. Nothing is run again unasked.
QList<Payload> interruptOpenCalls(const ConversationState &state);

} // namespace sadna
