// Events as the JSON that is stored and hashed. docs/storage.md describes the format.
#pragma once

#include "agentlib/core/WorkClock.h"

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

// What a conversation's row keeps of its log, so that it shows before that is read.
struct StoredTotals {
    Spending spending;
    std::optional<WorkTotals> work; // empty if it was last written by a version that did not keep it
};

QByteArray encodeTotals(StoredTotals totals);
StoredTotals decodeTotals(const QByteArray &json);

} // namespace sadna
