#include "agentlib/workspace/Patch.h"

#include "agentlib/store/Store.h"
#include "agentlib/workspace/Diff.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QtEndian>

#include <sys/stat.h>

namespace sadna {
namespace {

struct PatchSide {
    QByteArray path;
    std::optional<FileVersion> version;
    QByteArray content;

    QByteArray gitMode() const
    {
        return isSymbolicLink(*version) ? "120000" : version->mode & S_IXUSR ? "100755" : "100644";
    }

    QByteArray gitObjectId() const
    {
        if (!version)
            return {40, '0'};
        const QByteArray object = "blob " + QByteArray::number(content.size()) + '\0' + content;
        return QCryptographicHash::hash(object, QCryptographicHash::Sha1).toHex();
    }

    bool isPlainText() const { return !content.contains('\0') && content.isValidUtf8(); }
};

// Run in a folder of a repository, git silently skips a path that does not lead there from the top.
QString patchRoot(const QString &project)
{
    for (QString folder = project; folder.size() > 1; folder = QFileInfo(folder).path()) {
        if (QFileInfo::exists(folder + "/.git"_L1))
            return folder;
    }
    return project;
}

QByteArray gitQuoted(const QByteArray &path)
{
    QByteArray escaped;
    for (const char byte : path) {
        if (byte == '"' || byte == '\\')
            escaped.append('\\').append(byte);
        else if (uchar(byte) < ' ' || uchar(byte) > '~')
            escaped += '\\' + QByteArray::number(uchar(byte), 8).rightJustified(3, '0');
        else
            escaped += byte;
    }
    return escaped == path && !path.contains(' ') ? path : '"' + escaped + '"';
}

// The deflated content in base 85, each line led by a letter for its length.
QByteArray gitLiteral(const QByteArray &content)
{
    constexpr char digits[] = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
    constexpr qsizetype bytesPerLine = 52;
    // qCompress puts the length in front of the zlib stream, and writes no stream for no data.
    const QByteArray deflated = content.isEmpty() ? QByteArray::fromHex("789c030000000001") : qCompress(content).mid(4);

    QByteArray text = "literal " + QByteArray::number(content.size()) + '\n';
    for (qsizetype start = 0; start < deflated.size(); start += bytesPerLine) {
        const QByteArray line = deflated.mid(start, bytesPerLine);
        text += char(line.size() <= 26 ? 'A' + line.size() - 1 : 'a' + line.size() - 27);
        for (qsizetype offset = 0; offset < line.size(); offset += 4) {
            const auto group = qFromBigEndian<quint32>(line.mid(offset, 4).leftJustified(4, '\0').constData());
            for (quint32 weight = 85 * 85 * 85 * 85; weight > 0; weight /= 85)
                text += digits[group / weight % 85];
        }
        text += '\n';
    }
    return text + '\n';
}

QByteArray patchHeaders(const PatchSide &before, const PatchSide &after)
{
    if (!before.version)
        return "new file mode " + after.gitMode() + '\n';
    if (!after.version)
        return "deleted file mode " + before.gitMode() + '\n';
    QByteArray headers;
    if (before.gitMode() != after.gitMode())
        headers += "old mode " + before.gitMode() + "\nnew mode " + after.gitMode() + '\n';
    if (before.path != after.path)
        headers += "rename from " + gitQuoted(before.path) + "\nrename to " + gitQuoted(after.path) + '\n';
    return headers;
}

QString filePatch(const PatchSide &before, const PatchSide &after)
{
    const bool keepsExisting = before.version && after.version;
    if (keepsExisting && isSymbolicLink(*before.version) != isSymbolicLink(*after.version))
        return filePatch(before, {before.path}) + filePatch({after.path}, after);

    const QByteArray oldName = gitQuoted("a/" + before.path);
    const QByteArray newName = gitQuoted("b/" + after.path);
    QByteArray headers = patchHeaders(before, after);
    QString body;
    if (before.content != after.content) {
        const bool keepsMode = keepsExisting && before.gitMode() == after.gitMode();
        headers += "index " + before.gitObjectId() + ".." + after.gitObjectId() +
                   (keepsMode ? ' ' + after.gitMode() : QByteArray()) + '\n';
        if (before.isPlainText() && after.isPlainText()) {
            headers += "--- " + (before.version ? oldName : "/dev/null") + "\n+++ " +
                       (after.version ? newName : "/dev/null") + '\n';
            body = unifiedText(diffLines(before.content, after.content));
        } else {
            headers += "GIT binary patch\n" + gitLiteral(after.content) + gitLiteral(before.content);
        }
    }
    // Git records no permission bit but the owner's right to execute.
    if (headers.isEmpty())
        return {};
    return QString::fromLatin1("diff --git " + oldName + ' ' + newName + '\n' + headers) + body;
}

} // namespace

Result<ChangeContents> readContents(Store &store, const NetChange &change)
{
    const auto read = [&](const std::optional<FileVersion> &version) {
        return version ? store.blob(version->blob) : Result<QByteArray>();
    };
    const Result<QByteArray> before = read(change.before);
    SADNA_TRY(before);
    const Result<QByteArray> after = read(change.after);
    SADNA_TRY(after);
    return ChangeContents{*before, *after};
}

Result<Patch> makePatch(Store &store, const QList<NetChange> &changes, const QString &project)
{
    const QString root = patchRoot(project);
    Patch patch;
    for (const NetChange &change : changes) {
        const QString oldPath = displayPath(change.oldPath, root);
        const QString newPath = displayPath(change.path, root);
        if (oldPath.startsWith(u'/') || newPath.startsWith(u'/')) {
            patch.leftOut.append(change.path);
            continue;
        }
        const Result<ChangeContents> contents = readContents(store, change);
        SADNA_TRY(contents);
        patch.text += filePatch({QFile::encodeName(oldPath), change.before, contents->before},
                                {QFile::encodeName(newPath), change.after, contents->after});
    }
    return patch;
}

} // namespace sadna
