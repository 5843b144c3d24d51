#include "agentlib/store/EventCodec.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Names.h"
#include "agentlib/store/EventFields.h"
#include "tests/support/RandomText.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

struct AnyMember {
    template <typename T>
    operator T() const;
};

template <typename T, typename... Members>
constexpr int memberCount()
{
    if constexpr (requires { T{Members{}..., AnyMember{}}; })
        return memberCount<T, Members..., AnyMember>();
    else
        return sizeof...(Members);
}

// Gives every stored field a random value, and notes the types that have members which are not stored.
class FieldFiller
{
public:
    explicit FieldFiller(quint32 seed) : m_random(seed) {}

    QStringList incomplete;

    template <typename T>
    FieldFiller &operator()(const char *, T &value)
    {
        const int filled = m_filled;
        fill(value);
        m_filled = filled + 1;
        return *this;
    }

    template <typename T>
    void fill(T &value)
    {
        if constexpr (std::is_enum_v<T>) {
            value = T(m_random.bounded(int(enumNames<T>.size())));
        } else if constexpr (std::is_same_v<T, bool>) {
            value = m_random.bounded(2) == 1;
        } else if constexpr (std::is_integral_v<T>) {
            value = T(m_random.generate64() | 1U);
        } else {
            m_filled = 0;
            stored::fields(*this, value);
            if (m_filled != memberCount<T>())
                incomplete.append(QMetaType::fromType<T>().name());
        }
    }

private:
    void fill(Money &money) { money.picoUsd = qint64(m_random.generate64()) * m_random.bounded(2); }
    void fill(QString &text) { text = awkwardText(m_random).repeated(m_random.bounded(40) == 0 ? 3000 : 1); }
    void fill(QJsonObject &object) { object = {{"key", QJsonArray{"x" + awkwardText(m_random), 1.5, QJsonValue()}}}; }

    template <typename T>
    void fill(std::optional<T> &value)
    {
        if (m_random.bounded(3) > 0)
            fill(value.emplace());
    }

    template <typename T>
    void fill(QList<T> &list)
    {
        list.resize(m_random.bounded(3));
        for (T &item : list)
            fill(item);
    }

    QRandomGenerator m_random;
    int m_filled = 0;
};

template <std::size_t... Indexes>
QList<Payload> onePayloadOfEachType(std::index_sequence<Indexes...>)
{
    return {Payload(std::in_place_index<Indexes>)...};
}

QList<Payload> randomPayloads(FieldFiller &filler)
{
    QList<Payload> payloads = onePayloadOfEachType(std::make_index_sequence<std::variant_size_v<Payload>>());
    for (Payload &payload : payloads)
        std::visit([&](auto &value) { filler.fill(value); }, payload);
    return payloads;
}

} // namespace

class EventCodecTest : public QObject
{
    Q_OBJECT

    Contents m_blobs;
    const BlobWriter m_write = [this](const QByteArray &content) {
        return m_blobs.insert(sha256(content), content).key();
    };
    const BlobReader m_read = [this](const QString &hash) { return m_blobs.value(hash); };

private slots:
    void everyMemberOfEveryEventIsStored()
    {
        for (quint32 seed = 0; seed < 10; ++seed) {
            FieldFiller filler(seed);
            randomPayloads(filler);
            QCOMPARE(filler.incomplete, QStringList());
        }
    }

    void anyEventReadsBackAsItWas()
    {
        for (quint32 seed = 0; seed < 60; ++seed) {
            FieldFiller filler(seed);
            for (const Payload &payload : randomPayloads(filler)) {
                const Event event{.seq = 7, .timeMs = 1'700'000'000'123, .payload = payload, .line = "call/compaction"};
                const QByteArray body = encodeEvent(event, "before", m_write);
                const Event read = must(decodeEvent(body, m_read));
                QVERIFY2(read.payload == payload, body.left(1000));
                QCOMPARE(encodeEvent(read, "before", m_write), body);
                QCOMPARE(QString::fromUtf8(body).toUtf8(), body); // a JSON export carries it as text
            }
        }
        QVERIFY(!m_blobs.isEmpty());
    }

    void damagedBytesGiveAnEventOrAnError()
    {
        QRandomGenerator random(1);
        FieldFiller filler(1);
        for (const Payload &payload : randomPayloads(filler)) {
            const QByteArray body = encodeEvent({.payload = payload}, {}, m_write);
            for (int round = 0; round < 50; ++round)
                QVERIFY(!errorOf(decodeEvent(mutated(body, random), m_read)).isEmpty());
        }
    }

    void whatThisVersionDoesNotKnowIsNamed()
    {
        VERIFY_CONTAINS(errorOf(decodeEvent(R"({"type":"teleported"})", m_read)), "teleported");
        VERIFY_CONTAINS(errorOf(decodeEvent(R"({"type":"run_ended","outcome":"bored"})", m_read)), "bored");
        QCOMPARE(must(decodeEvent(R"({"type":"prompt","text":"Hi","mood":1})", m_read)).as<Prompt>()->text, "Hi");
    }
};

SADNA_TEST(EventCodecTest)
#include "EventCodecTest.moc"
