#include "agentlib/workspace/FolderUndo.h"

#include "agentlib/workspace/FileStatus.h"

#include <QDir>
#include <QSet>

namespace sadna {
namespace {

QSet<QString> foldersAbove(const QList<PlannedFile> &files)
{
    QSet<QString> folders;
    for (const PlannedFile &file : files) {
        for (qsizetype end = file.path.lastIndexOf(u'/'); end > 0; end = file.path.lastIndexOf(u'/', end - 1))
            folders.insert(file.path.left(end));
    }
    return folders;
}

bool holdsOnly(const QString &folder, const QSet<QString> &paths)
{
    const QStringList names =
        QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot, QDir::Unsorted);
    return std::ranges::all_of(names, [&](const QString &name) { return paths.contains(folder + u'/' + name); });
}

} // namespace

QList<FolderChange> reversedFolderChanges(const ConversationState &state, const ChangeScope &scope)
{
    QMap<QString, FolderChange> reversed;
    for (const Event &event : state.events()) {
        QList<FolderChange> changes;
        if (const auto *result = event.as<ToolFinished>(); result && scope.includes(state, event.seq, result->callId))
            changes = result->folders;
        else if (const auto *restored = event.as<FilesRestored>(); restored && scope.includes(state, event.seq, {}))
            changes = restored->folders;
        for (const FolderChange &change : std::as_const(changes)) {
            if (!reversed.contains(change.path))
                reversed.insert(change.path, {.path = change.path, .modeAfter = change.modeBefore});
            reversed[change.path].modeBefore = change.modeAfter;
        }
    }
    QList<FolderChange> folders = reversed.values();
    folders.removeIf([](const FolderChange &change) {
        return change.modeBefore == change.modeAfter || change.path.split(u'/').contains(".git"_L1);
    });
    return folders;
}

QList<FolderChange> possibleFolderChanges(QList<FolderChange> folders, const QList<PlannedFile> &planned,
                                          const QList<PlannedFile> &chosen)
{
    QSet<QString> gone;
    QList<PlannedFile> written;
    for (const PlannedFile &file : chosen) {
        if (file.wanted)
            written.append(file);
        else
            gone.insert(file.path);
    }
    const QSet<QString> filled = foldersAbove(written);
    const QSet<QString> declined = foldersAbove(planned) - filled;
    for (qsizetype index = folders.size() - 1; index >= 0; --index) {
        const FolderChange &change = folders[index];
        const qint64 mode = gone.contains(change.path) ? 0 : FileStatus::withoutLinks(change.path).mode;
        bool isPossible = mode == change.modeBefore;
        if (change.modeBefore == 0)
            isPossible &= !declined.contains(change.path);
        else if (change.modeAfter == 0)
            isPossible &= !filled.contains(change.path) && holdsOnly(change.path, gone);
        if (!isPossible)
            folders.removeAt(index);
        else if (change.modeAfter == 0)
            gone.insert(change.path);
    }
    return folders;
}

} // namespace sadna
