#include "agentlib/workspace/WorktreeChanges.h"

#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/ChangeTracker.h"
#include "agentlib/workspace/Merge.h"
#include "agentlib/workspace/SafeFile.h"

#include <QDir>

namespace sadna {
namespace {

constexpr qint64 submoduleMode = 0160000;

QStringList namesIn(const QByteArray &output)
{
    return QString::fromUtf8(QByteArrayView(output)).split(QChar(0), Qt::SkipEmptyParts);
}

QString appliedCopy(const Worktree &worktree, const FileVersion &version)
{
    return worktree.folder + "/.applied/"_L1 + version.blob;
}

// The paths that may differ from what the project has been given, each with its mode in the base commit, or 0.
Result<QMap<QString, qint64>> touchedPaths(const Worktree &worktree)
{
    // Git would run a nested repository's filters, which the agent may have written.
    const Result<QByteArray> tracked =
        worktree.git({"diff", "--raw", "-z", "--no-renames", "--ignore-submodules=dirty", worktree.baseCommit, "--"});
    SADNA_TRY(tracked);
    const Result<QByteArray> untracked = worktree.git({"ls-files", "-z", "--others", "--exclude-standard"});
    SADNA_TRY(untracked);
    QMap<QString, qint64> paths;
    for (const QString &path : worktree.applied.keys())
        paths.insert(path, -1);
    for (const QString &path : namesIn(*untracked))
        paths.insert(path, path.endsWith(u'/') ? submoduleMode : 0);

    const QStringList fields = namesIn(*tracked);
    for (qsizetype index = 0; index + 1 < fields.size(); index += 2) {
        const auto mode = [&](int column) {
            return fields[index].mid(1).section(u' ', column, column).toLongLong(nullptr, 8);
        };
        paths.insert(fields[index + 1], mode(1) == submoduleMode ? submoduleMode : mode(0));
    }
    return paths;
}

// As a checkout writes it, with line ends converted and filters run.
Result<FileContent> committedContent(const Worktree &worktree, const QString &path, qint64 gitMode)
{
    if (gitMode == 0)
        return FileContent();
    const Result<QByteArray> bytes = worktree.git({"cat-file", "--filters", worktree.baseCommit + u':' + path});
    SADNA_TRY(bytes);
    const qint64 executable = gitMode & S_IXUSR ? (newFileMode() & 0444) >> 2 : 0;
    return FileContent{S_ISLNK(gitMode) ? S_IFLNK | 0777 : newFileMode() | executable, *bytes};
}

Result<FileContent> appliedContent(const Worktree &worktree, const std::optional<FileVersion> &version)
{
    if (!version)
        return FileContent();
    QFile file(appliedCopy(worktree, *version));
    if (!file.open(QIODevice::ReadOnly))
        return fail(Tr::tr("Cannot read %1: %2").arg(file.fileName(), file.errorString()));
    return FileContent{version->mode, file.readAll()};
}

// What both sides last had in common. `gitMode` is negative for an applied file that git no longer sees as changed.
Result<FileContent> commonContent(const Worktree &worktree, const QString &path, qint64 gitMode,
                                  const FileContent &current)
{
    if (gitMode < 0)
        return appliedContent(worktree, worktree.applied[path]);
    Result<FileContent> committed = committedContent(worktree, path, gitMode);
    // If the user has thrown away what was applied, it is on offer again.
    if (!committed || !worktree.applied.contains(path) ||
        (committed->exists() == current.exists() && committed->bytes == current.bytes))
        return committed;
    return appliedContent(worktree, worktree.applied[path]);
}

Result<> addToApplyPlan(ApplyPlan &plan, const QString &path, qint64 gitMode)
{
    const Worktree &worktree = plan.worktree;
    if (gitMode == submoduleMode)
        return fail(Tr::tr("it is a repository of its own"));
    if (path.contains(QChar::ReplacementCharacter))
        return fail(Tr::tr("its name is not valid text"));
    const QString target = worktree.originRoot + u'/' + path;
    const Result<FileContent> source = readFileContent(worktree.root + u'/' + path);
    SADNA_TRY(source);
    const Result<FileContent> current = readFileContent(target);
    SADNA_TRY(current);
    if (*source == *current)
        return {};
    const Result<FileContent> base = commonContent(worktree, path, gitMode, *current);
    SADNA_TRY(base);
    const MergeResult merged = mergeContents(*base, *current, *source, Tr::tr("the worktree"));
    if (merged.content == *current)
        return {};
    const bool isClean = merged.conflict.isEmpty();
    const auto kind = merged.content.bytes == source->bytes ? PlannedFile::Kind::Clean : PlannedFile::Kind::Merged;
    plan.files.append({.path = target,
                       .kind = isClean ? kind : PlannedFile::Kind::Conflict,
                       .now = plan.keep(*current),
                       .wanted = plan.keep(merged.content),
                       .reason = merged.conflict,
                       .canBeChosen = isClean || merged.hasMarkers,
                       .isChosen = isClean});
    plan.sources.insert(target, plan.keep(*source));
    return {};
}

Result<> noteAsApplied(Worktree &worktree, const ApplyPlan &plan, const QString &target)
{
    const std::optional<FileVersion> source = plan.sources.value(target);
    if (source)
        SADNA_TRY(savePrivateFile(appliedCopy(worktree, *source), plan.contents->value(source->blob)));
    worktree.applied.insert(relativeTo(target, worktree.originRoot), source);
    return {};
}

// As git does, for it knows no empty folders.
void removeEmptiedFolders(const Worktree &worktree, const QString &deleted)
{
    QString folder = QFileInfo(deleted).path();
    while (folder != worktree.originRoot &&
           !QFileInfo(worktree.root + folder.mid(worktree.originRoot.size())).isDir() && changeFolder({.path = folder}))
        folder = QFileInfo(folder).path();
}

Result<Worktree> requireWorktree(const QString &project)
{
    if (const std::optional<Worktree> worktree = findWorktree(project))
        return *worktree;
    return fail(Tr::tr("%1 is not one of Sadna's worktrees.").arg(project), ErrorKind::Usage);
}

QString someOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 5;
    return names.mid(0, mostNamed).join(", "_L1) + (names.size() > mostNamed ? u", …"_s : QString());
}

// Git's own lists of changes leave these out.
Result<QStringList> filesThatApplyingLeavesOut(const Worktree &worktree)
{
    const auto ignored = worktree.git({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"});
    SADNA_TRY(ignored);
    const Result<QByteArray> staged = worktree.git({"ls-files", "-z", "--stage"});
    SADNA_TRY(staged);
    QStringList names = namesIn(*ignored);
    for (const QString &entry : namesIn(*staged)) {
        const QString path = entry.section(u'\t', 1);
        if (entry.startsWith("160000"_L1) &&
            !QDir(worktree.root + u'/' + path).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
            names.append(path + u'/');
    }
    return names;
}

} // namespace

Result<ApplyPlan> planApply(const QString &worktreeProject)
{
    const Result<Worktree> worktree = requireWorktree(worktreeProject);
    SADNA_TRY(worktree);
    if (!QFileInfo(worktree->originRoot).isDir())
        return fail(Tr::tr("The project %1, which this worktree came from, is gone.").arg(worktree->origin));
    ApplyPlan plan{.worktree = *worktree};
    const Result<QMap<QString, qint64>> paths = touchedPaths(*worktree);
    SADNA_TRY(paths);
    for (const auto &[path, gitMode] : paths->asKeyValueRange()) {
        if (const Result<> added = addToApplyPlan(plan, path, gitMode); !added)
            plan.files.append({.path = worktree->originRoot + u'/' + path,
                               .kind = PlannedFile::Kind::Blocked,
                               .reason = added.error().message});
    }
    return plan;
}

Result<PlanOutcome> carryOutApply(Store &store, const ApplyPlan &plan)
{
    Worktree worktree = plan.worktree;
    const QList<PlannedFile> files = plan.chosen();
    QList<FileChanged> claims;
    for (const PlannedFile &file : files)
        claims.append({.path = file.path, .after = file.wanted});
    claimChanges(worktree.origin, claims);

    PlanOutcome outcome;
    for (const PlannedFile &file : files) {
        if (const Result<> written = plan.write(store, file); !written) {
            outcome.failures.append(written.error().message);
            continue;
        }
        outcome.written.append(file.path);
        SADNA_TRY(noteAsApplied(worktree, plan, file.path));
        if (!file.wanted)
            removeEmptiedFolders(worktree, file.path);
    }
    SADNA_TRY(worktree.save());
    return outcome;
}

Result<Worktree> idleWorktree(Store &store, const QString &worktreeProject)
{
    Result<Worktree> worktree = requireWorktree(worktreeProject);
    SADNA_TRY(worktree);
    const Result<QList<ConversationInfo>> conversations = store.conversations();
    SADNA_TRY(conversations);
    for (const ConversationInfo &info : *conversations) {
        if (isWithin(info.project, worktree->root) && store.isBeingWritten(info.id))
            return fail(Tr::tr("“%1” is running in this worktree. Stop it first.").arg(info.title), ErrorKind::Busy);
    }
    return worktree;
}

Result<QString> workAtStake(const QString &worktreeProject)
{
    const Result<ApplyPlan> plan = planApply(worktreeProject);
    SADNA_TRY(plan);
    const Result<QStringList> leftOut = filesThatApplyingLeavesOut(plan->worktree);
    SADNA_TRY(leftOut);
    QStringList unapplied;
    for (const PlannedFile &file : plan->files)
        unapplied.append(relativeTo(file.path, plan->worktree.originRoot));
    QStringList lines;
    if (!unapplied.isEmpty())
        lines.append(Tr::tr("Not applied to the project: %1.").arg(someOf(unapplied)));
    if (!leftOut->isEmpty())
        lines.append(Tr::tr("Ignored by git, and only in the worktree: %1.").arg(someOf(*leftOut)));
    return lines.join(u' ');
}

Result<QString> releaseWorktree(Store &store, const QString &project)
{
    const std::optional<Worktree> worktree = findWorktree(project);
    if (!worktree)
        return QString();
    const Result<QList<ConversationInfo>> conversations = store.conversations();
    SADNA_TRY(conversations);
    if (std::ranges::any_of(*conversations,
                            [&](const ConversationInfo &info) { return isWithin(info.project, worktree->root); }))
        return QString();
    const Result<QString> atStake = workAtStake(project);
    if (!atStake || !atStake->isEmpty())
        return Tr::tr("The worktree %1 is kept. %2 Open it as a folder to apply or remove it.")
            .arg(worktree->project, atStake ? *atStake : atStake.error().message);
    SADNA_TRY(removeWorktree(*worktree));
    return QString();
}

} // namespace sadna
