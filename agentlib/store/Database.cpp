#include "agentlib/store/Database.h"

#include <QFileInfo>
#include <QSqlError>
#include <QStorageInfo>
#include <QUuid>

namespace sadna {
namespace {

QString adviceOn(int sqliteCode, const QString &folder)
{
    enum { SqliteError = 1, SqliteBusy = 5, SqliteCorrupt = 11, SqliteFull = 13, SqliteNotADatabase = 26 };
    constexpr qint64 leastRoom = 256 * 1024;
    // The statements are fixed, so a plain error means that a table or a column is missing.
    if (sqliteCode == SqliteCorrupt || sqliteCode == SqliteNotADatabase || sqliteCode == SqliteError)
        return Tr::tr(
            "The file is damaged and has been left as it is. Close Sadna, then restore the file from a backup, "
            "or move it away to start a new one.");
    if (sqliteCode == SqliteBusy)
        return Tr::tr("Another program is holding it. Close that program and try again.");
    // SQLite reports both of these as a file that cannot be opened, or as an I/O error.
    if (!QFileInfo(folder).isWritable())
        return Tr::tr("Its folder is read-only. Make it writable, or point XDG_DATA_HOME at another.");
    if (sqliteCode == SqliteFull || QStorageInfo(folder).bytesAvailable() < leastRoom)
        return Tr::tr("The disk is full. Free some space, then carry on.");
    return Tr::tr("Check the permissions of the files in that folder.");
}

} // namespace

Result<std::unique_ptr<Database>> Database::open(const QString &path)
{
    std::unique_ptr<Database> database(new Database);
    QSqlDatabase &connection = database->m_connection;
    connection = QSqlDatabase::addDatabase(u"QSQLITE"_s, QUuid::createUuid().toString());
    connection.setDatabaseName(path);
    connection.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=30000"_s);
    if (!connection.open())
        return database->failure(connection.lastError());
    SADNA_TRY(database->run("PRAGMA synchronous = NORMAL"));
    // From the start, since a page that was freed earlier can hold text of a conversation that is deleted later.
    SADNA_TRY(database->run("PRAGMA secure_delete = ON"));
    return database;
}

Database::~Database()
{
    const QString name = m_connection.connectionName();
    m_statements.clear();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

Result<> Database::run(const char *sql, const QVariantList &values, const std::function<void(const QSqlQuery &)> &onRow)
{
    return runWhile(sql, values, [&](const QSqlQuery &row) {
        if (onRow)
            onRow(row);
        return bool(onRow);
    });
}

Result<> Database::runWhile(const char *sql, const QVariantList &values,
                            const std::function<bool(const QSqlQuery &)> &onRow)
{
    auto [entry, isNew] = m_statements.try_emplace(sql, m_connection);
    QSqlQuery &query = entry->second;
    // SQLite carries out some pragmas while it prepares them, so those are prepared each time.
    if (isNew || QByteArrayView(sql).startsWith("PRAGMA")) {
        query.setForwardOnly(true);
        if (!query.prepare(QString::fromLatin1(sql))) {
            const QSqlError error = query.lastError();
            m_statements.erase(entry);
            return failure(error);
        }
    }
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    for (bool more = query.exec(); more;)
        more = query.next() && onRow(query);
    const QSqlError error = query.lastError();
    query.finish();
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, {}); // or the statement would keep a whole file in memory
    if (error.isValid())
        return failure(error);
    return {};
}

Result<QVariant> Database::value(const char *sql, const QVariantList &values)
{
    QVariant first;
    SADNA_TRY(run(sql, values, [&](const QSqlQuery &row) {
        if (!first.isValid())
            first = row.value(0);
    }));
    return first;
}

Result<> Database::transaction(const std::function<Result<>()> &work, Durability durability)
{
    if (m_inTransaction)
        return work();
    if (durability == Durability::Synced)
        SADNA_TRY(run("PRAGMA synchronous = FULL"));
    m_inTransaction = true;
    Result<> result = run("BEGIN IMMEDIATE");
    if (result)
        result = work();
    if (result)
        result = run("COMMIT");
    m_inTransaction = false;
    if (!result)
        std::ignore = run("ROLLBACK"); // SQLite may have rolled back already
    if (durability == Durability::Synced)
        SADNA_TRY(run("PRAGMA synchronous = NORMAL"));
    return result;
}

std::unexpected<Error> Database::failure(const QSqlError &error) const
{
    const QString advice = adviceOn(error.nativeErrorCode().toInt() & 0xff, QFileInfo(path()).path());
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return fail(Tr::tr("Cannot use the conversation store %1: %2. %3").arg(path(), cause, advice), ErrorKind::Storage);
}

} // namespace sadna
