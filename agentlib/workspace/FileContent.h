// A regular file or a symbolic link as a value that can be read from a path and put back.
#pragma once

#include "agentlib/core/Event.h"

namespace sadna {

// A larger file gets no snapshot.
inline constexpr qint64 largestSnapshot = 32 * 1024 * 1024;

struct FileContent {
    qint64 mode = 0;  // 0: there is no such file
    QByteArray bytes; // of a link, its target

    bool exists() const { return mode != 0; }
    std::optional<FileVersion> version() const;

    bool operator==(const FileContent &) const = default;
};

// No link is followed. A folder counts as no file.
Result<FileContent> readFileContent(const QString &path);

// Fails, and changes nothing, unless the path holds `expected`. An existing file keeps its owner, its hard links and
// its extended attributes.
Result<> replaceFileContent(const QString &path, const FileContent &expected, const FileContent &wanted);

// Folders are created, removed if they are empty, or given their new mode.
Result<> changeFolder(const FolderChange &change);

// The content on one of its sides is unknown, so it can be neither shown nor undone.
bool lacksSnapshot(const FileChanged &change);

// Fills in the change's line counts, which stay zero for a binary file.
void countLines(FileChanged &change, const QByteArray &before, const QByteArray &after);

} // namespace sadna
