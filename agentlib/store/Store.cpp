#include "agentlib/store/Store.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/store/EventCodec.h"
#include "agentlib/store/Schema.h"
#include "agentlib/store/WriterLock.h"

namespace sadna {
namespace {

Result<QList<ConversationInfo>> conversationsStartingWith(Database &database, const QString &prefix)
{
    QList<ConversationInfo> found;
    SADNA_TRY(database.run("SELECT id, project, title, created, updated, last_seq, spending FROM conversations"
                           " WHERE id >= ? AND id < ? ORDER BY updated DESC, key DESC",
                           {prefix, prefix + u'\uffff'}, [&](const QSqlQuery &row) {
                               const auto spending = parseJsonObject(row.value(6).toByteArray());
                               found.append({.id = row.value(0).toString(),
                                             .project = row.value(1).toString(),
                                             .title = row.value(2).toString(),
                                             .createdMs = row.value(3).toLongLong(),
                                             .updatedMs = row.value(4).toLongLong(),
                                             .lastSeq = row.value(5).toLongLong(),
                                             .spending = spendingFromJson(spending.value_or(QJsonObject()))});
                           }));
    return found;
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

Result<QList<ConversationInfo>> Store::conversations()
{
    return conversationsStartingWith(*m_database, u""_s);
}

Result<ConversationInfo> Store::conversation(const QString &id)
{
    const auto found = conversationsStartingWith(*m_database, id);
    SADNA_TRY(found);
    if (found->isEmpty() || id.isEmpty())
        return fail(Tr::tr("There is no conversation “%1”.").arg(id), ErrorKind::Usage);
    if (found->size() > 1)
        return fail(Tr::tr("Several conversations start with “%1”. Give more of the id.").arg(id), ErrorKind::Usage);
    return found->first();
}

Result<QList<Event>> Store::events(const QString &id, qint64 afterSeq)
{
    QList<Event> events;
    Result<> decoded;
    const BlobReader readBlob = [this](const QString &hash) { return blob(hash); };
    SADNA_TRY(m_database->run(
        "SELECT hash, body FROM events WHERE conversation = (SELECT key FROM conversations WHERE id = ?)"
        " AND seq > ? ORDER BY seq",
        {id, afterSeq}, [&](const QSqlQuery &row) {
            if (!decoded)
                return;
            Result<Event> event = decodeEvent(row.value(1).toByteArray(), readBlob);
            if (!event) {
                decoded = fail(event.error());
            } else if (event->seq != afterSeq + events.size() + 1) {
                decoded = fail(Tr::tr("it is missing"));
            } else {
                event->hash = row.value(0).toString();
                events.append(std::move(*event));
            }
        }));
    if (!decoded)
        return fail(Tr::tr("Cannot read event %1 of conversation %2: %3. The store has been left as it is.")
                        .arg(QString::number(afterSeq + events.size() + 1), id, decoded.error().message),
                    ErrorKind::Storage);
    return events;
}

Result<Spending> Store::spendingSince(qint64 timeMs)
{
    Spending total;
    SADNA_TRY(m_database->run(
        "SELECT input, output, thinking, cache_read, cache_write_5m, cache_write_1h, cost, cache_saving, partial"
        " FROM ledger WHERE time >= ?",
        {timeMs}, [&](const QSqlQuery &row) {
            const auto number = [&](int column) { return row.value(column).toLongLong(); };
            total += Charge{.usage = {number(0), number(1), number(2), number(3), number(4), number(5)},
                            .cost = row.isNull(6) ? std::nullopt : std::optional(Money{number(6)}),
                            .cacheSaving = {number(7)},
                            .partial = number(8) != 0};
        }));
    return total;
}

Result<QString> Store::putBlob(const QByteArray &content)
{
    const QString hash = sha256(content);
    SADNA_TRY(m_database->run("INSERT OR IGNORE INTO blobs VALUES (?, ?)", {hash, content}));
    return hash;
}

Result<QByteArray> Store::blob(const QString &hash)
{
    const Result<QVariant> content = m_database->value("SELECT content FROM blobs WHERE hash = ?", {hash});
    SADNA_TRY(content);
    if (!content->isValid())
        return fail(Tr::tr("the stored content %1 is missing").arg(hash), ErrorKind::Storage);
    return content->toByteArray();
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
