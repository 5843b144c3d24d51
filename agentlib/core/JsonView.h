// Reads many small JSON texts without building a tree of values for each.
#pragma once

#include <QJsonValue>

#include <array>
#include <memory>
#include <optional>
#include <variant>

namespace sadna {

// What is missing, or of another type than asked for, reads as empty.
class JsonView
{
public:
    JsonView() = default;
    explicit JsonView(const QJsonValue &value) : m_value(value) {}

    JsonView operator[](QLatin1StringView key) const;
    JsonView first() const;
    QList<JsonView> items() const;

    bool isNull() const;
    bool isObject() const;
    bool isTrue() const;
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

    static constexpr int deepestNesting = 200;

    // The view lasts until the next call. It is stricter than parseJsonObject(): deeper nesting, half a surrogate pair
    // and a huge number give nothing too.
    std::optional<JsonView> read(QByteArrayView json);

private:
    struct Parser;
    std::unique_ptr<Parser> m_parser;
};

} // namespace sadna
