#include "agentlib/providers/anthropic/AnthropicProvider.h"

#include "agentlib/core/Json.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/SseParser.h"
#include "agentlib/providers/anthropic/ApiErrors.h"
#include "agentlib/providers/anthropic/ReplyAssembler.h"

namespace sadna {
namespace {

constexpr qsizetype largestStream = 256 * 1024 * 1024;
constexpr qsizetype largestPlainBody = 1024 * 1024;

// These failures come before any byte of the request is sent, so nothing can have been billed.
bool wasNeverSent(const QNetworkReply &reply)
{
    const QNetworkReply::NetworkError error = reply.error();
    return error == QNetworkReply::ConnectionRefusedError || error == QNetworkReply::HostNotFoundError ||
           error == QNetworkReply::SslHandshakeFailedError || error == QNetworkReply::UnknownNetworkError ||
           (error >= QNetworkReply::ProxyConnectionRefusedError && error <= QNetworkReply::UnknownProxyError);
}

AttemptFailure brokenStream(const QString &message)
{
    return {.error = {message, ErrorKind::Network}, .retryable = true};
}

} // namespace

Attempt AnthropicProvider::send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                                const Cancellation &cancellation)
{
    const auto reply = postOnce(m_network, requestFor(u"messages"_s), m_encoder.encode(request));
    anthropic::ReplyAssembler assembler(onDelta);
    SseParser parser;
    const SseParser::Handler onEvent = [&](QByteArrayView, QByteArrayView data) { assembler.take(data); };
    QByteArray errorBody;
    qsizetype received = 0;
    Result<> framed;
    const ReadEnd end = readBody(*reply, cancellation, request.stallTimeoutMs, [&](const QByteArray &data) {
        if (httpStatus(*reply) != 200)
            return errorBody.append(data).size() < largestPlainBody;
        received += data.size();
        framed = received > largestStream ? fail(Tr::tr("The reply is larger than %1 MB.").arg(largestStream >> 20))
                                          : parser.feed(data, onEvent);
        return framed && !assembler.hasEnded();
    });
    const bool ended = assembler.hasEnded();
    // Reading to the end of the body lets the next request reuse the connection.
    if (ended)
        cancellation.waitUntil([&] { return reply->isFinished(); }, QDeadlineTimer(200));

    Attempt attempt = assembler.finish();
    const int status = httpStatus(*reply);
    if (ended || end == ReadEnd::Stopped)
        return attempt;
    if (status != 0 && status != 200) {
        attempt.failure = anthropic::httpFailure(*reply, errorBody, request.model.id);
    } else if (!framed) {
        attempt.failure = {.error = framed.error()};
    } else if (end == ReadEnd::Stalled) {
        attempt.failure =
            brokenStream(Tr::tr("The server sent nothing for %1 s.").arg(request.stallTimeoutMs / 1000.0));
    } else if (status == 0) {
        attempt.failure = anthropic::connectionFailure(*reply);
    } else if (!attempt.usage && !reply->rawHeader("content-type").contains("event-stream")) {
        attempt.failure = {
            .error = {Tr::tr("The server's answer is not a Messages API stream. Check the server address."),
                      ErrorKind::Network}};
    } else {
        attempt.failure = brokenStream(Tr::tr("The connection broke before the reply was complete."));
    }
    if (status == 0 ? wasNeverSent(*reply) : status != 200) {
        attempt.usage = Usage();
        attempt.usageIsFinal = true;
    }
    return attempt;
}

Result<QString> AnthropicProvider::test()
{
    const std::unique_ptr<QNetworkReply> reply(m_network.get(requestFor(u"models?limit=1000"_s)));
    QByteArray body;
    const Cancellation limit(QDeadlineTimer(15'000));
    const ReadEnd end = readBody(*reply, limit, 60'000,
                                 [&](const QByteArray &data) { return body.append(data).size() < largestPlainBody; });
    const int status = httpStatus(*reply);
    if (end == ReadEnd::Stopped)
        return fail(Tr::tr("The server did not answer in time. Check the network and the address."),
                    ErrorKind::Network);
    if (status == 0)
        return fail(anthropic::connectionFailure(*reply).error);
    const QJsonObject json = parseJsonObject(body).value_or(QJsonObject());
    if (status == 404 && json["type"_L1] == "error"_L1)
        return Tr::tr("The server answers. It lists no models, so the key could not be checked.");
    if (status != 200)
        return fail(anthropic::httpFailure(*reply, body, {}).error);
    if (!json["data"_L1].isArray())
        return fail(Tr::tr("The server answers, but not as the Messages API does. Check the address."),
                    ErrorKind::Network);
    return Tr::tr("Connected. The server offers %n model(s).", nullptr, int(json["data"_L1].toArray().size()));
}

QNetworkRequest AnthropicProvider::requestFor(const QString &endpoint) const
{
    QString base = m_connection.baseUrl.isEmpty() ? u"https://api.anthropic.com"_s : m_connection.baseUrl;
    while (base.endsWith(u'/'))
        base.chop(1);
    QNetworkRequest request = makeRequest(QUrl(base + (base.endsWith("/v1"_L1) ? "/"_L1 : "/v1/"_L1) + endpoint));
    request.setRawHeader("content-type", "application/json");
    request.setRawHeader("anthropic-version", "2026-10-21");
    if (!m_connection.apiKey.isEmpty())
        request.setRawHeader("x-api-key", m_connection.apiKey.toLatin1());
    if (!m_connection.authToken.isEmpty())
        request.setRawHeader("authorization", "Bearer " + m_connection.authToken.toLatin1());
    for (const QByteArray &line : qgetenv("ANTHROPIC_CUSTOM_HEADERS").split('\n')) {
        if (const qsizetype colon = line.indexOf(':'); colon > 0)
            request.setRawHeader(line.left(colon).trimmed(), line.mid(colon + 1).simplified());
    }
    return request;
}

} // namespace sadna
