#include "agentlib/store/EventCodec.h"

#include "agentlib/core/Json.h"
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
        if (const QJsonValue json = m_object.value(QLatin1StringView(name)); !json.isUndefined())
            decode(json, value);
        return *this;
    }

    template <typename T>
    void decode(const QJsonValue &json, T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            const std::optional<T> named = fromName<T>(json.toString());
            if (!named)
                m_result = fail(Tr::tr("unknown value “%1”").arg(json.toString()));
            value = named.value_or(T{});
        } else if constexpr (std::is_same_v<T, bool>) {
            value = json.toBool();
        } else if constexpr (std::is_integral_v<T>) {
            value = T(json.toInteger());
        } else {
            QJsonObject outer = std::exchange(m_object, json.toObject());
            stored::fields(*this, value);
            m_object = std::move(outer);
        }
    }

    const Result<> &result() const { return m_result; }

private:
    static void decode(const QJsonValue &json, Money &money) { money.picoUsd = json.toInteger(); }
    static void decode(const QJsonValue &json, QJsonObject &object) { object = json.toObject(); }

    void decode(const QJsonValue &json, QString &text)
    {
        if (!json.isObject()) {
            text = json.toString();
        } else if (const Result<QByteArray> bytes = m_readBlob(json["blob"_L1].toString())) {
            text = QString::fromUtf8(*bytes);
        } else {
            m_result = fail(bytes.error());
        }
    }

    template <typename T>
    void decode(const QJsonValue &json, std::optional<T> &value)
    {
        decode(json, value.emplace());
    }

    template <typename T>
    void decode(const QJsonValue &json, QList<T> &list)
    {
        const QJsonArray array = json.toArray();
        for (const auto &item : array)
            decode(item, list.emplace_back());
    }

    const BlobReader &m_readBlob;
    QJsonObject m_object;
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
std::optional<Payload> emptyPayload(const QString &type)
{
    if constexpr (Index == stored::typeNames.size())
        return std::nullopt;
    else if (type == QLatin1StringView(stored::typeNames[Index]))
        return Payload(std::in_place_index<Index>);
    else
        return emptyPayload<Index + 1>(type);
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
    const Result<QJsonObject> json = parseJsonObject(body);
    SADNA_TRY(json);
    return eventFromJson(*json, readBlob);
}

Result<Event> eventFromJson(const QJsonObject &body, const BlobReader &readBlob)
{
    const QString type = body["type"_L1].toString();
    std::optional<Payload> payload = emptyPayload(type);
    if (!payload)
        return fail(Tr::tr("unknown event type “%1”").arg(type));
    FieldReader reader(readBlob);
    std::visit([&](auto &value) { reader.decode(body, value); }, *payload);
    SADNA_TRY(reader.result());
    return Event{.seq = body["seq"_L1].toInteger(),
                 .timeMs = body["time"_L1].toInteger(),
                 .payload = std::move(*payload),
                 .line = body["line"_L1].toString()};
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

QByteArray withByteOrderMarksEscaped(QByteArray json)
{
    return json.replace("\xEF\xBB\xBF", "\\ufeff");
}

QJsonObject spendingJson(const Spending &spending)
{
    Spending copy = spending;
    return FieldWriter({}).encode(copy).toObject();
}

Spending spendingFromJson(const QJsonObject &json)
{
    Spending spending;
    FieldReader({}).decode(json, spending);
    return spending;
}

} // namespace sadna
