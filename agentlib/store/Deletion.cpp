#include "agentlib/store/Deletion.h"

#include "agentlib/store/Database.h"
#include "agentlib/store/Search.h"
#include "agentlib/store/WriterLock.h"

#include <QFileInfo>

namespace sadna {
namespace {

Result<> deleteRows(Database &database, const QString &id)
{
    const Result<QVariant> key = database.value("DELETE FROM conversations WHERE id = ? RETURNING key", {id});
    SADNA_TRY(key);
    SADNA_TRY(database.run("DELETE FROM events WHERE conversation = ?", {*key}));
    SADNA_TRY(database.run("DELETE FROM drafts WHERE place = ?", {id}));
    SADNA_TRY(removePassages(database, key->toLongLong()));

    SADNA_TRY(database.run("DELETE FROM blobs WHERE hash IN (SELECT hash FROM blob_uses GROUP BY hash"
                           " HAVING count(*) = 1 AND max(conversation) = ?)",
                           {*key}));
    return database.run("DELETE FROM blob_uses WHERE conversation = ?", {*key});
}

// Deleted rows are overwritten, but the write-ahead log still has them, and a page that SQLite once rearranged can
// keep a scrap. Rebuilding the file removes those too; it locks out running conversations, so it must be brief.
Result<> scrub(Database &database)
{
    constexpr qint64 largestRebuilt = 256 * 1024 * 1024;
    if (QFileInfo(database.path()).size() <= largestRebuilt)
        SADNA_TRY(database.run("VACUUM"));
    const Result<QVariant> wasBlocked = database.value("PRAGMA wal_checkpoint(TRUNCATE)");
    SADNA_TRY(wasBlocked);
    if (wasBlocked->toBool())
        return fail(Tr::tr("Another program is reading the store."));
    return {};
}

} // namespace

Result<> deleteConversation(Store &store, const QString &id)
{
    const Result<ConversationInfo> info = store.conversation(id);
    SADNA_TRY(info);
    const Result<WriterLock> lock = WriterLock::acquire(store.lockPath(info->id));
    if (!lock && lock.error().kind == ErrorKind::Busy)
        return fail(Tr::tr("“%1” is running. Stop it before you delete it.").arg(info->title), ErrorKind::Busy);
    SADNA_TRY(lock);
    SADNA_TRY(store.database().transaction([&] { return deleteRows(store.database(), info->id); }));
    QFile::remove(store.lockPath(info->id));
    if (const Result<> scrubbed = scrub(store.database()); !scrubbed)
        return fail(Tr::tr("The conversation is deleted, but traces of it may be left in the file. %1")
                        .arg(scrubbed.error().message),
                    ErrorKind::Storage);
    return {};
}

} // namespace sadna
