#include "agentlib/store/Deletion.h"

#include "agentlib/store/Database.h"
#include "agentlib/store/DraftMedia.h"
#include "agentlib/store/Search.h"
#include "agentlib/store/WriterLock.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThread>

namespace sadna {
namespace {

Result<> deleteRows(Store &store, const QString &id)
{
    Database &database = store.database();
    const Result<QVariant> key = database.value("DELETE FROM conversations WHERE id = ? RETURNING key", {id});
    SADNA_TRY(key);
    SADNA_TRY(database.run("DELETE FROM events WHERE conversation = ?", {*key}));
    SADNA_TRY(store.setDraft(id, {}));
    SADNA_TRY(setDraftMedia(store, id, {}));
    SADNA_TRY(removePassages(database, key->toLongLong()));

    SADNA_TRY(database.run("DELETE FROM blobs WHERE hash IN (SELECT hash FROM blob_uses GROUP BY hash"
                           " HAVING count(*) = 1 AND max(conversation) = ?)",
                           {*key}));
    return database.run("DELETE FROM blob_uses WHERE conversation = ?", {*key});
}

// Under the write lock, so that no conversation begins in the project meanwhile. Renaming keeps that brief.
Result<> dropUnusedSnapshots(Database &database, const QString &project)
{
    const QString snapshots = snapshotFolder(project);
    const QString doomed = snapshots + ".deleted"_L1;
    QDir(doomed).removeRecursively();
    bool isUsed = false;
    SADNA_TRY(database.transaction([&]() -> Result<> {
        SADNA_TRY(database.run("SELECT DISTINCT project FROM conversations", {}, [&](const QSqlQuery &row) {
            isUsed |= snapshotFolder(row.value(0).toString()) == snapshots;
        }));
        if (!isUsed)
            QDir().rename(snapshots, doomed);
        return {};
    }));
    if (!QDir(doomed).removeRecursively() || (!isUsed && QFileInfo::exists(snapshots)))
        return fail(Tr::tr("Cannot remove the snapshots in %1.").arg(snapshots));
    return {};
}

// SQLite waits for readers and writers here, but not for another connection's checkpoint.
Result<> emptyWriteAheadLog(Database &database)
{
    for (const QDeadlineTimer patience(5000); !patience.hasExpired(); QThread::msleep(10)) {
        const Result<QVariant> wasBlocked = database.value("PRAGMA wal_checkpoint(TRUNCATE)");
        SADNA_TRY(wasBlocked);
        if (!wasBlocked->toBool())
            return {};
    }
    return fail(Tr::tr("Another program is reading the store."));
}

// Deleted rows are overwritten, but the write-ahead log still has them, and a page that SQLite once rearranged can
// keep a scrap. Rebuilding the file removes those too; it locks out running conversations, so it must be brief.
Result<> scrub(Database &database)
{
    constexpr qint64 largestRebuilt = 256 * 1024 * 1024;
    const Result<> rebuilt = QFileInfo(database.path()).size() <= largestRebuilt ? database.run("VACUUM") : Result<>();
    // Also after a rebuild that ran out of room, and so has filled the disk with its log.
    SADNA_TRY(emptyWriteAheadLog(database));
    return rebuilt;
}

} // namespace

Result<> deleteConversation(Store &store, const QString &id)
{
    const Result<ConversationInfo> info = store.conversation(id);
    SADNA_TRY(info);
    const Result<WriterLock> lock = WriterLock::acquire(store.lockPath(info->id));
    if (!lock && lock.error().kind == ErrorKind::Busy)
        return fail(Tr::tr("The conversation “%1” is running. Stop it before you delete it.").arg(info->title),
                    ErrorKind::Busy);
    SADNA_TRY(lock);
    SADNA_TRY(store.database().transaction([&] { return deleteRows(store, info->id); }));
    QFile::remove(store.lockPath(info->id));
    for (const Result<> &cleaned : {dropUnusedSnapshots(store.database(), info->project), scrub(store.database())}) {
        if (!cleaned)
            return fail(Tr::tr("The conversation is deleted, but traces of it may be left on the disk. %1")
                            .arg(cleaned.error().message),
                        ErrorKind::Storage);
    }
    return {};
}

} // namespace sadna
