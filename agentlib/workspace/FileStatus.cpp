#include "agentlib/workspace/FileStatus.h"

#include "agentlib/workspace/SafeFile.h"

#include <QFile>

#include <fcntl.h>

namespace sadna {
namespace {

constexpr qint64 secondNs = 1'000'000'000;

FileStatus statusAfterFailure()
{
    return {.isInaccessible = errno != ENOENT && errno != ENOTDIR && errno != ELOOP};
}

FileStatus statusAt(int folder, const QByteArray &name)
{
    struct statx status = {};
    if (statx(folder, name.constData(), AT_SYMLINK_NOFOLLOW, STATX_BASIC_STATS | STATX_BTIME, &status) != 0)
        return statusAfterFailure();
    const auto nanoseconds = [](const statx_timestamp &time) { return qint64(time.tv_sec) * secondNs + time.tv_nsec; };
    return {.mode = status.stx_mode,
            .size = qint64(status.stx_size),
            .inode = qint64(status.stx_ino),
            .links = status.stx_nlink,
            .changedNs = nanoseconds(status.stx_ctime),
            .bornNs = nanoseconds(status.stx_mask & STATX_BTIME ? status.stx_btime : status.stx_ctime)};
}

} // namespace

FileStatus FileStatus::of(const QString &path)
{
    return ofEncoded(QFile::encodeName(path));
}

FileStatus FileStatus::ofEncoded(const QByteArray &path)
{
    return statusAt(AT_FDCWD, path);
}

FileStatus FileStatus::withoutLinks(const QString &path)
{
    const Result<FileDescriptor> folder = openParentFolder(path, false);
    return folder ? statusAt(folder->get(), QFile::encodeName(path.section(u'/', -1))) : statusAfterFailure();
}

qint64 fileClockNs()
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return qint64(now.tv_sec) * secondNs + now.tv_nsec;
}

bool mayBeSince(qint64 stampNs, qint64 timeNs)
{
    return stampNs + (stampNs % secondNs == 0 ? 2 * secondNs : 0) >= timeNs;
}

} // namespace sadna
