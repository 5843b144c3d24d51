#include "agentlib/core/JsonView.h"

#include "agentlib/core/Json.h"

#include <QJsonDocument>

#include <simdjson.h>

#include <bit>

namespace sadna {
namespace {

using simdjson::dom::element;

std::string_view bytesOf(QLatin1StringView text)
{
    return {text.data(), std::size_t(text.size())};
}

} // namespace

JsonView JsonView::operator[](QLatin1StringView key) const
{
    JsonView member;
    element found;
    if (const auto *fast = std::get_if<Element>(&m_value)) {
        if (std::bit_cast<element>(*fast).at_key(bytesOf(key)).get(found) == simdjson::SUCCESS)
            member.m_value = std::bit_cast<Element>(found);
    } else if (const auto *value = std::get_if<QJsonValue>(&m_value)) {
        member.m_value = (*value)[key];
    }
    return member;
}

JsonView JsonView::first() const
{
    JsonView item;
    element found;
    if (const auto *fast = std::get_if<Element>(&m_value)) {
        if (std::bit_cast<element>(*fast).at(0).get(found) == simdjson::SUCCESS)
            item.m_value = std::bit_cast<Element>(found);
    } else if (const auto *value = std::get_if<QJsonValue>(&m_value)) {
        item.m_value = (*value)[0];
    }
    return item;
}

QList<JsonView> JsonView::items() const
{
    QList<JsonView> views;
    simdjson::dom::array array;
    if (const auto *fast = std::get_if<Element>(&m_value)) {
        if (std::bit_cast<element>(*fast).get(array) != simdjson::SUCCESS)
            return {};
        for (const element item : array)
            views.emplace_back().m_value = std::bit_cast<Element>(item);
    } else if (const auto *value = std::get_if<QJsonValue>(&m_value)) {
        for (const auto &item : value->toArray())
            views.emplace_back().m_value = QJsonValue(item);
    }
    return views;
}

bool JsonView::isNull() const
{
    if (const auto *fast = std::get_if<Element>(&m_value))
        return std::bit_cast<element>(*fast).is_null();
    const auto *value = std::get_if<QJsonValue>(&m_value);
    return !value || value->isNull() || value->isUndefined();
}

bool JsonView::isObject() const
{
    const auto *fast = std::get_if<Element>(&m_value);
    return fast ? std::bit_cast<element>(*fast).is_object() : toJson().isObject();
}

bool JsonView::isTrue() const
{
    bool value = false;
    const auto *fast = std::get_if<Element>(&m_value);
    return fast ? std::bit_cast<element>(*fast).get(value) == simdjson::SUCCESS && value : toJson().toBool();
}

bool JsonView::operator==(QLatin1StringView text) const
{
    std::string_view bytes;
    if (const auto *fast = std::get_if<Element>(&m_value))
        return std::bit_cast<element>(*fast).get(bytes) == simdjson::SUCCESS && bytes == bytesOf(text);
    return toJson() == text;
}

QString JsonView::text() const
{
    std::string_view bytes;
    if (const auto *fast = std::get_if<Element>(&m_value)) {
        if (std::bit_cast<element>(*fast).get(bytes) != simdjson::SUCCESS)
            return {};
        // fromUtf8() takes a leading U+FEFF for a byte order mark, and drops it.
        const QString text = QString::fromUtf8(bytes.data(), qsizetype(bytes.size()));
        return bytes.starts_with("\xEF\xBB\xBF") ? QChar(QChar::ByteOrderMark) + text : text;
    }
    const auto *value = std::get_if<QJsonValue>(&m_value);
    return value ? value->toString() : QString();
}

std::optional<qint64> JsonView::integer() const
{
    int64_t number = 0;
    if (const auto *fast = std::get_if<Element>(&m_value);
        fast && std::bit_cast<element>(*fast).get(number) == simdjson::SUCCESS)
        return number;
    const QJsonValue value = toJson();
    return value.isDouble() ? std::optional(value.toInteger()) : std::nullopt;
}

QJsonValue JsonView::toJson() const
{
    if (const auto *fast = std::get_if<Element>(&m_value)) {
        const std::string json = simdjson::minify(std::bit_cast<element>(*fast));
        return QJsonDocument::fromJson('[' + withByteOrderMarksEscaped(QByteArray::fromStdString(json)) + ']')
            .array()
            .at(0);
    }
    const auto *value = std::get_if<QJsonValue>(&m_value);
    return value ? *value : QJsonValue(QJsonValue::Undefined);
}

struct JsonReader::Parser {
    simdjson::dom::parser parser;
};

JsonReader::JsonReader() : m_parser(std::make_unique<Parser>())
{
    constexpr std::size_t usualEvent = 4096;
    std::ignore = m_parser->parser.allocate(usualEvent, deepestNesting); // parse() reports a lack of memory too
}

JsonReader::~JsonReader() = default;

std::optional<JsonView> JsonReader::read(QByteArrayView json)
{
    element root;
    // It would copy from the null pointer of an empty view.
    if (json.isEmpty() || m_parser->parser.parse(json.data(), std::size_t(json.size())).get(root) != simdjson::SUCCESS)
        return std::nullopt;
    JsonView view;
    view.m_value = std::bit_cast<JsonView::Element>(root);
    return view;
}

} // namespace sadna
