#include "agentlib/workspace/SnapshotSchema.h"

#include <QLockFile>

#include <array>

namespace sadna {
namespace {

constexpr std::array snapshotTables = {
    "CREATE TABLE totals (identity TEXT, scope TEXT, kept INTEGER, garbage INTEGER)",
    "INSERT INTO totals VALUES (hex(randomblob(16)), '', 0, 0)",
    "CREATE TABLE files (path TEXT PRIMARY KEY, mode INTEGER, blob TEXT, inode INTEGER, changed INTEGER, size INTEGER,"
    " settled INTEGER, linked INTEGER, ignored INTEGER) WITHOUT ROWID",
    "CREATE INDEX polled_files ON files (path) WHERE linked OR ignored",

    "CREATE TABLE contents (blob TEXT PRIMARY KEY, content BLOB)",
    "CREATE TABLE commands (id INTEGER PRIMARY KEY AUTOINCREMENT, conversation TEXT, call TEXT, line TEXT, folder TEXT,"
    " scope TEXT, background INTEGER, overlapped INTEGER, started INTEGER, ended INTEGER, alone INTEGER)",
    "CREATE TABLE sightings (id INTEGER PRIMARY KEY AUTOINCREMENT, command INTEGER, path TEXT, old_mode INTEGER,"
    " old_blob TEXT, old_inode INTEGER, old_changed INTEGER, mode INTEGER, blob TEXT, inode INTEGER, changed INTEGER,"
    " born INTEGER, linked INTEGER)",
    "CREATE INDEX sightings_of_command ON sightings (command)",
    "CREATE TABLE claims (command INTEGER, path TEXT, mode INTEGER, blob TEXT)",
    "PRAGMA user_version = 1",
};

} // namespace

Result<> ensureSnapshotSchema(Database &database)
{
    const auto exists = [&] { return database.value("PRAGMA user_version").value_or(QVariant()).toInt() > 0; };
    if (exists())
        return {};
    // SQLite does not wait for others while it switches to WAL, so first starts take turns.
    QLockFile turn(database.path() + ".setup"_L1);
    turn.tryLock(30'000);
    if (exists())
        return {};
    // An empty database has nothing to lose, and syncing would only delay the project's first command.
    SADNA_TRY(database.run("PRAGMA synchronous = OFF"));
    SADNA_TRY(database.run("PRAGMA journal_mode = WAL"));
    SADNA_TRY(database.transaction([&]() -> Result<> {
        for (const char *statement : snapshotTables)
            SADNA_TRY(database.run(statement));
        return {};
    }));
    return database.run("PRAGMA synchronous = NORMAL");
}

} // namespace sadna
