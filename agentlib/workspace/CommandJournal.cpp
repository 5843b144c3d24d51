#include "agentlib/workspace/CommandJournal.h"

#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/WriteTargets.h"

#include <QFile>

#include <fcntl.h>

namespace sadna {
namespace {

QByteArray runningFile(const QString &project)
{
    return QFile::encodeName(snapshotPath(project) + ".running"_L1);
}

// Each running command locks the byte at its id. A length of 0 reaches to the end.
bool isLocked(const QString &project, qint64 start, qint64 length)
{
    const FileDescriptor file(::open(runningFile(project).constData(), O_RDONLY | O_CLOEXEC));
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
    return file && fcntl(file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace

CommandJournal::CommandJournal(QString project, std::unique_ptr<Snapshots> snapshots)
    : m_project(std::move(project)), m_snapshots(std::move(snapshots)), m_database(m_snapshots->database())
{
}

bool CommandJournal::isAnyRunning(const QString &project)
{
    return isLocked(project, 0, 0);
}

Result<> CommandJournal::advance(RunningCommand &running, const std::optional<WatchedCommand> &starting,
                                 const Policy &policy, const Cancellation &cancellation)
{
    const RunningCommand ending = std::exchange(running, {});
    const qint64 endedNs = fileClockNs();
    RunningCommand started;
    // What a command has written is synced with the log, once it is recorded there.
    const auto durability = starting ? Database::Durability::Synced : Database::Durability::Committed;
    const auto note = [&](const Snapshots::Update &update) -> Result<> {
        m_isCutShort = update.isCutShort;
        SADNA_TRY(addSightings(update.sightings, ending.id));
        if (ending.id != 0)
            SADNA_TRY(m_database.run("UPDATE commands SET ended = ? WHERE id = ?", {endedNs, ending.id}));
        if (!starting || cancellation.shouldStop())
            return {};
        Result<RunningCommand> command = start(*starting, policy);
        SADNA_TRY(command);
        started = std::move(*command);
        return {};
    };
    const QStringList named = starting ? WriteTargets(starting->line, starting->folder).paths() : QStringList();
    SADNA_TRY(m_snapshots->update(policy, cancellation, durability, note, named));
    running = std::move(started);
    return {};
}

Result<> CommandJournal::catchUp(const Policy &policy, const Cancellation &cancellation)
{
    return m_snapshots->update(policy, cancellation, Database::Durability::Synced,
                               [this](const Snapshots::Update &update) { return addSightings(update.sightings, 0); });
}

Result<> CommandJournal::addSightings(const QList<Sighting> &sightings, qint64 endingId)
{
    QList<qint64> commands;
    SADNA_TRY(m_database.run("SELECT id FROM commands WHERE ended IS NULL", {},
                             [&](const QSqlQuery &row) { commands.append(row.value(0).toLongLong()); }));
    for (const qint64 id : std::as_const(commands)) {
        for (const auto &[path, before, after, bornNs, isHardLink] : sightings)
            SADNA_TRY(m_database.run("INSERT INTO sightings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                     {id, path, before.mode, before.blob, before.inode, before.changedNs, after.mode,
                                      after.blob, after.inode, after.changedNs, bornNs, isHardLink}));
        if (id != endingId)
            SADNA_TRY(m_database.run("UPDATE commands SET alone = 0, ended = ? WHERE id = ?",
                                     {isLocked(m_project, id, 1) ? QVariant() : QVariant(0), id}));
    }
    return {};
}

Result<RunningCommand> CommandJournal::start(const WatchedCommand &command, const Policy &policy)
{
    // A background command, such as a server, mostly waits, and would otherwise cast doubt on everything.
    Result<QVariant> overlapped = QVariant();
    if (!command.isBackground)
        overlapped =
            m_database.value("UPDATE commands SET overlapped = 1 WHERE ended IS NULL AND NOT background RETURNING 1");
    SADNA_TRY(overlapped);
    const Result<QVariant> id =
        m_database.value("INSERT INTO commands VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NULL, 1) RETURNING id",
                         {command.conversation, command.callId, command.line, command.folder, snapshotScope(policy),
                          command.isBackground, overlapped->isValid(), fileClockNs()});
    SADNA_TRY(id);
    RunningCommand running{id->toLongLong(), FileDescriptor(::open(runningFile(m_project).constData(),
                                                                   O_RDWR | O_CREAT | O_CLOEXEC, 0600))};
    const struct flock lock = {.l_type = F_RDLCK, .l_whence = SEEK_SET, .l_start = running.id, .l_len = 1};
    if (!running.lock || fcntl(running.lock.get(), F_OFD_SETLK, &lock) != 0)
        return systemFailure(QFile::decodeName(runningFile(m_project)));
    return running;
}

Result<QList<CommandRecord>> CommandJournal::records(const QString &conversation)
{
    QList<CommandRecord> records;
    SADNA_TRY(m_database.run(
        "SELECT id, call, line, folder, background, scope, overlapped, started, ended, alone FROM commands"
        " WHERE conversation = ? ORDER BY id",
        {conversation}, [&](const QSqlQuery &row) {
            const auto text = [&](int column) { return row.value(column).toString(); };
            records.append({.id = row.value(0).toLongLong(),
                            .command = {conversation, text(1), text(2), text(3), row.value(4).toBool()},
                            .scope = text(5),
                            .wasOverlapped = row.value(6).toBool(),
                            .wasSeenAlone = row.value(9).toBool(),
                            .startedNs = row.value(7).toLongLong(),
                            .endedNs = row.isNull(8) ? std::nullopt : std::optional(row.value(8).toLongLong())});
        }));
    for (CommandRecord &record : records)
        SADNA_TRY(readSightings(record));
    return records;
}

Result<> CommandJournal::readSightings(CommandRecord &record)
{
    return m_database.run(
        "SELECT id, path, old_mode, old_blob, old_inode, old_changed, mode, blob, inode, changed, born, linked,"
        " (path, mode, ifnull(blob, '')) IN (SELECT path, mode, ifnull(blob, '') FROM claims WHERE command = ?)"
        " FROM sightings WHERE command = ? ORDER BY id",
        {record.id, record.id}, [&](const QSqlQuery &row) {
            const auto number = [&](int column) { return row.value(column).toLongLong(); };
            const auto seen = [&](int first) {
                return SeenFile{number(first), row.value(first + 1).toString(), number(first + 2), number(first + 3)};
            };
            record.lastSighting = number(0);
            if (number(12) == 0)
                record.sightings.append({row.value(1).toString(), seen(2), seen(6), number(10), number(11) != 0});
        });
}

Result<> CommandJournal::forget(const CommandRecord &record)
{
    return m_database.transaction([&]() -> Result<> {
        SADNA_TRY(
            m_database.run("DELETE FROM sightings WHERE command = ? AND id <= ?", {record.id, record.lastSighting}));
        if (!record.endedNs)
            return {};
        SADNA_TRY(m_database.run("DELETE FROM claims WHERE command = ?", {record.id}));
        return m_database.run("DELETE FROM commands WHERE id = ?", {record.id});
    });
}

Result<> CommandJournal::claim(const QList<FileChanged> &changes)
{
    return m_database.transaction([&]() -> Result<> {
        for (const FileChanged &change : changes) {
            const FileVersion after = change.after.value_or(FileVersion());
            SADNA_TRY(m_database.run("INSERT INTO claims SELECT id, ?, ?, ? FROM commands WHERE ended IS NULL",
                                     {change.path, after.mode, after.blob}));
        }
        return {};
    });
}

} // namespace sadna
