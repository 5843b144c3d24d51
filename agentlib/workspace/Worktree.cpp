#include "agentlib/workspace/Worktree.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/workspace/Git.h"

#include <QDir>
#include <QRandomGenerator>

namespace sadna {
namespace {

constexpr QLatin1StringView recordName("/.worktree.json");

Result<QString> revParse(const QString &folder, const QString &what)
{
    const Result<QByteArray> output = runGit(folder, {u"rev-parse"_s, what});
    SADNA_TRY(output);
    return QFile::decodeName(output->chopped(1));
}

std::optional<Worktree> readWorktree(const QString &folder)
{
    const auto bytes = readOwnFile(folder + recordName);
    const Result<QJsonObject> json = parseJsonObject(bytes ? bytes->value_or(QByteArray()) : QByteArray());
    if (!json)
        return {};
    const auto text = [&](QLatin1StringView key) { return json->value(key).toString(); };
    Worktree worktree{.folder = folder,
                      .root = text("root"_L1),
                      .project = text("project"_L1),
                      .origin = text("origin"_L1),
                      .originRoot = text("originRoot"_L1),
                      .gitFolder = text("gitFolder"_L1),
                      .branch = text("branch"_L1),
                      .baseCommit = text("baseCommit"_L1)};
    const QJsonObject applied = json->value("applied"_L1).toObject();
    for (auto entry = applied.begin(); entry != applied.end(); ++entry) {
        const QJsonArray version = entry->toArray();
        worktree.applied[entry.key()] = version.isEmpty()
                                            ? std::nullopt
                                            : std::optional(FileVersion{version[0].toString(), version[1].toInteger()});
    }
    return isWithin(worktree.root, folder) ? std::optional(worktree) : std::nullopt;
}

Result<> checkOut(Worktree &worktree)
{
    SADNA_TRY(runGit(worktree.originRoot,
                     {"worktree", "add", "--quiet", "-b", worktree.branch, worktree.root, worktree.baseCommit}));
    const Result<QString> gitFolder = revParse(worktree.root, u"--absolute-git-dir"_s);
    SADNA_TRY(gitFolder);
    worktree.gitFolder = *gitFolder;
    if (!QFileInfo(worktree.project).isDir())
        return fail(Tr::tr("%1 is not in the repository's last commit. Commit it first.").arg(worktree.origin),
                    ErrorKind::Usage);
    return worktree.save();
}

} // namespace

Result<QByteArray> Worktree::git(const QStringList &arguments) const
{
    return runGit(root, QStringList{"--git-dir", gitFolder, "--work-tree", root} + arguments);
}

Result<> Worktree::save() const
{
    QJsonObject versions;
    for (const auto &[path, version] : applied.asKeyValueRange())
        versions.insert(path, version ? QJsonArray{version->blob, version->mode} : QJsonArray());
    return savePrivateFile(folder + recordName, compactJson({{u"root"_s, root},
                                                             {u"project"_s, project},
                                                             {u"origin"_s, origin},
                                                             {u"originRoot"_s, originRoot},
                                                             {u"gitFolder"_s, gitFolder},
                                                             {u"branch"_s, branch},
                                                             {u"baseCommit"_s, baseCommit},
                                                             {u"applied"_s, versions}}));
}

Result<Worktree> createWorktree(const QString &project)
{
    const std::optional<Worktree> sibling = findWorktree(project);
    Worktree worktree{.origin = sibling ? sibling->origin : project};
    const Result<QString> originRoot = revParse(worktree.origin, u"--show-toplevel"_s);
    if (!originRoot)
        return fail(Tr::tr("A worktree needs a git repository. %1").arg(originRoot.error().message), ErrorKind::Usage);
    const Result<QString> head = revParse(*originRoot, u"HEAD^{commit}"_s);
    if (!head)
        return fail(Tr::tr("A worktree starts from the last commit, and %1 has none yet.").arg(*originRoot),
                    ErrorKind::Usage);
    SADNA_TRY(makePrivateFolder(worktreesFolder()));
    const QString name = u"%1"_s.arg(QRandomGenerator::global()->generate(), 8, 16, QChar(u'0'));
    worktree.folder =
        u"%1/%2/%3"_s.arg(QFileInfo(worktreesFolder()).canonicalFilePath(), projectKey(worktree.origin), name);
    worktree.originRoot = *originRoot;
    worktree.root = worktree.folder + u'/' + QFileInfo(*originRoot).fileName();
    worktree.project = worktree.root + worktree.origin.mid(originRoot->size());
    worktree.branch = "sadna/"_L1 + name;
    worktree.baseCommit = *head;
    SADNA_TRY(makePrivateFolder(worktree.folder));
    if (const Result<> made = checkOut(worktree); !made) {
        std::ignore = removeWorktree(worktree); // the first error is the one to tell
        return fail(made.error());
    }
    return worktree;
}

std::optional<Worktree> findWorktree(const QString &project)
{
    const QString all = QFileInfo(worktreesFolder()).canonicalFilePath();
    if (all.isEmpty() || !isWithin(project, all))
        return {};
    return readWorktree(all + u'/' + relativeTo(project, all).section(u'/', 0, 1));
}

QList<Worktree> worktreesOf(const QString &project)
{
    QList<Worktree> worktrees;
    const QDir folder(worktreesFolder() + u'/' + projectKey(project));
    for (const QFileInfo &entry : folder.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        if (const std::optional<Worktree> worktree = readWorktree(entry.canonicalFilePath()))
            worktrees.append(*worktree);
    }
    return worktrees;
}

Result<> removeWorktree(const Worktree &worktree)
{
    if (!QDir(worktree.root).removeRecursively())
        return fail(Tr::tr("Cannot remove all of %1. Check the permissions there.").arg(worktree.root));
    // These fail if the repository is gone or the branch has commits, and neither should keep the folder.
    std::ignore = runGit(worktree.originRoot, {"worktree", "remove", "--force", worktree.root});
    std::ignore =
        runGit(worktree.originRoot, {"update-ref", "-d", "refs/heads/"_L1 + worktree.branch, worktree.baseCommit});
    QDir(snapshotFolder(worktree.project)).removeRecursively();
    QDir(worktree.folder).removeRecursively();
    return {};
}

} // namespace sadna
