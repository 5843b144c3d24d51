// Single requests to a provider, without the loop around them.
#pragma once

#include "agentlib/providers/HttpProvider.h"
#include "tests/support/AgentFixture.h"

namespace sadna::test {

struct OneRequest {
    explicit OneRequest(const QString &protocol)
        : provider({.baseUrl = api.url(), .name = protocol, .protocol = protocolNamed(protocol).value()})
    {
        add(Prompt{"Hello."});
    }

    void add(const Payload &payload) { request.history.apply({.payload = payload}); }

    Attempt send(const ApiReply &reply)
    {
        api.append({reply});
        add(RequestStarted{request.model.id, provider.protocol()});
        return provider.send(
            {.history = request.history,
             .model = request.model,
             .maxTokens = 1000,
             .stallTimeoutMs = patienceMs,
             .webSearch = request.webSearch},
            [this](const Delta &delta) { streamed += delta.text; }, Cancellation());
    }

    // In the events, ` stands for a double quote.
    Attempt stream(QByteArrayList events, bool repeatsForEver = false)
    {
        for (QByteArray &event : events)
            event.replace('`', '"');
        return send({.rawEvents = events, .repeatsForEver = repeatsForEver});
    }

    ApiServer api;
    HttpProvider provider;
    struct {
        History history;
        ModelInfo model{.id = "some-model"};
        std::optional<WebSearch> webSearch;
    } request;
    QString streamed;
};

// Such as "thinking:Hm | text:Yes | Read:{}".
inline QString outline(const Attempt &attempt)
{
    static const QStringList kinds = {"text", "thinking", "", "other"};
    QStringList parts;
    for (const Block &block : attempt.blocks)
        parts.append(kinds[qsizetype(block.kind)] + block.toolName + ':' + block.text);
    return attempt.failure ? attempt.failure->error.message : parts.join(" | ").replace('"', '`');
}

} // namespace sadna::test
