#include "agentlib/sandbox/guard/Survey.h"

#include <QDateTime>
#include <QFile>

#include <dirent.h>
#include <sys/stat.h>

namespace sadna {
namespace {

constexpr qint64 nsPerMs = 1'000'000;

// As git itself tells, whatever the folder's name.
bool looksLikeGitFolder(const QList<FolderEntry> &entries)
{
    const auto has = [&](const char *name) {
        return std::ranges::any_of(entries, [&](const FolderEntry &entry) { return entry.name == name; });
    };
    return has("HEAD") && (has("commondir") || (has("objects") && has("refs")));
}

std::optional<Finding::Kind> kindInGitFolder(const QByteArray &name)
{
    if (name == "config" || name == "config.worktree")
        return Finding::Kind::GitConfig;
    if (name == "hooks")
        return Finding::Kind::GitHooks;
    return name == "commondir" ? std::optional(Finding::Kind::GitPointer) : std::nullopt;
}

// One mount in place of many.
void foldIntoFolder(QList<Finding> &findings, qsizetype first, const RawPath &path)
{
    Finding folder{Finding::Kind::HiddenFolder, path};
    for (const Finding &inner : findings.sliced(first))
        folder.contents += inner.kind == Finding::Kind::HiddenFolder ? inner.contents : QList<RawPath>{inner.path};
    findings.resize(first);
    findings.append(folder);
}

} // namespace

Survey::Survey(std::shared_ptr<const Policy> policy, const QList<RawPath> &roots, const QList<RawPath> &skipped)
    : m_policy(std::move(policy)), m_skipped(skipped.begin(), skipped.end())
{
    // Packages ship test keys and editor settings, and a mount on one would break `rm -r node_modules`.
    const QString written = (m_policy->settings().hiddenPatterns + m_policy->settings().denyRules).join(u'\n');
    for (const char *name : {"node_modules", "site-packages", "_deps"}) {
        if (!written.contains(QLatin1StringView(name)))
            m_dependencyNames.append(name);
    }
    for (const RawPath &root : roots)
        m_roots.push_back({.path = root, .status = statusOf(root), .isInGit = (root + '/').contains("/.git/")});
}

bool Survey::serves(const Policy &policy, const QList<RawPath> &roots) const
{
    return policy.paths().allowedPaths() == m_policy->paths().allowedPaths() &&
           policy.settings().hiddenPatterns == m_policy->settings().hiddenPatterns &&
           policy.settings().denyRules == m_policy->settings().denyRules &&
           std::ranges::equal(roots, m_roots, {}, {}, &Folder::path);
}

Findings Survey::take()
{
    m_nowNs = QDateTime::currentMSecsSinceEpoch() * nsPerMs;
    Findings findings{.round = ++m_round};
    for (Folder &root : m_roots)
        visit(root, findings);
    return findings;
}

// Returns whether anything in the folder may be read.
bool Survey::visit(Folder &folder, Findings &findings)
{
    struct stat status = {};
    if (lstat(folder.path.constData(), &status) != 0 || !S_ISDIR(status.st_mode))
        return false;
    const qint64 changedNs = status.st_ctim.tv_sec * 1000 * nsPerMs + status.st_ctim.tv_nsec;
    if (changedNs != folder.changedNs || status.st_ino != folder.inode) {
        read(folder);
        // A second change within one tick of the file system's clock would leave the same time.
        const qint64 tickNs = (status.st_ctim.tv_nsec == 0 ? 2000 : 20) * nsPerMs;
        folder.changedNs = m_nowNs - changedNs > tickNs ? changedNs : -1;
        folder.inode = status.st_ino;
    }
    if (folder.isGitFolder)
        findings.gitFolders.insert(folder.path);
    if (folder.isWorkTree)
        findings.workTrees.insert(folder.path);
    const qsizetype first = findings.all.size();
    findings.all += folder.findings;
    bool isReadable = folder.status != PathStatus::Hidden || folder.hasReadableFile;
    for (Folder &child : folder.children)
        isReadable |= visit(child, findings);
    if (!isReadable)
        foldIntoFolder(findings.all, first, folder.path);
    return isReadable;
}

void Survey::read(Folder &folder)
{
    std::vector<Folder> known = std::exchange(folder.children, {});
    folder.findings.clear();
    folder.hasReadableFile = folder.isWorkTree = false;
    const std::optional<QList<FolderEntry>> entries = listFolder(folder.path);
    if (!entries) {
        if (errno != ENOENT)
            folder.findings.append({Finding::Kind::ClosedFolder, folder.path});
        return;
    }
    folder.isGitFolder = folder.path.endsWith("/.git") || looksLikeGitFolder(*entries);
    for (const FolderEntry &entry : *entries)
        classify(folder, entry);
    std::ranges::sort(folder.children, {}, &Folder::path);
    for (Folder &earlier : known) {
        const auto same = std::ranges::lower_bound(folder.children, earlier.path, {}, &Folder::path);
        if (same != folder.children.end() && same->path == earlier.path)
            *same = std::move(earlier);
    }
}

void Survey::classify(Folder &folder, const FolderEntry &entry)
{
    const bool isFolder = entry.type == DT_DIR;
    const bool isDotGit = entry.name == ".git";
    if (folder.isDependency && entry.type == DT_REG && !isDotGit && !folder.isGitFolder)
        return;
    const RawPath path = folder.path + '/' + entry.name;
    if (m_skipped.contains(path))
        return;
    const PathStatus status = folder.isDependency ? folder.status : statusOf(path);
    const auto add = [&](Finding::Kind kind) {
        folder.findings.append({kind, path, entry.type == DT_LNK, folder.isDependency, {}, folder.since});
    };
    const bool mayBeWritten = folder.status <= PathStatus::Protected;
    const std::optional<Finding::Kind> gitKind = folder.isGitFolder ? kindInGitFolder(entry.name) : std::nullopt;
    folder.isWorkTree |= isDotGit;
    folder.hasReadableFile |= !isFolder && status != PathStatus::Hidden;
    if (status == PathStatus::Hidden) {
        // A link is judged by where it leads.
        if (!isFolder && entry.type != DT_LNK)
            add(Finding::Kind::HiddenFile);
    } else if (entry.type == DT_SOCK) {
        add(Finding::Kind::Socket);
    } else if (mayBeWritten && (gitKind || (isDotGit && !isFolder))) {
        add(gitKind.value_or(Finding::Kind::GitPointer));
    } else if (mayBeWritten && status > folder.status && (status == PathStatus::ReadOnly || !isDotGit)) {
        add(Finding::Kind::Protected);
    }
    // These hold nothing that is run, and a branch may well be called "rotate.key".
    const bool isGitData = folder.isInGit && folder.isGitFolder &&
                           (entry.name == "objects" || entry.name == "refs" || entry.name == "logs");
    if (isFolder && !isGitData)
        folder.children.push_back({.path = path,
                                   .status = status,
                                   .isInGit = folder.isInGit || isDotGit,
                                   .isDependency = folder.isDependency || (status != PathStatus::Hidden &&
                                                                           m_dependencyNames.contains(entry.name)),
                                   .since = m_round});
}

PathStatus Survey::statusOf(const RawPath &path) const
{
    const PathStatus status = m_policy->paths().judge(QFile::decodeName(path)).status;
    return status == PathStatus::Outside ? PathStatus::Protected : status; // a worktree's common git folder
}

} // namespace sadna
