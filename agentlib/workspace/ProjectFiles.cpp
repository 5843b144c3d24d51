#include "agentlib/workspace/ProjectFiles.h"

#include "agentlib/policy/ResolvePath.h"

#include <QDir>
#include <QStandardPaths>
#include <QStringBuilder>

#include <dirent.h>
#include <sys/stat.h>

namespace sadna {
namespace {

struct KeptLists {
    QMutex mutex;
    QList<std::shared_ptr<ProjectFiles>> lists; // the most recently used first
};

KeptLists &keptLists()
{
    static KeptLists kept;
    return kept;
}

QString folderOf(const QString &path)
{
    return path.left(path.lastIndexOf(u'/'));
}

QString entryName(const QString &path)
{
    return path.mid(path.lastIndexOf(u'/') + 1);
}

using NamedEntry = std::pair<QString, mode_t>;

// Names and types. A name that is not valid text cannot be opened again from the log, and goes to `misnamed`.
QList<NamedEntry> namesIn(const QString &path, QByteArrayList &misnamed)
{
    QList<NamedEntry> entries;
    DIR *folder = opendir(QFile::encodeName(path).constData());
    if (!folder)
        return entries;
    while (const dirent *entry = readdir(folder)) {
        QStringDecoder decoder(QStringDecoder::Utf8,
                               QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
        const QString name = decoder.decode(QByteArrayView(+entry->d_name));
        if (decoder.hasError())
            misnamed.append(QFile::encodeName(path) + '/' + QByteArray(+entry->d_name));
        else if (name != "."_L1 && name != ".."_L1)
            entries.emplace_back(name, entry->d_type == DT_UNKNOWN ? FileStatus::of(path + u'/' + name).mode & S_IFMT
                                                                   : DTTOIF(entry->d_type));
    }
    closedir(folder);
    return entries;
}

QString usersGitFile(QLatin1StringView name)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/git/"_L1 + name;
}

bool namesExcludesFile(const QString &gitSettings)
{
    QFile file(gitSettings);
    return file.open(QIODevice::ReadOnly) && file.readAll().toLower().contains("excludesfile");
}

// A folder's own times change with every entry, which its watch reports.
FileStatus polledStatus(const QString &path)
{
    const FileStatus status = FileStatus::of(path);
    return S_ISDIR(status.mode) ? FileStatus{.mode = status.mode, .inode = status.inode} : status;
}

} // namespace

std::shared_ptr<ProjectFiles> ProjectFiles::of(const PathPolicy &paths)
{
    return kept(paths, true);
}

std::shared_ptr<ProjectFiles> ProjectFiles::ofReadable(const PathPolicy &paths)
{
    return kept(paths, false);
}

std::shared_ptr<ProjectFiles> ProjectFiles::kept(const PathPolicy &paths, bool writableOnly)
{
    constexpr qsizetype mostKept = 6;
    QStringList roots;
    for (const AllowedPath &allowed : paths.allowedPaths()) {
        if ((allowed.writable || !writableOnly) &&
            std::ranges::none_of(roots, [&](const QString &root) { return isWithin(allowed.path, root); }))
            roots.append(allowed.path);
    }
    KeptLists &kept = keptLists();
    const QMutexLocker lock(&kept.mutex);
    const auto found = std::ranges::find_if(kept.lists, [&](const std::shared_ptr<ProjectFiles> &list) {
        return list->m_roots == roots && list->m_excluded == paths.alwaysHidden();
    });
    if (found != kept.lists.end())
        kept.lists.move(found - kept.lists.begin(), 0);
    else
        kept.lists.prepend(std::make_shared<ProjectFiles>(roots, paths.alwaysHidden(), Limits()));
    kept.lists.resize(qMin(kept.lists.size(), mostKept));
    return kept.lists.first();
}

std::optional<QStringList> ProjectFiles::knownFilesIn(const QString &folder)
{
    return collectKnown(folder, [](const QString &path, const Folder &listed, QStringList &found) {
        for (const auto &[name, type] : listed.entries.asKeyValueRange()) {
            if (S_ISREG(type))
                found.append(path % u'/' % name);
        }
    });
}

std::optional<QStringList> ProjectFiles::knownUnlistedIn(const QString &folder)
{
    return collectKnown(folder, [](const QString &path, const Folder &listed, QStringList &found) {
        for (const QString &name : listed.unlisted)
            found.append(path % u'/' % name);
    });
}

std::optional<QStringList> ProjectFiles::collectKnown(const QString &top, Collector collector)
{
    QMutexLocker lock(&keptLists().mutex);
    const QList<std::shared_ptr<ProjectFiles>> lists = keptLists().lists;
    lock.unlock();
    for (const std::shared_ptr<ProjectFiles> &list : lists) {
        if (std::optional<QStringList> found = list->collect(top, collector))
            return found;
    }
    return {};
}

ProjectFiles::ProjectFiles(QStringList roots, QStringList excluded, Limits limits)
    : m_roots(std::move(roots)), m_excluded(std::move(excluded)), m_limits(limits), m_watcher(limits.watches)
{
}

void ProjectFiles::makeList(const Cancellation &cancellation)
{
    const QMutexLocker lock(&m_mutex);
    if (!m_polled.isEmpty())
        return;
    rebuild(cancellation);
    if (cancellation.shouldStop()) {
        m_folders.clear();
        m_polled.clear();
    }
}

ProjectFiles::Changes ProjectFiles::takeChanges(const QString &reader)
{
    const QMutexLocker lock(&m_mutex);
    refresh();
    Changes changes = std::exchange(m_changes, {.isCutShort = m_changes.isCutShort});
    changes.misnamed = takeMisnamed();
    if (std::exchange(m_reader, reader) == reader && !changes.isEverything)
        return changes;
    changes = {.isEverything = true, .isCutShort = changes.isCutShort, .misnamed = changes.misnamed};
    changes.paths.reserve(m_entries);
    for (const auto &[path, folder] : m_folders) {
        for (const QString &name : folder.entries.keys())
            changes.paths.insert(path % u'/' % name, true);
    }
    for (const QString &root : m_roots) {
        if (S_ISREG(m_polled.value(root).mode))
            changes.paths.insert(root, true);
    }
    return changes;
}

QList<ProjectFiles::Misnamed> ProjectFiles::takeMisnamed()
{
    QList<Misnamed> changed;
    for (const QByteArray &path : m_misnamed.keys()) {
        const FileStatus now = FileStatus::ofEncoded(path);
        if (const FileStatus before = std::exchange(m_misnamed[path], now); before != now)
            changed.append({QFile::decodeName(path), before, now});
        if (now.mode == 0)
            m_misnamed.remove(path);
    }
    return changed;
}

void ProjectFiles::forgetReader()
{
    const QMutexLocker lock(&m_mutex);
    m_reader.clear();
}

QStringList ProjectFiles::entries()
{
    const QMutexLocker lock(&m_mutex);
    refresh();
    if (m_allEntries)
        return *m_allEntries;
    m_allEntries.emplace().reserve(m_entries);
    for (const auto &[path, folder] : m_folders) {
        for (const auto &[name, type] : folder.entries.asKeyValueRange())
            m_allEntries->append(path % u'/' % name % (S_ISDIR(type) ? "/"_L1 : ""_L1));
    }
    return *m_allEntries;
}

std::optional<QStringList> ProjectFiles::collect(const QString &top, Collector collector)
{
    if (std::ranges::none_of(m_roots, [&](const QString &root) { return isWithin(top, root); }))
        return {};
    const QMutexLocker lock(&m_mutex);
    if (!m_folders.contains(top) || !m_unwatched.isEmpty())
        return {};
    refresh();
    if (!m_folders.contains(top) || m_differsFromRipgrep || m_changes.isCutShort)
        return {};
    QStringList found;
    for (const auto &[path, folder] : m_folders) {
        if (isWithin(path, top))
            collector(path, folder, found);
    }
    return found;
}

void ProjectFiles::refresh()
{
    static const Cancellation never;
    const std::optional<QSet<QString>> reported = m_watcher.takeTouched();
    QSet<QString> touched = m_unwatched;
    for (const QString &path : reported.value_or(QSet<QString>())) {
        const QString name = entryName(path);
        // Either can change what is ignored anywhere below the folder.
        const bool changesRules = name == ".gitignore"_L1 || name == ".git"_L1;
        // Only a listing gives the bytes of a name that is not text.
        touched.insert(changesRules || name.contains(QChar::ReplacementCharacter) ? folderOf(path) : path);
    }
    bool isStale = !reported || m_polled.isEmpty();
    for (const auto &[path, status] : std::as_const(m_polled).asKeyValueRange())
        isStale |= polledStatus(path) != status;
    if (!touched.isEmpty())
        m_allEntries.reset();
    if (isStale || std::ranges::any_of(m_roots, [&](const QString &root) { return touched.contains(root); })) {
        rebuild(never);
        return;
    }
    // All removals come first, so that a folder that has moved gives up its watch before it asks for one.
    for (const QString &path : std::as_const(touched))
        removeEntry(path);
    for (const QString &path : std::as_const(touched)) {
        if (Folder *parent = parentOf(path); parent && !parent->entries.contains(entryName(path)))
            addEntry(*parent, path, entryName(path), FileStatus::of(path).mode & S_IFMT, never);
    }
}

void ProjectFiles::rebuild(const Cancellation &cancellation)
{
    m_watcher.unwatchAll();
    m_folders.clear();
    m_unwatched.clear();
    m_polled.clear();
    m_entries = 0;
    m_allEntries.reset();
    m_differsFromRipgrep =
        namesExcludesFile(QDir::home().filePath(u".gitconfig"_s)) || namesExcludesFile(usersGitFile("config"_L1));
    m_changes = {.isEverything = true};
    for (const QString &root : m_roots) {
        if (S_ISDIR(m_polled.insert(root, polledStatus(root))->mode))
            addFolder(root, rulesAbove(root), cancellation);
    }
}

// Those of the repository that holds the root. If they ignore the root itself, it is a project of its own.
IgnoreRules::Pointer ProjectFiles::rulesAbove(const QString &root)
{
    QStringList folders = {root};
    while (!folders.first().isEmpty() && FileStatus::of(folders.first() + "/.git"_L1).mode == 0)
        folders.prepend(folderOf(folders.first()));
    if (folders.first().isEmpty())
        return {};
    IgnoreRules::Pointer rules = repositoryRules(folders.first());
    for (qsizetype index = 1; index < folders.size(); ++index) {
        rules = readPolledRules(folders[index - 1] + "/.gitignore"_L1, folders[index - 1], rules);
        if (rules && rules->ignores(folders[index], true))
            return {};
    }
    return rules;
}

IgnoreRules::Pointer ProjectFiles::repositoryRules(const QString &folder)
{
    const QString usersRules = QFileInfo(usersGitFile("ignore"_L1)).canonicalFilePath();
    return readPolledRules(folder + "/.git/info/exclude"_L1, folder,
                           usersRules.isEmpty() ? nullptr : readPolledRules(usersRules, folder, {}));
}

IgnoreRules::Pointer ProjectFiles::readPolledRules(const QString &file, const QString &folder,
                                                   const IgnoreRules::Pointer &outer)
{
    m_polled.insert(file, polledStatus(file));
    return IgnoreRules::read(file, folder, outer);
}

void ProjectFiles::addFolder(const QString &path, IgnoreRules::Pointer rules, const Cancellation &cancellation)
{
    if (cancellation.shouldStop())
        return;
    // Watched before it is listed, so that nothing falls in between.
    if (!m_watcher.watch(path))
        m_unwatched.insert(path);
    QByteArrayList misnamed;
    const QList<NamedEntry> entries = namesIn(path, misnamed);
    const auto has = [&](const QString &name) { return std::ranges::count(entries, name, &NamedEntry::first) > 0; };
    m_differsFromRipgrep |= !misnamed.isEmpty();
    if (has(u".git"_s))
        rules = repositoryRules(path);
    if (has(u".gitignore"_s))
        rules = IgnoreRules::read(path + "/.gitignore"_L1, path, rules);
    for (const QByteArray &entry : std::as_const(misnamed)) {
        const bool isFolder = S_ISDIR(FileStatus::ofEncoded(entry).mode);
        if (!m_misnamed.contains(entry) && !(rules && rules->ignores(QFile::decodeName(entry), isFolder)))
            m_misnamed.insert(entry, {});
    }
    Folder &folder = m_folders[path] = {.rules = std::move(rules)};
    folder.entries.reserve(entries.size());
    for (const auto &[name, type] : entries)
        addEntry(folder, path % u'/' % name, name, type, cancellation);
}

void ProjectFiles::addEntry(Folder &folder, const QString &path, const QString &name, mode_t type,
                            const Cancellation &cancellation)
{
    m_differsFromRipgrep |= name == ".ignore"_L1 || name == ".rgignore"_L1;
    if (!S_ISREG(type) && !S_ISDIR(type) && !S_ISLNK(type))
        return;
    if (name == ".git"_L1 || (folder.rules && folder.rules->ignores(path, S_ISDIR(type))) ||
        (S_ISDIR(type) && m_excluded.contains(path))) {
        folder.unlisted.insert(name);
        return;
    }
    if (m_entries >= m_limits.entries) {
        m_changes.isCutShort = true;
        return;
    }
    ++m_entries;
    folder.entries.insert(name, type);
    if (!m_changes.isEverything)
        m_changes.paths.insert(path, true);
    if (S_ISDIR(type))
        addFolder(path, folder.rules, cancellation);
}

void ProjectFiles::removeEntry(const QString &path)
{
    Folder *parent = parentOf(path);
    if (!parent || parent->unlisted.remove(entryName(path)) || !parent->entries.remove(entryName(path)))
        return;
    --m_entries;
    m_changes.paths.insert(path, false);
    if (!m_folders.contains(path))
        return;
    for (const QString &name : m_folders.at(path).entries.keys())
        removeEntry(path + u'/' + name);
    m_folders.erase(path);
    m_unwatched.remove(path);
    m_watcher.unwatch(path);
}

ProjectFiles::Folder *ProjectFiles::parentOf(const QString &path)
{
    const auto found = m_folders.find(folderOf(path));
    return found == m_folders.end() ? nullptr : &found->second;
}

} // namespace sadna
