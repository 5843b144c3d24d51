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

} // namespace sadna
