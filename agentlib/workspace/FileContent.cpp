#include "agentlib/workspace/FileContent.h"

#include "agentlib/core/Hash.h"
#include "agentlib/workspace/Diff.h"
#include "agentlib/workspace/FileStatus.h"
#include "agentlib/workspace/SafeFile.h"
#include "agentlib/workspace/TextFile.h"

#include <QFile>

#include <climits>
#include <fcntl.h>

namespace sadna {
namespace {

// Runs a system call on the path's last component, in its folder opened without following links.
Result<> inParentFolder(const QString &path, bool create, const std::function<bool(int folder, const char *name)> &call)
{
    const Result<FileDescriptor> folder = openParentFolder(path, create);
    SADNA_TRY(folder);
    if (!call(folder->get(), QFile::encodeName(path.section(u'/', -1)).constData()))
        return systemFailure(path);
    return {};
}

Result<FileContent> contentOf(const QString &path, const OpenFile &file)
{
    if (!file.exists())
        return FileContent();
    if (file.status.st_size > largestSnapshot)
        return fail(Tr::tr("%1 is larger than %2 MB.").arg(path).arg(largestSnapshot >> 20));
    const Result<QByteArray> bytes = readBytes(file, largestSnapshot);
    SADNA_TRY(bytes);
    return FileContent{file.status.st_mode, *bytes};
}

Result<> replaceRegularFile(const QString &path, const FileContent &expected, const FileContent &wanted)
{
    const Result<OpenFile> file = openRegularFile(path);
    SADNA_TRY(file);
    if (contentOf(path, *file) != expected)
        return changedMeanwhile(path);
    if (!expected.exists() || expected.bytes != wanted.bytes)
        return replaceFile(path, wanted.bytes, *file, mode_t(wanted.mode));
    return fchmod(file->descriptor.get(), wanted.mode & 07777) == 0 ? Result<>() : systemFailure(path);
}

} // namespace

std::optional<FileVersion> FileContent::version() const
{
    return exists() ? std::optional(FileVersion{sha256(bytes), mode}) : std::nullopt;
}

Result<FileContent> readFileContent(const QString &path)
{
    const Result<OpenFile> file = openRegularFile(path);
    if (file)
        return contentOf(path, *file);
    const FileStatus status = FileStatus::withoutLinks(path);
    if (S_ISDIR(status.mode) || (status.mode == 0 && !status.isInaccessible))
        return FileContent();
    if (!S_ISLNK(status.mode))
        return fail(file.error());
    char target[PATH_MAX];
    ssize_t length = 0;
    SADNA_TRY(inParentFolder(path, false, [&](int folder, const char *name) {
        length = readlinkat(folder, name, target, sizeof target);
        return length >= 0;
    }));
    return FileContent{status.mode, QByteArray(target, length)};
}

Result<> replaceFileContent(const QString &path, const FileContent &expected, const FileContent &wanted)
{
    if (S_ISREG(wanted.mode) && !S_ISLNK(expected.mode))
        return replaceRegularFile(path, expected, wanted);
    if (readFileContent(path) != expected)
        return changedMeanwhile(path);
    if (expected.exists())
        SADNA_TRY(inParentFolder(path, false, [](int folder, const char *name) { return !unlinkat(folder, name, 0); }));
    if (!S_ISLNK(wanted.mode))
        return wanted.exists() ? replaceRegularFile(path, {}, wanted) : Result<>();
    return inParentFolder(path, true, [&](int folder, const char *name) {
        return symlinkat(wanted.bytes.constData(), folder, name) == 0;
    });
}

Result<> changeFolder(const FolderChange &change)
{
    return inParentFolder(change.path, change.modeAfter != 0, [&](int folder, const char *name) {
        if (change.modeAfter == 0)
            return unlinkat(folder, name, AT_REMOVEDIR) == 0;
        if (change.modeBefore == 0 && mkdirat(folder, name, 0700) != 0)
            return false;
        return fchmodat(folder, name, change.modeAfter & 07777, AT_SYMLINK_NOFOLLOW) == 0;
    });
}

bool lacksSnapshot(const FileChanged &change)
{
    return (change.before && change.before->blob.isEmpty()) || (change.after && change.after->blob.isEmpty());
}

void countLines(FileChanged &change, const QByteArray &before, const QByteArray &after)
{
    const std::optional<QByteArray> oldText = displayBytes(before);
    const std::optional<QByteArray> newText = displayBytes(after);
    if (!oldText || !newText)
        return;
    const Diff diff = diffLines(*oldText, *newText, 0);
    change.linesAdded = diff.added;
    change.linesRemoved = diff.removed;
}

} // namespace sadna
