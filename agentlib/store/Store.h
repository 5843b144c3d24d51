// The SQLite database that holds every conversation. An instance belongs to the thread that opened it.
#pragma once

#include "agentlib/core/Event.h"
#include "agentlib/core/Locations.h"

#include <memory>

namespace sadna {

class Database;

struct ConversationInfo {
    QString id;
    QString project;
    QString title;
    qint64 createdMs = 0;
    qint64 updatedMs = 0;
    qint64 lastSeq = 0;
    Spending spending;

    bool operator==(const ConversationInfo &) const = default;
};

class Store
{
public:
    static Result<std::unique_ptr<Store>> open(const QString &folder = dataFolder());
    ~Store();

    // The most recently used first.
    Result<QList<ConversationInfo>> conversations();

    // Takes an id, or a start of one that only one conversation has.
    Result<ConversationInfo> conversation(const QString &id);

    Result<QList<Event>> events(const QString &id, qint64 afterSeq = 0);

    // The sum of the ledger entries of all conversations from that time on.
    Result<Spending> spendingSince(qint64 timeMs);

    // Returns the content's hash.
    Result<QString> putBlob(const QByteArray &content);
    Result<QByteArray> blob(const QString &hash);

    // Whether some process is writing the conversation now.
    bool isBeingWritten(const QString &id) const;

private:
    friend class ConversationWriter;
    Store(QString folder, std::unique_ptr<Database> database);
    QString lockPath(const QString &id) const;

    QString m_folder;
    std::unique_ptr<Database> m_database;
};

} // namespace sadna
