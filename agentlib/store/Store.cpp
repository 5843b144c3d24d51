#include "agentlib/store/Store.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Text.h"
#include "agentlib/store/EventCodec.h"
#include "agentlib/store/Ledger.h"
#include "agentlib/store/Schema.h"
#include "agentlib/store/WriterLock.h"

namespace sadna {
namespace {

Result<QList<ConversationInfo>> conversationRows(Database &database, const QString &prefix)
{
    QList<ConversationInfo> found;
    SADNA_TRY(database.run(
        "SELECT id, project, title, created, updated, last_seq, spending, pinned, archived, activity, routine"
        " FROM conversations WHERE id >= ? AND id < ? ORDER BY updated DESC, key DESC",
        {prefix, prefix + u'\uffff'}, [&](const QSqlQuery &row) {
            const StoredTotals totals = decodeTotals(row.value(6).toByteArray());
            found.append({.id = row.value(0).toString(),
                          .project = row.value(1).toString(),
                          .title = row.value(2).toString(),
                          .createdMs = row.value(3).toLongLong(),
                          .updatedMs = row.value(4).toLongLong(),
                          .lastSeq = row.value(5).toLongLong(),
                          .spending = totals.spending,
                          .work = totals.work,
                          .pinned = row.value(7).toBool(),
                          .archived = row.value(8).toBool(),
                          .routine = row.value(10).toString(),
                          .activity = fromName<Activity>(row.value(9).toString()).value_or(Activity::Idle)});
        }));
    return found;
}

std::unexpected<Error> noSuchConversation(const QString &id)
{
    return fail(Tr::tr("There is no conversation “%1”.").arg(id), ErrorKind::Usage);
}

} // namespace

Store::Store(QString folder, std::unique_ptr<Database> database)
    : m_folder(std::move(folder)), m_database(std::move(database))
{
}

Store::~Store() = default;

Result<std::unique_ptr<Store>> Store::open(const QString &folder)
{
    SADNA_TRY(makePrivateFolder(folder));
    SADNA_TRY(makePrivateFolder(folder + "/locks"_L1));
    Result<std::unique_ptr<Database>> database = Database::open(folder + "/sadna.db"_L1);
    SADNA_TRY(database);
    SADNA_TRY(ensureSchema(**database));
    return std::unique_ptr<Store>(new Store(folder, std::move(*database)));
}

Result<QList<ConversationInfo>> Store::startingWith(const QString &prefix)
{
    Result<QList<ConversationInfo>> found = conversationRows(*m_database, prefix);
    SADNA_TRY(found);
    for (ConversationInfo &info : *found) {
        if (!info.isRunning() || isBeingWritten(info.id))
            continue;
        // It may have ended in good order since its row was read.
        const Result<QList<ConversationInfo>> again = conversationRows(*m_database, info.id);
        SADNA_TRY(again);
        const qint64 lastSeen = info.lastSeq;
        info = again->value(0, info);
        if (info.isRunning() && info.lastSeq == lastSeen)
            info.activity = Activity::Interrupted;
    }
    return found;
}

Result<QList<ConversationInfo>> Store::conversations()
{
    return startingWith(u""_s);
}

Result<ConversationInfo> Store::conversation(const QString &id)
{
    const QString prefix = id.trimmed().toLower();
    const auto found = startingWith(prefix);
    SADNA_TRY(found);
    if (found->isEmpty() || prefix.isEmpty())
        return noSuchConversation(id);
    if (found->size() > 1)
        return fail(Tr::tr("Several conversations start with “%1”. Give more of the id.").arg(id), ErrorKind::Usage);
    return found->first();
}

Result<QList<Record>> Store::records(const QString &id, qint64 afterSeq)
{
    QList<Record> records;
    SADNA_TRY(m_database->run(
        "SELECT hash, body FROM events WHERE conversation = (SELECT key FROM conversations WHERE id = ?)"
        " AND seq > ? ORDER BY seq",
        {id, afterSeq},
        [&](const QSqlQuery &row) { records.append({row.value(0).toString(), row.value(1).toByteArray()}); }));
    return records;
}

Result<Event> Store::event(const Record &record)
{
    if (sha256(record.body) != record.hash)
        return fail(Tr::tr("it does not match its hash"), ErrorKind::Storage);
    Result<Event> event = decodeEvent(record.body, [this](const QString &hash) { return blob(hash); });
    if (event)
        event->hash = record.hash;
    return event;
}

Result<QList<Event>> Store::events(const QString &id, qint64 afterSeq)
{
    const Result<QList<Record>> stored = records(id, afterSeq);
    SADNA_TRY(stored);
    QList<Event> events;
    events.reserve(stored->size());
    const auto unreadable = [&](const QString &cause) {
        return fail(Tr::tr("Cannot read event %1 of conversation %2: %3. The store has been left as it is.")
                        .arg(QString::number(afterSeq + events.size() + 1), id, cause),
                    ErrorKind::Storage);
    };
    for (const Record &record : *stored) {
        Result<Event> next = event(record);
        if (!next)
            return unreadable(next.error().message);
        if (next->seq != afterSeq + events.size() + 1)
            return unreadable(Tr::tr("it is missing"));
        events.append(std::move(*next));
    }
    qint64 counted = afterSeq;
    qint64 found = afterSeq;
    SADNA_TRY(m_database->run(
        "SELECT last_seq, (SELECT max(seq) FROM events WHERE conversation = key) FROM conversations WHERE id = ?", {id},
        [&](const QSqlQuery &row) {
            counted = row.value(0).toLongLong();
            found = row.value(1).toLongLong();
        }));
    if (found < counted)
        return unreadable(Tr::tr("it is missing"));
    // Appending to what the caller knows would leave a gap.
    if (found < afterSeq)
        return fail(Tr::tr("The store has been replaced by an older one. Start Sadna again."), ErrorKind::Storage);
    return events;
}

Result<> Store::rename(const QString &id, const QString &title)
{
    const QString line = firstLine(title.simplified(), longestTitle);
    if (line.isEmpty())
        return fail(Tr::tr("A title cannot be empty."), ErrorKind::Usage);
    return update("UPDATE conversations SET title = ? WHERE id = ? RETURNING key", line, id);
}

Result<> Store::setPinned(const QString &id, bool pinned)
{
    return update("UPDATE conversations SET pinned = ? WHERE id = ? RETURNING key", pinned, id);
}

Result<> Store::setArchived(const QString &id, bool archived)
{
    return update("UPDATE conversations SET archived = ? WHERE id = ? RETURNING key", archived, id);
}

Result<> Store::setRoutine(const QString &id, const QString &name)
{
    return update("UPDATE conversations SET routine = ? WHERE id = ? RETURNING key", name, id);
}

Result<> Store::update(const char *sql, const QVariant &value, const QString &id)
{
    const Result<QVariant> key = m_database->value(sql, {value, id});
    SADNA_TRY(key);
    if (!key->isValid())
        return noSuchConversation(id);
    return {};
}

Result<QString> Store::draft(const QString &place)
{
    const Result<QVariant> text = m_database->value("SELECT text FROM drafts WHERE place = ?", {place});
    SADNA_TRY(text);
    return text->toString();
}

Result<> Store::setDraft(const QString &place, const QString &text)
{
    if (text.isEmpty())
        return m_database->run("DELETE FROM drafts WHERE place = ?", {place});
    // A window may still show a conversation that has just been deleted.
    return m_database->run(
        "INSERT OR REPLACE INTO drafts SELECT ?, ? WHERE ? OR EXISTS (SELECT 1 FROM conversations WHERE id = ?)",
        {place, text, place.startsWith(u'/'), place});
}

Result<Spending> Store::spendingSince(qint64 timeMs)
{
    const Result<QList<DailySpending>> days = dailySpending(*this, timeMs);
    SADNA_TRY(days);
    return totalOf(*days);
}

Result<QString> Store::putBlob(const QByteArray &content)
{
    QString hash = sha256(content);
    SADNA_TRY(m_database->run("INSERT OR IGNORE INTO blobs VALUES (?, ?)", {hash, content}));
    return hash;
}

Result<QByteArray> Store::blob(const QString &hash)
{
    for (const auto &borrowed : std::as_const(m_borrowed)) {
        // A trail can claim any hash for its content, also that of a file which an undo is to restore.
        if (const auto contents = borrowed.lock();
            contents && contents->contains(hash) && sha256(contents->value(hash)) == hash)
            return contents->value(hash);
    }
    const Result<QVariant> content = m_database->value("SELECT content FROM blobs WHERE hash = ?", {hash});
    SADNA_TRY(content);
    if (!content->isValid())
        return fail(Tr::tr("the stored content %1 is missing").arg(hash), ErrorKind::Storage);
    // Undo would write damaged content into the user's files.
    if (sha256(content->toByteArray()) != hash)
        return fail(Tr::tr("the stored content %1 is damaged").arg(hash), ErrorKind::Storage);
    return content->toByteArray();
}

void Store::borrow(const std::shared_ptr<const Contents> &contents)
{
    m_borrowed.removeIf([](const auto &earlier) { return earlier.expired(); });
    m_borrowed.append(contents);
}

bool Store::isBeingWritten(const QString &id) const
{
    return WriterLock::isHeld(lockPath(id));
}

QString Store::lockPath(const QString &id) const
{
    return m_folder + "/locks/"_L1 + id;
}

} // namespace sadna
