#include "agentlib/sandbox/guard/RawPath.h"

#include <QFile>

#include <climits>
#include <dirent.h>
#include <fcntl.h>

#include <sys/stat.h>

namespace sadna {

RawPath parentOf(const RawPath &path)
{
    return path.first(qMax(0, path.lastIndexOf('/')));
}

QByteArray lastNameOf(const RawPath &path)
{
    return path.sliced(path.lastIndexOf('/') + 1);
}

bool liesIn(const RawPath &path, const RawPath &folder)
{
    return path.startsWith(folder) && (path.size() == folder.size() || folder == "/" || path[folder.size()] == '/');
}

RawPath realPath(const RawPath &path)
{
    char resolved[PATH_MAX];
    return realpath(path.constData(), resolved);
}

std::optional<QByteArray> readSmallFile(const RawPath &path, qint64 mostBytes)
{
    const FileDescriptor descriptor = openWithoutLinks(path, O_RDONLY | O_NONBLOCK);
    struct stat status = {};
    QFile file;
    if (fstat(descriptor.get(), &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > mostBytes ||
        !file.open(descriptor.get(), QIODevice::ReadOnly))
        return std::nullopt;
    return file.read(status.st_size);
}

std::optional<QList<FolderEntry>> listFolder(const RawPath &path)
{
    FileDescriptor descriptor = openWithoutLinks(path, O_RDONLY | O_DIRECTORY);
    // A folder that can be read and not searched hides what is below it just as well.
    if (!descriptor || faccessat(descriptor.get(), ".", X_OK, AT_EACCESS) != 0)
        return std::nullopt;
    DIR *folder = fdopendir(descriptor.release());
    if (!folder)
        return std::nullopt;
    QList<FolderEntry> entries;
    while (const dirent *found = readdir(folder)) {
        FolderEntry entry{found->d_name, found->d_type};
        if (struct stat status = {};
            entry.type == DT_UNKNOWN && fstatat(dirfd(folder), found->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            entry.type = IFTODT(status.st_mode);
        if (entry.name != "." && entry.name != "..")
            entries.append(std::move(entry));
    }
    closedir(folder);
    return entries;
}

QByteArray stampOf(const RawPath &path)
{
    struct stat status = {};
    if (lstat(path.constData(), &status) != 0)
        return {};
    const qint64 parts[] = {qint64(status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    return {reinterpret_cast<const char *>(parts), sizeof parts};
}

} // namespace sadna
