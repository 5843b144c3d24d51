#include "agentlib/sandbox/bubblewrap/ProjectMounts.h"

#include "agentlib/sandbox/guard/GitFiles.h"

#include <QFile>

#include <dirent.h>

namespace sadna {
namespace {

// The root itself must stay the sandbox's own.
QList<RawPath> foldersOfRoot()
{
    const QByteArrayList own = {"dev", "proc", "run", "sadna", "sys"};
    QList<RawPath> folders;
    for (const FolderEntry &entry : listFolder("/").value_or(QList<FolderEntry>())) {
        if (entry.type == DT_DIR && !own.contains(entry.name))
            folders.append('/' + entry.name);
    }
    return folders;
}

} // namespace

Mounts allowedMounts(const Policy &policy)
{
    Mounts mounts;
    const auto add = [&](const RawPath &path, const QString &judgedAs) {
        const PathVerdict verdict = policy.paths().judge(judgedAs);
        if (!verdict.isReadable() || stampOf(path).isEmpty())
            return;
        // Inside .git, what runs is guarded file by file.
        const bool isWritable = verdict.status == PathStatus::Writable ||
                                (verdict.status == PathStatus::Protected && judgedAs.endsWith("/.git"_L1));
        const Mount::Kind kind = isWritable ? Mount::Kind::Writable : Mount::Kind::ReadOnly;
        if (const Mount *outer = bindHolding(mounts, path); !outer || outer->kind != kind)
            mounts.append({kind, path});
    };
    for (const AllowedPath &allowed : policy.paths().allowedPaths()) {
        for (const RawPath &path :
             allowed.path == u'/' ? foldersOfRoot() : QList<RawPath>{QFile::encodeName(allowed.path)})
            add(path, QFile::decodeName(path));
    }
    const RawPath common = commonGitFolder(QFile::encodeName(policy.project()));
    if (!common.isEmpty() && policy.paths().judge(QFile::decodeName(common)).status == PathStatus::Outside)
        add(common, policy.project() + "/.git"_L1);
    std::ranges::stable_sort(mounts, {}, &Mount::path);
    return mounts;
}

QList<RawPath> outermostPaths(const Mounts &sorted)
{
    QList<RawPath> paths;
    for (const Mount &mount : sorted) {
        if (std::ranges::none_of(paths, [&](const RawPath &outer) { return liesIn(mount.path, outer); }))
            paths.append(mount.path);
    }
    return paths;
}

Mounts masksForPlaces(const QList<RawPath> &places, const Mounts &binds)
{
    Mounts masks;
    for (const Mount &bind : binds) {
        const RawPath &source = bind.source.isEmpty() ? bind.path : bind.source;
        for (const RawPath &place : places) {
            if (std::optional<Mount> mask = bind.isBind() && liesIn(place, source) ? maskOver(place) : std::nullopt)
                masks.append({mask->kind, bind.path + place.sliced(source.size())});
        }
    }
    return masks;
}

Mounts guardMounts(const Findings &findings, const Policy &policy, bool readOnly)
{
    Mounts mounts;
    for (const Finding &finding : findings.all) {
        if (finding.kind == Finding::Kind::ClosedFolder) {
            mounts.append({Mount::Kind::Empty, finding.path});
        } else if (finding.kind == Finding::Kind::Socket) {
            mounts.append({Mount::Kind::Unreadable, finding.path});
        } else if (finding.isGuarded() && !readOnly) {
            // A link takes no mount. What it leads to does, and the warden watches the link.
            const RawPath target = finding.isLink ? realPath(finding.path) : finding.path;
            if (!finding.isLink || policy.paths().judge(QFile::decodeName(target)).status <= PathStatus::Protected)
                mounts.append({Mount::Kind::ReadOnly, target});
        }
    }
    return mounts;
}

Mounts maskMounts(const Masks &masks)
{
    Mounts mounts;
    for (const Mask &mask : masks.all) {
        const Mount::Kind kind = mask.kind == Mask::Kind::StandIn    ? Mount::Kind::StandIn
                                 : mask.kind == Mask::Kind::ReadOnly ? Mount::Kind::ReadOnly
                                 : mask.kind == Mask::Kind::Folder   ? Mount::Kind::Empty
                                                                     : Mount::Kind::Unreadable;
        mounts.append({kind, mask.path, mask.content, mask.isExecutable});
    }
    return mounts;
}

} // namespace sadna
