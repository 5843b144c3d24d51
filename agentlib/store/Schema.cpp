#include "agentlib/store/Schema.h"

#include <QFile>
#include <QLockFile>

namespace sadna {
namespace {

// docs/storage.md describes them.
constexpr std::array tables = {
    "CREATE TABLE conversations (key INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,"
    " project TEXT NOT NULL, title TEXT, created INTEGER NOT NULL, updated INTEGER NOT NULL,"
    " last_seq INTEGER NOT NULL, spending BLOB, activity TEXT, pinned INTEGER NOT NULL DEFAULT 0,"
    " archived INTEGER NOT NULL DEFAULT 0, routine TEXT)",
    "CREATE TABLE drafts (place TEXT PRIMARY KEY, text TEXT NOT NULL)",
    "CREATE TABLE events (conversation INTEGER NOT NULL, seq INTEGER NOT NULL, hash TEXT NOT NULL,"
    " body BLOB NOT NULL, PRIMARY KEY (conversation, seq))",
    "CREATE TABLE blobs (hash TEXT PRIMARY KEY, content BLOB)",
    "CREATE TABLE blob_uses (hash TEXT, conversation INTEGER, PRIMARY KEY (hash, conversation)) WITHOUT ROWID",
    "CREATE TABLE passages (id INTEGER PRIMARY KEY, conversation INTEGER, seq INTEGER, part INTEGER, text TEXT)",
    "CREATE VIRTUAL TABLE trigrams USING fts5 (text, content = passages, content_rowid = id, detail = none,"
    " columnsize = 0, tokenize = 'trigram case_sensitive 1')",
    "CREATE TABLE indexed_passages AS SELECT 0 AS last",
    "CREATE TABLE ledger (time INTEGER, conversation INTEGER, seq INTEGER, project TEXT, model TEXT, input INTEGER,"
    " output INTEGER, thinking INTEGER, cache_read INTEGER, cache_write_5m INTEGER, cache_write_1h INTEGER,"
    " cost INTEGER, cache_saving INTEGER, partial INTEGER, web_searches INTEGER,"
    " PRIMARY KEY (time, conversation, seq)) WITHOUT ROWID",
};

Result<bool> isCurrent(Database &database)
{
    const Result<QVariant> version = database.value("PRAGMA user_version");
    SADNA_TRY(version);
    if (version->toInt() > schemaVersion)
        return fail(Tr::tr("%1 has format %2, from a newer Sadna; this one reads format %3. Update Sadna to open it.")
                        .arg(database.path(), version->toString(), QString::number(schemaVersion)),
                    ErrorKind::Storage);
    return version->toInt() == schemaVersion;
}

Result<> ensureTables(Database &database)
{
    Result<bool> current = isCurrent(database);
    SADNA_TRY(current);
    if (*current)
        return {};

    // SQLite does not wait for others while it switches to WAL, so first starts take turns.
    QLockFile turn(database.path() + ".setup"_L1);
    turn.tryLock(30'000);
    current = isCurrent(database);
    SADNA_TRY(current);
    if (*current)
        return {};
    const Result<QVariant> table = database.value("SELECT name FROM sqlite_schema");
    SADNA_TRY(table);
    if (table->isValid())
        return fail(
            Tr::tr(
                "%1 has tables but no format number: it is damaged, or another program's. Restore it from a backup, or move it away to start a new one.")
                .arg(database.path()),
            ErrorKind::Storage);
    // The folder may be one that others can enter. SQLite gives its other files the same mode.
    QFile::setPermissions(database.path(), QFile::ReadOwner | QFile::WriteOwner);
    SADNA_TRY(database.run("PRAGMA journal_mode = WAL"));
    return database.transaction([&]() -> Result<> {
        for (const char *table : tables)
            SADNA_TRY(database.run(table));
        static const QByteArray setVersion = "PRAGMA user_version = " + QByteArray::number(schemaVersion);
        return database.run(setVersion.constData());
    });
}

} // namespace

Result<> ensureSchema(Database &database)
{
    SADNA_TRY(ensureTables(database));
    // With the bodies, or each would be on a page of its own.
    static const QByteArray addIndex =
        "CREATE INDEX IF NOT EXISTS file_changes ON events (conversation, seq, hash, body) WHERE " +
        QByteArray(mayBeFileChange);
    std::ignore = database.run(addIndex.constData()); // a store that cannot take it is only slower to read
    return {};
}

} // namespace sadna
