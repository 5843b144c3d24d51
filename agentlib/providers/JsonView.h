// Reads the events of a reply stream without building a tree of values for each.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonValue>

#include <array>
#include <memory>
#include <variant>

namespace sadna {

// What is missing, or of another type than asked for, reads as empty.
class JsonView
{
public:
    JsonView operator[](QLatin1StringView key) const;
    JsonView first() const;
    QList<JsonView> items() const;

    bool isNull() const;
    bool isObject() const;
    bool operator==(QLatin1StringView text) const;
    QString text() const;
    std::optional<qint64> integer() const;
    QJsonValue toJson() const;

private:
    friend class JsonReader;
    using Element = std::array<quintptr, 2>; // simdjson's, whose large header stays out of this one

    std::variant<std::monostate, Element, QJsonValue> m_value;
};

class JsonReader
{
public:
    JsonReader();
    ~JsonReader();

    // The view lasts until the next call. Text that is not JSON fails as Network, one past JsonLimits as Rejected.
    Result<JsonView> read(QByteArrayView json);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace sadna
