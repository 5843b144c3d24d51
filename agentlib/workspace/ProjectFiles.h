// The list of a project's files that git does not ignore, kept current by watching. Safe from any thread.
// It holds names only: whoever reads or shows one asks the path policy first.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/policy/PathPolicy.h"
#include "agentlib/workspace/FileStatus.h"
#include "agentlib/workspace/FolderWatcher.h"
#include "agentlib/workspace/IgnoreRules.h"

#include <QMutex>

#include <unordered_map>

namespace sadna {

class ProjectFiles
{
public:
    struct Limits {
        qsizetype entries = 500'000;
        qsizetype watches = 100'000; // the other folders are listed anew each time
    };

    // An entry whose name is not UTF-8. Its path is for showing only: it opens nothing.
    struct Misnamed {
        QString path;
        FileStatus before;
        FileStatus after;
    };

    struct Changes {
        bool isEverything = false;  // then whatever is not among the paths is not listed
        bool isCutShort = false;    // the project has more entries than the limit
        QHash<QString, bool> paths; // whether each is listed now
        QList<Misnamed> misnamed;   // those that have changed since anyone asked
    };

    // The list of the writable allowed paths. Conversations share it, and the last few are kept between runs.
    static std::shared_ptr<ProjectFiles> of(const PathPolicy &paths);
    // The same with the read-only ones, which mostly is the same list.
    static std::shared_ptr<ProjectFiles> ofReadable(const PathPolicy &paths);
    // What a search is to find in and below a folder, if a list that is already there can tell without a walk.
    static std::optional<QStringList> knownFilesIn(const QString &folder);
    // Likewise what it is to pass by there: the outermost of the entries that are not listed.
    static std::optional<QStringList> knownUnlistedIn(const QString &folder);

    // Nothing is read until the first question.
    ProjectFiles(QStringList roots, QStringList excluded, Limits limits);

    const QStringList &roots() const { return m_roots; }
    // Makes the list, unless that has been done. A stop leaves it to the first question.
    void makeList(const Cancellation &cancellation);

    // The files, links and folders that may have changed since `reader` last asked. Another reader gets everything.
    Changes takeChanges(const QString &reader);
    // For a reader that could not use what it took.
    void forgetReader();
    // Every file and folder, in no order. A folder's path ends in "/".
    QStringList entries();

private:
    struct Folder {
        IgnoreRules::Pointer rules;
        QHash<QString, mode_t> entries; // name and type
        QSet<QString> unlisted;
    };
    // Adds to `found` what it wants of the folder.
    using Collector = void (*)(const QString &path, const Folder &folder, QStringList &found);

    static std::shared_ptr<ProjectFiles> kept(const PathPolicy &paths, bool writableOnly);
    static std::optional<QStringList> collectKnown(const QString &top, Collector collector);
    std::optional<QStringList> collect(const QString &top, Collector collector);
    QList<Misnamed> takeMisnamed();
    void refresh();
    void rebuild(const Cancellation &cancellation);
    IgnoreRules::Pointer rulesAbove(const QString &root);
    IgnoreRules::Pointer repositoryRules(const QString &folder);
    IgnoreRules::Pointer readPolledRules(const QString &file, const QString &folder, const IgnoreRules::Pointer &outer);
    void addFolder(const QString &path, IgnoreRules::Pointer rules, const Cancellation &cancellation);
    void addEntry(Folder &folder, const QString &path, const QString &name, mode_t type,
                  const Cancellation &cancellation);
    void removeEntry(const QString &path);
    Folder *parentOf(const QString &path);

    const QStringList m_roots;
    const QStringList m_excluded;
    const Limits m_limits;

    QMutex m_mutex;
    FolderWatcher m_watcher;
    std::unordered_map<QString, Folder> m_folders;
    QSet<QString> m_unwatched;
    QHash<QString, FileStatus> m_polled; // what no watch covers: the roots, and rules kept elsewhere
    QHash<QByteArray, FileStatus> m_misnamed;
    qsizetype m_entries = 0;
    bool m_differsFromRipgrep = false; // which knows more kinds of rules, and names that are not text
    QString m_reader;
    Changes m_changes;
    std::optional<QStringList> m_allEntries;
};

} // namespace sadna
