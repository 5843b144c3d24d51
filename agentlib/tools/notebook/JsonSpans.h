// Finds the parts of a JSON text by their place, so that one can be replaced and every other byte kept.
#pragma once

#include <QByteArray>
#include <QList>

namespace sadna {

struct JsonSpan {
    QByteArray key; // as written, without quotes; empty in an array
    qsizetype begin = 0;
    qsizetype end = 0;
};

// The values in the object or array that opens at `begin`. The JSON must be valid.
QList<JsonSpan> valuesAt(const QByteArray &json, qsizetype begin);

} // namespace sadna
