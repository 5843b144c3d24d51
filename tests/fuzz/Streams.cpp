// What a model's server sends.
#include "agentlib/core/Json.h"
#include "agentlib/providers/SseParser.h"
#include "agentlib/providers/anthropic/Messages.h"
#include "agentlib/providers/openai/Chat.h"
#include "agentlib/providers/openai/Responses.h"
#include "tests/fuzz/Fuzz.h"

#include <QRandomGenerator>

namespace sadna::fuzz {
namespace {

QByteArrayList framed(QByteArrayView stream, const std::function<qsizetype()> &chunkSize)
{
    QByteArrayList seen;
    SseParser parser;
    while (!stream.isEmpty()) {
        const qsizetype size = qMin(stream.size(), chunkSize());
        // A buffer of its own, so that a read past the chunk or after it is seen.
        const std::vector<char> chunk(stream.begin(), stream.begin() + size);
        SADNA_EXPECT(parser.feed(chunk, [&](QByteArrayView name, QByteArrayView data) {
            seen << name.toByteArray() << data.toByteArray();
        }));
        stream = stream.sliced(size);
    }
    return seen << parser.lastEventId() << QByteArray::number(parser.retryMs().value_or(-1));
}

SADNA_FUZZ(sse)
{
    QRandomGenerator random(quint32(qHash(input, 0)));
    const QByteArrayList whole = framed(input, [&] { return input.size(); });
    SADNA_EXPECT(framed(input, [] { return 1; }) == whole);
    SADNA_EXPECT(framed(input, [&] { return random.bounded(16); }) == whole);
}

// Whatever arrives must go back to the server as JSON.
void decodeAndSendBack(const QByteArray &stream, decltype(&newMessagesAssembler) newAssembler, RequestEncoder &encoder)
{
    History history;
    history.apply({.payload = Prompt{.text = u"Go."_s}});
    const ModelRequest request{.history = history, .model = {.id = u"model"_s}, .maxTokens = 100};
    const auto assembler = newAssembler(request, [](const Delta &delta) { SADNA_EXPECT(delta.index >= 0); });
    SADNA_EXPECT(
        SseParser().feed(stream, [&](QByteArrayView name, QByteArrayView data) { assembler->take(name, data); }));
    const Attempt attempt = assembler->finish();
    const Usage usage = attempt.usage.value_or(Usage());
    SADNA_EXPECT(std::min({usage.input, usage.output, usage.cacheRead, usage.cacheWrite5m, usage.cacheWrite1h}) >= 0);
    SADNA_EXPECT(attempt.billed.value_or(Money()) >= Money());

    history.apply({.payload = Reply{.blocks = attempt.blocks, .stopReason = attempt.stopReason}});
    history.apply({.payload = Prompt{.text = u"Go on."_s}});
    SADNA_EXPECT(parseJsonObject(encoder.encode(request)));
}

SADNA_FUZZ(anthropic)
{
    decodeAndSendBack(input, newMessagesAssembler, *newMessagesEncoder({}));
}

SADNA_FUZZ(chat)
{
    decodeAndSendBack(input, newChatAssembler, *newChatEncoder({}, {}));
}

SADNA_FUZZ(responses)
{
    decodeAndSendBack(input, newResponsesAssembler, *newResponsesEncoder({}));
}

} // namespace
} // namespace sadna::fuzz
