// The SQLite database that holds every conversation. An instance belongs to the thread that opened it.
#pragma once

#include "agentlib/core/Locations.h"
#include "agentlib/core/Names.h"
#include "agentlib/core/WorkClock.h"

#include <QHash>

#include <functional>
#include <memory>

namespace sadna {

class Database;

// How a conversation's last run stands.
enum class Activity { Idle, Running, Waiting, Failed, Interrupted };

template <>
inline constexpr std::array enumNames<Activity> = {"idle", "running", "waiting", "failed", "interrupted"};

struct ConversationInfo {
    QString id;
    QString project;
    QString title;
    qint64 createdMs = 0;
    qint64 updatedMs = 0;
    qint64 lastSeq = 0;
    Spending spending;
    std::optional<WorkTotals> work; // see StoredTotals
    bool pinned = false;
    bool archived = false;
    QString routine;                    // the name of the routine that ran it, if one did
    Activity activity = Activity::Idle; // a run whose process has gone is Interrupted

    bool isRunning() const { return activity == Activity::Running || activity == Activity::Waiting; }

    bool operator==(const ConversationInfo &) const = default;
};

// An event as it is stored and hashed.
struct Record {
    QString hash;
    QByteArray body;
};

// Blobs by their hash.
using Contents = QHash<QString, QByteArray>;

inline constexpr qsizetype longestTitle = 200;

class Store
{
public:
    static Result<std::unique_ptr<Store>> open(const QString &folder = dataFolder());
    ~Store();

    // The most recently used first.
    Result<QList<ConversationInfo>> conversations();

    // Takes an id, or a start of one that only one conversation has.
    Result<ConversationInfo> conversation(const QString &id);

    // Fails, naming the event, if one is missing or does not match its hash.
    Result<QList<Event>> events(const QString &id, qint64 afterSeq = 0);
    Result<QList<Record>> records(const QString &id, qint64 afterSeq = 0);
    // Fails if it does not match its hash.
    Result<Event> event(const Record &record);

    // These are no part of the log, so they work while the conversation runs. They take a whole id.
    Result<> rename(const QString &id, const QString &title);
    Result<> setPinned(const QString &id, bool pinned);
    Result<> setArchived(const QString &id, bool archived);
    Result<> setRoutine(const QString &id, const QString &name);

    // What was typed and not sent. `place` is a whole id or, for a conversation that has not begun, its project.
    Result<QString> draft(const QString &place);
    Result<> setDraft(const QString &place, const QString &text);

    // The sum of the ledger entries of all conversations from that time on.
    Result<Spending> spendingSince(qint64 timeMs);

    // Returns the content's hash.
    Result<QString> putBlob(const QByteArray &content);
    Result<QByteArray> blob(const QString &hash);

    // For as long as they live, blob() finds these too, though they are never stored.
    void borrow(const std::shared_ptr<const Contents> &contents);

    // Whether some process is writing the conversation now.
    bool isBeingWritten(const QString &id) const;

    // For the other files of this folder.
    Database &database() { return *m_database; }
    QString lockPath(const QString &id) const;

private:
    Store(QString folder, std::unique_ptr<Database> database);
    Result<QList<ConversationInfo>> startingWith(const QString &prefix);
    Result<> update(const char *sql, const QVariant &value, const QString &id);

    QString m_folder;
    std::unique_ptr<Database> m_database;
    QList<std::weak_ptr<const Contents>> m_borrowed;
};

} // namespace sadna
