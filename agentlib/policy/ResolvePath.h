// Finds where a path really leads.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

// Follows every link and "..", as the kernel would. The end of the path need not exist, and a link
// that points nowhere leads to where a write through it would land.
Result<QString> resolvePath(const QString &path, const QString &base);

// Replaces a leading "~" and makes the path absolute, without looking at the disk.
QString absolutePath(const QString &path, const QString &base);

// By whole components: /a/bc is not within /a/b.
bool isWithin(const QString &path, const QString &folder);

// `path` must be within `folder`.
QString relativeTo(const QString &path, const QString &folder);

} // namespace sadna
