// Which line of a diff stands in which row: one column or two, with unchanged stretches folded.
#pragma once

#include "ui/changes/FileDiff.h"

namespace sadna {

struct DiffColumn {
    enum class Side { Both, Old, New };

    Side side = Side::Both;
    QByteArray text;  // every row, until an editor has taken it
    QList<int> lines; // by row: an index into the diff's lines, the first of a fold, or -1 opposite a one-sided line
};

struct DiffLayout {
    SharedDiff diff;
    QList<DiffColumn> columns;
    QSet<int> foldRows;
    QList<int> changeRows; // where each run of changed lines starts
    QList<int> rowOfLine;  // a folded line has the row of its fold
};

// `unfolded` has the first lines of the folds that are to be open.
DiffLayout layOutDiff(const SharedDiff &diff, bool split, const QSet<int> &unfolded);

} // namespace sadna
