// Events as the JSON that is stored and hashed. docs/storage.md describes the format.
#pragma once

#include "agentlib/core/Event.h"

#include <functional>

namespace sadna {

// Takes long text out of an event, and gives it back by its hash.
using BlobWriter = std::function<QString(const QByteArray &content)>;
using BlobReader = std::function<Result<QByteArray>(const QString &hash)>;

QByteArray encodeEvent(const Event &event, const QString &previousHash, const BlobWriter &writeBlob);
Result<Event> decodeEvent(const QByteArray &body, const BlobReader &readBlob);
Result<Event> eventFromJson(const QJsonObject &body, const BlobReader &readBlob);

// The event's fields and its "type", with all text in place.
QJsonObject payloadJson(const Payload &payload);

// The hashes of the file contents that an event names.
QStringList fileBlobs(const Payload &payload);

// Qt's parser drops U+FEFF from the start of a string unless it is written as an escape.
QByteArray withByteOrderMarksEscaped(QByteArray json);

QJsonObject spendingJson(const Spending &spending);
Spending spendingFromJson(const QJsonObject &json);

} // namespace sadna
