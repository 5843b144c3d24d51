#include "agentlib/workspace/Snapshots.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/workspace/Git.h"
#include "agentlib/workspace/SnapshotSchema.h"

#include <numeric>
#include <sys/stat.h>

namespace sadna {
namespace {

constexpr qint64 sizeOfFailedSnapshot = -1;

QStringList trackedYetIgnored(const PathPolicy &paths)
{
    QStringList files;
    for (const AllowedPath &allowed : paths.allowedPaths()) {
        if (!allowed.writable)
            continue;
        // It fails where there is no repository, and so nothing is tracked.
        const QByteArray names = runGit(allowed.path, {"ls-files", "-z", "--cached", "--ignored", "--exclude-standard"})
                                     .value_or(QByteArray());
        for (const QByteArray &name : names.split('\0')) {
            if (!name.isEmpty())
                files.append(entryPath(allowed.path, name.constData()));
        }
    }
    return files;
}

// Each counts as a file without a snapshot, so that the user hears of it.
QList<Sighting> sightingsOfMisnamed(const ProjectFiles::Changes &changes, const PathPolicy &paths)
{
    const auto seen = [](const FileStatus &status) {
        return SeenFile{.mode = status.mode == 0 ? 0 : S_IFREG, .inode = status.inode, .changedNs = status.changedNs};
    };
    QList<Sighting> sightings;
    for (const auto &[path, before, after] : changes.misnamed) {
        if (paths.judge(path).status <= PathStatus::Protected)
            sightings.append({path, seen(before), seen(after), after.bornNs});
    }
    return sightings;
}

} // namespace

bool SeenFile::differsFrom(const SeenFile &other) const
{
    const bool isUnknown = blob.isEmpty() && mode != 0 && !S_ISDIR(mode);
    if (isUnknown || (other.blob.isEmpty() && !blob.isEmpty()))
        return mode != other.mode || inode != other.inode || changedNs != other.changedNs;
    return mode != other.mode || blob != other.blob;
}

QString snapshotScope(const Policy &policy)
{
    QJsonObject paths;
    for (const AllowedPath &allowed : policy.paths().allowedPaths())
        paths.insert(allowed.path, allowed.writable);
    return QString::fromUtf8(compactJson({{u"paths"_s, paths},
                                          {u"hidden"_s, QJsonArray::fromStringList(policy.settings().hiddenPatterns)},
                                          {u"deny"_s, QJsonArray::fromStringList(policy.settings().denyRules)}}));
}

Result<Policy> policyOfScope(const QString &project, const QString &scope)
{
    const Result<QJsonObject> json = parseJsonObject(scope.toUtf8());
    SADNA_TRY(json);
    ProjectSettings settings{.hiddenPatterns = toStringList(json->value("hidden"_L1).toArray()),
                             .denyRules = toStringList(json->value("deny"_L1).toArray())};
    const QJsonObject paths = json->value("paths"_L1).toObject();
    for (const QString &path : paths.keys())
        settings.allowedPaths.append({path, paths[path].toBool()});
    return Policy::create(project, settings);
}

QString snapshotPath(const QString &project)
{
    // The name carries the format, so that another version of Sadna starts afresh beside it.
    return snapshotFolder(project) + "/format-2.db"_L1;
}

Result<std::unique_ptr<Snapshots>> Snapshots::open(const QString &project, qint64 room)
{
    const QString path = snapshotPath(project);
    SADNA_TRY(makePrivateFolder(dataFolder()));
    SADNA_TRY(makePrivateFolder(snapshotFolder(project)));
    Result<std::unique_ptr<Database>> database = Database::open(path);
    SADNA_TRY(database);
    SADNA_TRY(ensureSnapshotSchema(**database));
    // Room for the index of contents, where each new file lands at random. Only pages in use take memory.
    SADNA_TRY((*database)->run("PRAGMA cache_size = -16384"));
    return std::unique_ptr<Snapshots>(new Snapshots(std::move(*database), room));
}

Result<> Snapshots::update(const Policy &policy, const Cancellation &cancellation, Database::Durability durability,
                           const std::function<Result<>(const Update &)> &alongside, const QStringList &named)
{
    const std::shared_ptr<ProjectFiles> files = ProjectFiles::of(policy.paths());
    const QString scope = snapshotScope(policy);
    bool wasStopped = false;
    bool hasNewContent = false;
    // The changes are taken inside the transaction: nobody may find them gone before they are stored.
    Result<> result = m_database->transaction([&]() -> Result<> {
        QString identity;
        bool isNewScope = false;
        Totals totals;
        SADNA_TRY(m_database->run("SELECT identity, scope, kept, garbage FROM totals", {}, [&](const QSqlQuery &row) {
            identity = row.value(0).toString();
            isNewScope = row.value(1).toString() != scope;
            totals = {row.value(2).toLongLong(), row.value(3).toLongLong()};
        }));
        const ProjectFiles::Changes changes = files->takeChanges(identity + scope);
        Result<QList<Candidate>> changed =
            candidates(changes, isNewScope, changes.isEverything ? named + trackedYetIgnored(policy.paths()) : named);
        SADNA_TRY(changed);
        putInOrder(*changed, m_room - totals.kept);

        Update update{.sightings = sightingsOfMisnamed(changes, policy.paths()), .isCutShort = changes.isCutShort};
        for (const Candidate &candidate : *changed) {
            wasStopped = cancellation.shouldStop();
            if (wasStopped)
                break;
            const Result<std::optional<Sighting>> sighting = capture(candidate, policy.paths(), totals);
            SADNA_TRY(sighting);
            if (!*sighting)
                continue;
            hasNewContent |= !(*sighting)->after.blob.isEmpty();
            // The first look at an ignored file shows no change.
            if (candidate.row || candidate.isListed)
                update.sightings.append(**sighting);
        }
        SADNA_TRY(alongside(update));
        return changed->isEmpty() && !isNewScope ? Result<>() : saveTotals(totals, scope);
    });
    // Any synced commit syncs those before it.
    if (result && hasNewContent && durability == Database::Durability::Synced)
        result = m_database->transaction([&] { return m_database->run("UPDATE totals SET garbage = garbage + 1"); },
                                         durability);
    if (!result || wasStopped)
        files->forgetReader();
    return result;
}

Result<> Snapshots::readRows(const char *sql, const QVariantList &values, QHash<QString, Row> &rows)
{
    return m_database->run(sql, values, [&](const QSqlQuery &row) {
        const auto number = [&](int column) { return row.value(column).toLongLong(); };
        rows.insert(row.value(0).toString(), {.seen = {number(1), row.value(2).toString(), number(3), number(4)},
                                              .size = number(5),
                                              .isSettled = number(6) != 0,
                                              .isLinked = number(7) != 0,
                                              .isIgnored = number(8) != 0});
    });
}

Result<QList<Snapshots::Candidate>> Snapshots::candidates(const ProjectFiles::Changes &changes, bool isNewScope,
                                                          const QStringList &wanted)
{
    QHash<QString, Row> rows;
    if (changes.isEverything) {
        SADNA_TRY(readRows("SELECT * FROM files", {}, rows));
    } else {
        // A write through another hard link is reported to that link's folder alone.
        SADNA_TRY(readRows("SELECT * FROM files INDEXED BY polled_files WHERE linked OR ignored", {}, rows));
        for (const QString &path : changes.paths.keys() + wanted)
            SADNA_TRY(readRows("SELECT * FROM files WHERE path = ?", {path}, rows));
    }
    QList<Candidate> found;
    QJsonArray newlyLinked;
    const auto consider = [&](const QString &path, bool isListed) {
        const auto stored = rows.constFind(path);
        Candidate candidate{path, stored != rows.cend() ? std::optional(*stored) : std::nullopt,
                            isListed ? FileStatus::of(path) : FileStatus::withoutLinks(path), isListed};
        const FileStatus &now = candidate.status;
        const std::optional<Row> &row = candidate.row;
        if (!isListed && !row)
            return;
        if (!isNewScope && row && row->isIgnored != isListed && row->seen.mode == now.mode &&
            (S_ISDIR(now.mode) ||
             (row->isSettled && row->seen.inode == now.inode && row->seen.changedNs == now.changedNs)))
            return;
        if (S_ISREG(now.mode) && now.links > 1 && !changes.isEverything && !(row && row->isLinked))
            newlyLinked.append(now.inode);
        found.append(std::move(candidate));
    };
    for (const auto &[path, isListed] : changes.paths.asKeyValueRange())
        consider(path, isListed);
    if (!newlyLinked.isEmpty())
        SADNA_TRY(readRows("SELECT * FROM files WHERE inode IN (SELECT value FROM json_each(?, '$.inodes'))",
                           {QString::fromLatin1(compactJson({{u"inodes"_s, newlyLinked}}))}, rows));
    for (const QString &path : rows.keys()) {
        if (!changes.paths.contains(path))
            consider(path, !changes.isEverything && !rows.value(path).isIgnored);
    }
    for (const QString &path : QSet<QString>(wanted.begin(), wanted.end())) {
        if (rows.contains(path) || changes.paths.value(path) || path.split(u'/').contains(".git"_L1))
            continue;
        if (const FileStatus status = FileStatus::withoutLinks(path); S_ISREG(status.mode))
            found.append({path, std::nullopt, status, false});
    }
    return found;
}

// The order of paths is by far the quickest to store. But if the room may run out, the largest files are to be left
// out.
void Snapshots::putInOrder(QList<Candidate> &candidates, qint64 roomLeft)
{
    const auto sizeOf = [](const Candidate &candidate) { return candidate.status.size; };
    if (std::transform_reduce(candidates.cbegin(), candidates.cend(), qint64(0), std::plus(), sizeOf) <= roomLeft)
        std::ranges::sort(candidates, {}, &Candidate::path);
    else
        std::ranges::sort(candidates, {}, sizeOf);
}

Result<std::optional<Sighting>> Snapshots::capture(const Candidate &candidate, const PathPolicy &paths, Totals &totals)
{
    const QString &path = candidate.path;
    const FileStatus &status = candidate.status;
    const Row old = candidate.row.value_or(Row());
    const PathStatus access = paths.judge(path).status;
    // A conversation with other allowed paths may be following it.
    if (access == PathStatus::Outside || access == PathStatus::ReadOnly || status.isInaccessible)
        return std::nullopt;

    const bool isFile = S_ISREG(status.mode) || S_ISLNK(status.mode);
    Row now;
    totals.kept -= qMax<qint64>(0, old.size);
    if (access != PathStatus::Hidden && (isFile || S_ISDIR(status.mode))) {
        now = {.seen = {.mode = status.mode, .inode = status.inode, .changedNs = status.changedNs},
               .size = isFile ? sizeOfFailedSnapshot : 0,
               .isSettled = !mayBeSince(status.changedNs, fileClockNs()),
               .isLinked = isFile && status.links > 1};
    }
    if (now.size == sizeOfFailedSnapshot && totals.kept + status.size <= m_room) {
        if (const Result<FileContent> content = readFileContent(path); content && content->mode == status.mode) {
            now.seen.blob = sha256(content->bytes);
            now.size = content->bytes.size();
            if (now.seen.blob != old.seen.blob)
                SADNA_TRY(
                    m_database->run("INSERT OR IGNORE INTO contents VALUES (?, ?)", {now.seen.blob, content->bytes}));
        }
    }
    if (now.seen.blob != old.seen.blob)
        totals.garbage += qMax<qint64>(0, old.size);

    // A new ignore rule does not end the cover: the next command could then remove the file for good.
    if (now.seen.mode != 0) {
        totals.kept += qMax<qint64>(0, now.size);
        SADNA_TRY(m_database->run("INSERT OR REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                  {path, now.seen.mode, now.seen.blob, now.seen.inode, now.seen.changedNs, now.size,
                                   now.isSettled, now.isLinked, !candidate.isListed}));
    } else if (candidate.row) {
        SADNA_TRY(m_database->run("DELETE FROM files WHERE path = ?", {path}));
    }
    if (access == PathStatus::Hidden || !old.seen.differsFrom(now.seen))
        return std::nullopt;
    return Sighting{path, old.seen, now.seen, status.bornNs, now.isLinked};
}

Result<> Snapshots::saveTotals(Totals totals, const QString &scope)
{
    // Clearing out reads every row, so it waits until the garbage is in proportion.
    if (totals.garbage > qMax(totals.kept / 4, largestSnapshot)) {
        SADNA_TRY(m_database->run(
            "DELETE FROM contents WHERE blob NOT IN (SELECT ifnull(blob, '') FROM files"
            " UNION ALL SELECT ifnull(blob, '') FROM sightings UNION ALL SELECT ifnull(old_blob, '') FROM sightings)"));
        totals.garbage = 0;
    }
    return m_database->run("UPDATE totals SET scope = ?, kept = ?, garbage = ?", {scope, totals.kept, totals.garbage});
}

Result<QByteArray> Snapshots::content(const QString &blob)
{
    const Result<QVariant> content = m_database->value("SELECT content FROM contents WHERE blob = ?", {blob});
    SADNA_TRY(content);
    if (!content->isValid() || sha256(content->toByteArray()) != blob)
        return fail(Tr::tr("The snapshot %1 is missing or damaged.").arg(blob));
    return content->toByteArray();
}

} // namespace sadna
