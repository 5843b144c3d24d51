// JSON bytes in and out.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sadna {

QByteArray compactJson(const QJsonObject &object);

// The error names the line and the cause.
Result<QJsonObject> parseJsonObject(const QByteArray &json);

// Replaces escapes of half a surrogate pair, which APIs refuse, with U+FFFD.
QByteArray withoutLoneSurrogates(QByteArray json);

// Qt's parser drops U+FEFF from the start of a string unless it is written as an escape.
QByteArray withByteOrderMarksEscaped(QByteArray json);

// Of a valid text and what it parses to, in which only one of the two is left.
bool repeatsAKey(QByteArrayView json, const QJsonObject &parsed);

QStringList toStringList(const QJsonArray &array);

} // namespace sadna
