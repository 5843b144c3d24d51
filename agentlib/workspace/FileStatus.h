// What the file system says of a path without its content being read.
#pragma once

#include <QString>

namespace sadna {

struct FileStatus {
    qint64 mode = 0; // 0: there is nothing, or it cannot be looked at
    bool isInaccessible = false;
    qint64 size = 0;
    qint64 inode = 0;
    qint64 links = 0;
    qint64 changedNs = 0; // no program can set it back, unlike the time of modification
    qint64 bornNs = 0;    // `changedNs` where the file system does not record births

    // A link at the end of the path is not followed.
    static FileStatus of(const QString &path);
    static FileStatus ofEncoded(const QByteArray &path);
    // Behind a link anywhere on the way there is nothing.
    static FileStatus withoutLinks(const QString &path);

    bool operator==(const FileStatus &) const = default;
};

// The clock that stamps files, which lags the precise one by a few milliseconds.
qint64 fileClockNs();

// Whether the stamp may have been made at or after `timeNs`. Some file systems keep whole seconds only.
bool mayBeSince(qint64 stampNs, qint64 timeNs);

} // namespace sadna
