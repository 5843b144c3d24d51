// Changes text and leaves every other byte alone. The model sees and writes "\n"; the file keeps its own line ends.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

struct Replacement {
    QByteArray text;
    qsizetype count = 0;
    qsizetype firstLine = 0; // from 1
};

// The error is for the model: why nothing matched, with the nearest text, or where the several matches are.
Result<Replacement> replaceText(const QByteArray &text, QByteArray oldText, const QByteArray &newText, bool all);

// `after` with the line ends of `before`: a line that is in both keeps its own, and a new one follows its neighbour.
// Text that has CRLF of its own is taken as meant.
QByteArray withLineEndsOf(const QByteArray &before, const QByteArray &after, bool crlfByDefault = false);

} // namespace sadna
