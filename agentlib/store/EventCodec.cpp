#include "agentlib/store/EventCodec.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/JsonView.h"
#include "agentlib/core/Names.h"
#include "agentlib/store/EventFields.h"

namespace sadna {
namespace {

constexpr qsizetype longestInlineText = 16 * 1024;

class FieldWriter
{
public:
    explicit FieldWriter(const BlobWriter &writeBlob) : m_writeBlob(writeBlob) {}

    template <typename T>
    FieldWriter &operator()(const char *name, T &value)
    {
        // An enumerator is always spelled out; other defaults are left out.
        if (std::is_enum_v<T> || !(value == T{}))
            m_object.insert(QLatin1StringView(name), encode(value));
        return *this;
    }

    template <typename T>
    QJsonValue encode(T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            return nameOf(value);
        } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, QJsonObject>) {
            return value;
        } else {
            FieldWriter inner(m_writeBlob);
            stored::fields(inner, value);
            return inner.m_object;
        }
    }

private:
    static QJsonValue encode(Money &money) { return money.picoUsd; }

    QJsonValue encode(QString &text)
    {
        if (m_writeBlob && text.size() > longestInlineText) {
            if (const QByteArray bytes = text.toUtf8(); QString::fromUtf8(bytes) == text)
                return QJsonObject{{u"blob"_s, m_writeBlob(bytes)}};
        }
        return text;
    }

    template <typename T>
    QJsonValue encode(std::optional<T> &value)
    {
        return encode(*value);
    }

    template <typename T>
    QJsonValue encode(QList<T> &list)
    {
        QJsonArray array;
        for (T &item : list)
            array.append(encode(item));
        return array;
    }

    const BlobWriter &m_writeBlob;
    QJsonObject m_object;
};

class FieldReader
{
public:
    explicit FieldReader(const BlobReader &readBlob) : m_readBlob(readBlob) {}

    template <typename T>
    FieldReader &operator()(const char *name, T &value)
    {
        if (const JsonView json = m_object[QLatin1StringView(name)]; !json.isNull())
            decode(json, value);
        return *this;
    }

    template <typename T>
    void decode(const JsonView &json, T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            const std::optional<T> named = fromName<T>(json.text());
            if (!named)
                m_result = fail(Tr::tr("unknown value “%1”").arg(json.text()));
            value = named.value_or(T{});
        } else if constexpr (std::is_same_v<T, bool>) {
            value = json.isTrue();
        } else if constexpr (std::is_integral_v<T>) {
            value = T(json.integer().value_or(0));
        } else {
            JsonView outer = std::exchange(m_object, json);
            stored::fields(*this, value);
            m_object = std::move(outer);
        }
    }

    const Result<> &result() const { return m_result; }

private:
    static void decode(const JsonView &json, Money &money) { money.picoUsd = json.integer().value_or(0); }
    static void decode(const JsonView &json, QJsonObject &object) { object = json.toJson().toObject(); }

    void decode(const JsonView &json, QString &text)
    {
        if (!json.isObject()) {
            text = json.text();
        } else if (const Result<QByteArray> bytes = m_readBlob(json["blob"_L1].text())) {
            text = QString::fromUtf8(*bytes);
        } else {
            m_result = fail(bytes.error());
        }
    }

    template <typename T>
    void decode(const JsonView &json, std::optional<T> &value)
    {
        decode(json, value.emplace());
    }

    template <typename T>
    void decode(const JsonView &json, QList<T> &list)
    {
        for (const JsonView &item : json.items())
            decode(item, list.emplace_back());
    }

    const BlobReader &m_readBlob;
    JsonView m_object;
    Result<> m_result;
};

QJsonObject encodePayload(Payload payload, const BlobWriter &writeBlob)
{
    QJsonObject json =
        std::visit([&](auto &value) { return FieldWriter(writeBlob).encode(value).toObject(); }, payload);
    json.insert("type"_L1, QLatin1StringView(stored::typeNames.at(payload.index())));
    return json;
}

template <std::size_t Index = 0>
std::optional<Payload> emptyPayload(const JsonView &type)
{
    if constexpr (Index == stored::typeNames.size())
        return std::nullopt;
    else if (type == QLatin1StringView(stored::typeNames[Index]))
        return Payload(std::in_place_index<Index>);
    else
        return emptyPayload<Index + 1>(type);
}

Result<Event> eventFrom(const JsonView &body, const BlobReader &readBlob)
{
    const JsonView type = body["type"_L1];
    std::optional<Payload> payload = emptyPayload(type);
    if (!payload)
        return fail(Tr::tr("unknown event type “%1”").arg(type.text()));
    FieldReader reader(readBlob);
    std::visit([&](auto &value) { reader.decode(body, value); }, *payload);
    SADNA_TRY(reader.result());
    return Event{.seq = body["seq"_L1].integer().value_or(0),
                 .timeMs = body["time"_L1].integer().value_or(0),
                 .payload = std::move(*payload),
                 .line = body["line"_L1].text()};
}

} // namespace

QByteArray encodeEvent(const Event &event, const QString &previousHash, const BlobWriter &writeBlob)
{
    QJsonObject json = encodePayload(event.payload, writeBlob);
    json.insert("seq"_L1, event.seq);
    json.insert("time"_L1, event.timeMs);
    json.insert("previous"_L1, previousHash);
    if (!event.line.isEmpty())
        json.insert("line"_L1, event.line);
    return withByteOrderMarksEscaped(compactJson(json));
}

Result<Event> decodeEvent(const QByteArray &body, const BlobReader &readBlob)
{
    JsonReader reader;
    if (const std::optional<JsonView> view = reader.read(body))
        return eventFrom(*view, readBlob);
    // A model's text can hold half a surrogate pair, and a tool's input can be nested deeply.
    const Result<QJsonObject> json = parseJsonObject(body);
    SADNA_TRY(json);
    return eventFromJson(*json, readBlob);
}

Result<Event> eventFromJson(const QJsonObject &body, const BlobReader &readBlob)
{
    return eventFrom(JsonView(body), readBlob);
}

QJsonObject payloadJson(const Payload &payload)
{
    return encodePayload(payload, {});
}

QStringList fileBlobs(const Payload &payload)
{
    QStringList hashes;
    if (const auto *changed = std::get_if<FileChanged>(&payload)) {
        for (const auto &version : {changed->before, changed->after}) {
            if (version && !version->blob.isEmpty())
                hashes.append(version->blob);
        }
    }
    return hashes;
}

QByteArray encodeTotals(StoredTotals totals)
{
    return compactJson(FieldWriter({}).encode(totals).toObject());
}

StoredTotals decodeTotals(const QByteArray &json)
{
    StoredTotals totals;
    FieldReader({}).decode(JsonReader().read(json).value_or(JsonView()), totals);
    return totals;
}

} // namespace sadna
