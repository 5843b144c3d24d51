// Opens and replaces files by resolved path. No link is followed, so one swapped in after the check redirects nothing.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/FileDescriptor.h"

#include <sys/stat.h>

namespace sadna {

struct OpenFile {
    FileDescriptor descriptor; // not open if there is no such file
    struct stat status = {};

    bool exists() const { return bool(descriptor); }
};

// A folder, a pipe or a device is an error that says what it is. Opening never blocks.
Result<OpenFile> openRegularFile(const QString &path);

Result<QByteArray> readBytes(const OpenFile &file, qint64 most);

// Fails if any part of the path is a link, which a running command may have swapped in.
FileDescriptor openWithoutLinks(const QByteArray &path, int flags);

// The folder that holds `path`, for the *at() calls. With `create`, missing folders are made.
Result<FileDescriptor> openParentFolder(const QString &path, bool create);

// Writes the file in one step, with the mode, owner and attributes of `original` if that exists. A file with hard
// links, or whose owner cannot be kept, is written in place. Fails if the file is no longer `original`.
// A `mode` other than 0 replaces the original's.
Result<> replaceFile(const QString &path, const QByteArray &bytes, const OpenFile &original, mode_t mode = 0);

// Removes what a replaceFile() of this path left beside it when the process died.
void removeDraftsOf(const QString &path);

// The error of the system call that has just failed. It leaves errno as it is.
std::unexpected<Error> systemFailure(const QString &path);
std::unexpected<Error> changedMeanwhile(const QString &path);

// The mode that replaceFile() gives a new file.
mode_t newFileMode();

} // namespace sadna
