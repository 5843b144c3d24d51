// The last known content of a project's files, in a database of its own that all Sadna processes share.
// An instance belongs to the thread that opened it.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/policy/Policy.h"
#include "agentlib/store/Database.h"
#include "agentlib/workspace/FileContent.h"
#include "agentlib/workspace/ProjectFiles.h"

namespace sadna {

// The most content that is kept of one project's current files.
inline constexpr qint64 snapshotRoom = 1024 * 1024 * 1024;

// A file, link or folder as it was seen.
struct SeenFile {
    qint64 mode = 0; // 0: there was none
    QString blob;    // empty for a folder, and for a file whose snapshot failed
    qint64 inode = 0;
    qint64 changedNs = 0;

    // The content of a file without a snapshot may differ whenever its time does.
    bool differsFrom(const SeenFile &other) const;
};

struct Sighting {
    QString path;
    SeenFile before;
    SeenFile after;
    qint64 bornNs = 0;
    bool isHardLink = false;
};

// The settings that decide which files are covered, as text that can be stored, and back.
QString snapshotScope(const Policy &policy);
Result<Policy> policyOfScope(const QString &project, const QString &scope);

QString snapshotPath(const QString &project);

class Snapshots
{
public:
    static Result<std::unique_ptr<Snapshots>> open(const QString &project, qint64 room = snapshotRoom);

    struct Update {
        QList<Sighting> sightings; // what differs from the last time that anyone looked
        bool isCutShort = false;   // the project has too many files
    };

    // Stores what has changed, then runs `alongside` in the same transaction. Unchanged files are not read.
    // The files among `named` are covered from now on, even if they are ignored.
    Result<> update(const Policy &policy, const Cancellation &cancellation, Database::Durability durability,
                    const std::function<Result<>(const Update &)> &alongside, const QStringList &named = {});

    Result<QByteArray> content(const QString &blob);

    Database &database() { return *m_database; }

private:
    struct Row {
        SeenFile seen;
        qint64 size = 0;
        bool isSettled = false; // a later change would show in its time
        bool isLinked = false;
        bool isIgnored = false; // no watch reports it
    };
    struct Candidate {
        QString path;
        std::optional<Row> row;
        FileStatus status;
        bool isListed = false;
    };
    struct Totals {
        qint64 kept = 0;
        qint64 garbage = 0;
    };

    Snapshots(std::unique_ptr<Database> database, qint64 room) : m_database(std::move(database)), m_room(room) {}
    Result<> readRows(const char *sql, const QVariantList &values, QHash<QString, Row> &rows);
    Result<QList<Candidate>> candidates(const ProjectFiles::Changes &changes, bool isNewScope,
                                        const QStringList &wanted);
    static void putInOrder(QList<Candidate> &candidates, qint64 roomLeft);
    Result<std::optional<Sighting>> capture(const Candidate &candidate, const PathPolicy &paths, Totals &totals);
    Result<> saveTotals(Totals totals, const QString &scope);

    std::unique_ptr<Database> m_database;
    const qint64 m_room;
};

} // namespace sadna
