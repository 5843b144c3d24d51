// Paths as the kernel has them. A name that is not UTF-8 would not survive a QString, and so escape its mask.
#pragma once

#include "agentlib/workspace/SafeFile.h"

#include <QByteArray>

#include <optional>

namespace sadna {

using RawPath = QByteArray;

// Empty for a name at the top.
RawPath parentOf(const RawPath &path);
QByteArray lastNameOf(const RawPath &path);
bool liesIn(const RawPath &path, const RawPath &folder);
// Empty if it leads nowhere.
RawPath realPath(const RawPath &path);

// Empty unless it is a regular file of at most this size.
std::optional<QByteArray> readSmallFile(const RawPath &path, qint64 mostBytes = 1024 * 1024);

struct FolderEntry {
    QByteArray name;
    unsigned char type = 0; // DT_DIR and the like
};
std::optional<QList<FolderEntry>> listFolder(const RawPath &path);

// Changes when the file does. Empty if there is none.
QByteArray stampOf(const RawPath &path);

} // namespace sadna
