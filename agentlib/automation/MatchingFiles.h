// The files that a pattern in a routine or a check names.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna::automation {

// Resolved paths, sorted. Wildcards ignore letter case, a folder stands for all that is in it, and links to folders
// are not followed. The pattern is absolute, or relative to `base`.
Result<QStringList> matchingFiles(const QString &pattern, const QString &base);

} // namespace sadna::automation
