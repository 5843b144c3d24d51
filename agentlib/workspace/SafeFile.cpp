#include "agentlib/workspace/SafeFile.h"

#include "agentlib/core/Hash.h"

#include <QDir>
#include <QRandomGenerator>
#include <QScopeGuard>

#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/syscall.h>
#include <sys/xattr.h>

namespace sadna {
namespace {

QByteArray baseName(const QString &path)
{
    return path == u'/' ? QByteArray(".") : QFile::encodeName(path.sliced(path.lastIndexOf(u'/') + 1));
}

QByteArray draftName(const QString &path, const QByteArray &mark)
{
    return ".sadna-" + sha256(baseName(path)).left(8).toLatin1() + '-' + mark + ".tmp";
}

bool writeAll(int descriptor, const QByteArray &bytes)
{
    for (qsizetype done = 0; done < bytes.size();) {
        const ssize_t count = pwrite(descriptor, bytes.constData() + done, std::size_t(bytes.size() - done), done);
        if (count < 0)
            return false;
        done += count;
    }
    return true;
}

bool copyMetadata(const OpenFile &from, int to)
{
    // The owner first, since changing it clears the set-id bits.
    if (fchown(to, from.status.st_uid, from.status.st_gid) != 0 || fchmod(to, from.status.st_mode & 07777) != 0)
        return false;
    constexpr qsizetype largestAttribute = 64 * 1024;
    QByteArray names(largestAttribute, Qt::Uninitialized);
    names.resize(qMax<ssize_t>(0, flistxattr(from.descriptor.get(), names.data(), largestAttribute)));
    QByteArray value(largestAttribute, Qt::Uninitialized);
    return std::ranges::all_of(names.split('\0'), [&](const QByteArray &name) {
        const ssize_t size = fgetxattr(from.descriptor.get(), name.constData(), value.data(), largestAttribute);
        return size < 0 || fsetxattr(to, name.constData(), value.constData(), std::size_t(size), 0) == 0;
    });
}

bool setMode(int descriptor, mode_t mode)
{
    struct stat status = {};
    // Only the owner may set a mode, even the one that the file has.
    return mode == 0 || (fstat(descriptor, &status) == 0 && status.st_mode == mode) ||
           fchmod(descriptor, mode & 07777) == 0;
}

bool isUnchanged(int folder, const QByteArray &name, const OpenFile &original)
{
    struct stat now = {};
    if (fstatat(folder, name.constData(), &now, AT_SYMLINK_NOFOLLOW) != 0)
        return !original.exists();
    const struct stat &then = original.status;
    return original.exists() && now.st_dev == then.st_dev && now.st_ino == then.st_ino && now.st_size == then.st_size &&
           now.st_mtim.tv_sec == then.st_mtim.tv_sec && now.st_mtim.tv_nsec == then.st_mtim.tv_nsec;
}

Result<> writeInPlace(const QString &path, int folder, const QByteArray &bytes, const OpenFile &original, mode_t mode)
{
    const FileDescriptor file(
        openat(folder, baseName(path).constData(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
    if (!file)
        return systemFailure(path);
    if (!isUnchanged(folder, baseName(path), original))
        return changedMeanwhile(path);
    // Claiming the space first keeps a full disk from leaving half a file.
    if (fallocate(file.get(), FALLOC_FL_KEEP_SIZE, 0, bytes.size()) != 0 && (errno == ENOSPC || errno == EDQUOT))
        return systemFailure(path);
    if (!writeAll(file.get(), bytes) || ftruncate(file.get(), bytes.size()) != 0 || !setMode(file.get(), mode) ||
        fdatasync(file.get()) != 0)
        return systemFailure(path);
    return {};
}

} // namespace

std::unexpected<Error> systemFailure(const QString &path)
{
    const int cause = errno;
    Error error{u"%1: %2"_s.arg(path, qt_error_string(cause))};
    errno = cause;
    return fail(std::move(error));
}

std::unexpected<Error> changedMeanwhile(const QString &path)
{
    return fail(Tr::tr("%1 was changed by something else just now, so it was left alone.").arg(path));
}

FileDescriptor openWithoutLinks(const QByteArray &path, int flags)
{
    open_how how{.flags = unsigned(flags | O_CLOEXEC), .resolve = RESOLVE_NO_SYMLINKS};
    return FileDescriptor(int(syscall(SYS_openat2, AT_FDCWD, path.constData(), &how, sizeof how)));
}

Result<FileDescriptor> openParentFolder(const QString &path, bool create)
{
    const QString parent = path.left(path.lastIndexOf(u'/'));
    if (FileDescriptor existing = openWithoutLinks(QFile::encodeName(parent), O_PATH | O_DIRECTORY))
        return existing;
    constexpr int flags = O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
    FileDescriptor folder(::open("/", flags));
    for (const QString &part : parent.split(u'/', Qt::SkipEmptyParts)) {
        const QByteArray name = QFile::encodeName(part);
        int next = openat(folder.get(), name.constData(), flags);
        if (next < 0 && errno == ENOENT && create &&
            (mkdirat(folder.get(), name.constData(), 0777) == 0 || errno == EEXIST))
            next = openat(folder.get(), name.constData(), flags);
        if (next < 0)
            return systemFailure(path);
        folder.reset(next);
    }
    return folder;
}

Result<OpenFile> openRegularFile(const QString &path)
{
    const Result<FileDescriptor> folder = openParentFolder(path, false);
    const QByteArray name = baseName(path);
    OpenFile file;
    if (!folder || fstatat(folder->get(), name.constData(), &file.status, AT_SYMLINK_NOFOLLOW) != 0)
        return errno == ENOENT ? Result<OpenFile>(OpenFile()) : systemFailure(path);
    // Opening a device can have effects, so the type is checked both before and after.
    if (S_ISREG(file.status.st_mode)) {
        file.descriptor.reset(openat(folder->get(), name.constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
        if (!file.descriptor || fstat(file.descriptor.get(), &file.status) != 0)
            return systemFailure(path);
    }
    if (S_ISDIR(file.status.st_mode))
        return fail(Tr::tr("%1 is a folder, not a file.").arg(path));
    if (!S_ISREG(file.status.st_mode))
        return fail(Tr::tr("%1 is not a regular file, but a pipe, a socket, a device or a link.").arg(path));
    return file;
}

Result<QByteArray> readBytes(const OpenFile &file, qint64 most)
{
    QByteArray bytes(qMin(most, qint64(file.status.st_size)), Qt::Uninitialized);
    qsizetype done = 0;
    while (done < bytes.size()) {
        const ssize_t count = pread(file.descriptor.get(), bytes.data() + done, std::size_t(bytes.size() - done), done);
        if (count < 0)
            return fail(qt_error_string());
        if (count == 0)
            break;
        done += count;
    }
    bytes.resize(done);
    return bytes;
}

Result<> replaceFile(const QString &path, const QByteArray &bytes, const OpenFile &original, mode_t mode)
{
    const Result<FileDescriptor> opened = openParentFolder(path, true);
    SADNA_TRY(opened);
    const int folder = opened->get();
    if (original.status.st_nlink > 1)
        return writeInPlace(path, folder, bytes, original, mode);

    const QByteArray draft = draftName(path, QByteArray::number(QRandomGenerator::global()->generate64(), 36));
    const FileDescriptor file(openat(folder, draft.constData(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC,
                                     original.exists() || mode != 0 ? 0600 : 0666));
    if (!file)
        return errno == EACCES && original.exists() ? writeInPlace(path, folder, bytes, original, mode)
                                                    : systemFailure(path);
    auto removeDraft = qScopeGuard([&] { unlinkat(folder, draft.constData(), 0); });
    if (!writeAll(file.get(), bytes))
        return systemFailure(path);
    if (original.exists() && !copyMetadata(original, file.get()))
        return writeInPlace(path, folder, bytes, original, mode);
    if (!setMode(file.get(), mode) || fdatasync(file.get()) != 0)
        return systemFailure(path);
    if (!isUnchanged(folder, baseName(path), original))
        return changedMeanwhile(path);
    if (renameat(folder, draft.constData(), folder, baseName(path).constData()) != 0)
        return systemFailure(path);
    removeDraft.dismiss();
    return {};
}

void removeDraftsOf(const QString &path)
{
    const Result<FileDescriptor> folder = openParentFolder(path, false);
    if (!folder)
        return;
    const QStringList pattern = {QString::fromLatin1(draftName(path, "*"))};
    for (const QString &draft : QFileInfo(path).dir().entryList(pattern, QDir::Files | QDir::Hidden))
        unlinkat(folder->get(), QFile::encodeName(draft).constData(), 0);
}

mode_t newFileMode()
{
    // umask() can only be read by setting it, which would race with other threads.
    static const mode_t mask = [] {
        QFile status(u"/proc/self/status"_s);
        const QString text = status.open(QIODevice::ReadOnly) ? QString::fromLatin1(status.readAll()) : QString();
        return text.section("Umask:"_L1, 1).section(u'\n', 0, 0).trimmed().toUInt(nullptr, 8);
    }();
    return S_IFREG | (0666 & ~mask);
}

} // namespace sadna
