#include "agentlib/sandbox/guard/TrackedFiles.h"

#include "agentlib/sandbox/guard/GitFiles.h"

#include <QCryptographicHash>
#include <QFile>

namespace sadna {
namespace {

struct IndexEntry {
    QByteArray mode;
    QByteArray id;
};
using Index = QHash<RawPath, IndexEntry>;

QList<RawPath> filesOf(const Finding &finding)
{
    return finding.kind == Finding::Kind::HiddenFolder ? finding.contents : QList<RawPath>{finding.path};
}

QByteArray stampOfAll(const RawPath &workTree, const QList<Finding> &hidden)
{
    const RawPath elsewhere = gitPointerTarget(workTree + "/.git");
    QByteArray stamp = stampOf((elsewhere.isEmpty() ? workTree + "/.git" : elsewhere) + "/index");
    for (const Finding &finding : hidden) {
        stamp += finding.path;
        for (const RawPath &file : filesOf(finding))
            stamp += stampOf(file);
    }
    return stamp;
}

std::optional<Index> readIndex(const RawPath &workTree, const QList<Finding> &hidden, const TrackedFiles::Git &git)
{
    // What goes through a filter, such as git-crypt's, is not in git as it is on disk. It keeps its mask.
    QStringList arguments = {"ls-files", "--stage", "-z", "--"};
    for (const Finding &finding : hidden)
        arguments.append(":(literal,attr:!filter)"_L1 + QFile::decodeName(finding.path.sliced(workTree.size() + 1)));
    const std::optional<QByteArray> listing = git(workTree, arguments);
    if (!listing)
        return std::nullopt;
    Index index;
    for (const QByteArray &line : listing->split('\0')) {
        const qsizetype tab = line.indexOf('\t');
        if (const QByteArrayList fields = line.left(tab).split(' '); fields.size() == 3 && fields[0].startsWith("100"))
            index.insert(workTree + '/' + line.sliced(tab + 1), {fields[0], fields[1]});
    }
    return index;
}

bool hasId(const QByteArray &content, const QByteArray &id)
{
    const auto algorithm = id.size() == 40 ? QCryptographicHash::Sha1 : QCryptographicHash::Sha256;
    return QCryptographicHash::hash("blob " + QByteArray::number(content.size()) + '\0' + content, algorithm).toHex() ==
           id;
}

// The content is compared here, since a command can write any index: being listed in it must not lift a mask.
Mask maskForFile(const RawPath &workTree, const RawPath &file, const Index &index, const TrackedFiles::Git &git)
{
    constexpr qint64 largest = 16 * 1024 * 1024;
    const IndexEntry entry = index.value(file);
    const std::optional<QByteArray> onDisk = entry.id.isEmpty() ? std::nullopt : readSmallFile(file, largest);
    if (onDisk && hasId(*onDisk, entry.id))
        return {Mask::Kind::ReadOnly, file};
    const auto inGit = onDisk ? git(workTree, {"cat-file", "blob", QString::fromLatin1(entry.id)}) : std::nullopt;
    return inGit ? Mask{Mask::Kind::StandIn, file, *inGit, entry.mode == "100755"} : Mask{Mask::Kind::File, file};
}

QList<Mask> chooseMasks(const RawPath &workTree, const QList<Finding> &hidden, const Index &index,
                        const TrackedFiles::Git &git)
{
    QList<Mask> masks;
    for (const Finding &finding : hidden) {
        const QList<RawPath> files = filesOf(finding);
        if (finding.kind == Finding::Kind::HiddenFolder &&
            std::ranges::none_of(files, [&](const RawPath &file) { return index.contains(file); })) {
            masks.append({Mask::Kind::Folder, finding.path});
            continue;
        }
        const bool isFolder = finding.kind == Finding::Kind::HiddenFolder;
        if (isFolder)
            masks.append({Mask::Kind::ReadOnly, finding.path});
        for (const RawPath &file : files) {
            if (const Mask mask = maskForFile(workTree, file, index, git);
                !isFolder || mask.kind != Mask::Kind::ReadOnly)
                masks.append(mask);
        }
    }
    return masks;
}

QByteArray ignorePattern(const RawPath &relative)
{
    QByteArray pattern;
    for (const char byte : relative) {
        if (QByteArrayView("\\*?[ ").contains(byte))
            pattern += '\\';
        pattern += byte == '\n' ? '?' : byte;
    }
    return pattern + '\n';
}

} // namespace

Masks TrackedFiles::masksFor(const Findings &findings, const Git &git)
{
    QMap<RawPath, QList<Finding>> hiddenByWorkTree;
    for (const Finding &finding : findings.all) {
        if (!finding.isHidden())
            continue;
        RawPath workTree = parentOf(finding.path);
        while (!workTree.isEmpty() && !findings.workTrees.contains(workTree))
            workTree = parentOf(workTree);
        hiddenByWorkTree[workTree].append(finding);
    }
    Masks masks;
    for (const auto &[workTree, hidden] : hiddenByWorkTree.asKeyValueRange()) {
        Known &known = m_byWorkTree[workTree];
        if (const QByteArray stamp = stampOfAll(workTree, hidden); stamp != known.stamp) {
            const std::optional<Index> index = workTree.isEmpty() ? Index() : readIndex(workTree, hidden, git);
            known = {index ? stamp : QByteArray(), chooseMasks(workTree, hidden, index.value_or(Index()), git)};
        }
        masks.all += known.masks;
        // Outside a repository, a command may yet start one in any folder above the file.
        for (const Mask &mask : std::as_const(known.masks))
            masks.gitIgnore +=
                ignorePattern(workTree.isEmpty() ? '/' + lastNameOf(mask.path) : mask.path.sliced(workTree.size()))
                    .prepend(workTree.isEmpty() ? "**" : "");
    }
    return masks;
}

} // namespace sadna
