// Finding text in the lines of a diff, folded ones included, whatever its case.
#pragma once

#include "ui/changes/LineColors.h"

namespace sadna {

struct DiffMatch {
    int line = 0;
    ByteRange range;
};

QList<ByteRange> findInLine(const ShownLine &line, const QString &needle);
QList<DiffMatch> findInDiff(const SharedDiff &diff, const QString &needle);

// The changed line of `diff` at which `part`, one of the changes that it sums up, begins: the nearest that reads the
// same, or else just the nearest. -1 if either has no changed line.
int lineLike(const FileDiff &diff, const FileDiff &part);

} // namespace sadna
