#include "agentlib/providers/HttpProvider.h"

#include "agentlib/core/Json.h"
#include "agentlib/providers/ApiErrors.h"
#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/SseParser.h"
#include "agentlib/providers/anthropic/Messages.h"
#include "agentlib/providers/openai/Chat.h"
#include "agentlib/providers/openai/Responses.h"

namespace sadna {
namespace {

constexpr qsizetype largestStream = 256 * 1024 * 1024;
constexpr qsizetype largestPlainBody = 1024 * 1024;

// One server's signatures and encrypted reasoning mean nothing to another that speaks the same format.
QString replayScope(const Connection &connection)
{
    const QString format = protocolName(connection.protocol);
    return connection.isBuiltIn() ? format : format + u'@' + connection.name;
}

std::unique_ptr<RequestEncoder> newEncoder(const Connection &connection)
{
    switch (connection.protocol) {
    case Protocol::Anthropic:
        return newMessagesEncoder(replayScope(connection));
    case Protocol::OpenAiChat:
        return newChatEncoder(replayScope(connection), apiRoot(connection).host());
    case Protocol::OpenAiResponses:
        break;
    }
    return newResponsesEncoder(replayScope(connection));
}

std::unique_ptr<ReplyAssembler> newAssembler(Protocol protocol, const ModelRequest &request,
                                             const DeltaHandler &onDelta)
{
    switch (protocol) {
    case Protocol::Anthropic:
        return newMessagesAssembler(request, onDelta);
    case Protocol::OpenAiChat:
        return newChatAssembler(request, onDelta);
    case Protocol::OpenAiResponses:
        break;
    }
    return newResponsesAssembler(request, onDelta);
}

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

AttemptFailure notAStream(const QByteArray &body, const QString &model)
{
    if (const Result<QJsonObject> json = parseJsonObject(body); json && json->contains("error"_L1))
        return streamFailure(*json, model);
    return {
        .error = {Tr::tr("The server's answer is not a stream of events. Check the server address and the protocol."),
                  ErrorKind::Network}};
}

} // namespace

HttpProvider::HttpProvider(Connection connection)
    : m_connection(std::move(connection)), m_encoder(newEncoder(m_connection))
{
    readThroughBuffer(m_network);
}

QString HttpProvider::protocol() const
{
    return replayScope(m_connection);
}

bool HttpProvider::canSearchWeb() const
{
    return m_connection.protocol != Protocol::OpenAiChat && (m_connection.isBuiltIn() || isMakersApi(m_connection));
}

Attempt HttpProvider::send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                           const Cancellation &cancellation)
{
    const auto reply = postOnce(m_network, replyRequest(m_connection), m_encoder->encode(request));
    const std::unique_ptr<ReplyAssembler> assembler = newAssembler(m_connection.protocol, request, onDelta);
    // Only Anthropic sends pings. The others are silent while a model reasons, or a CPU reads a long prompt.
    const qint64 stallTimeoutMs = request.stallTimeoutMs * (m_connection.protocol == Protocol::Anthropic ? 1 : 2);
    SseParser parser;
    const SseParser::Handler onEvent = [&](QByteArrayView name, QByteArrayView data) { assembler->take(name, data); };
    QByteArray plainBody;
    qsizetype received = 0;
    Result<> framed;
    const ReadEnd end = readBody(*reply, cancellation, stallTimeoutMs, [&](const QByteArray &data) {
        if (!assembler->hasBegun() && plainBody.size() < largestPlainBody)
            plainBody.append(data);
        if (httpStatus(*reply) != 200)
            return plainBody.size() < largestPlainBody;
        received += data.size();
        framed = received > largestStream ? fail(Tr::tr("The stream is longer than %1 MB.").arg(largestStream >> 20))
                                          : parser.feed(data, onEvent);
        return framed && !assembler->hasEnded();
    });
    Attempt attempt = assembler->finish();
    // Reading to the end of the body lets the next request reuse the connection.
    if (assembler->hasEnded() && !attempt.failure)
        cancellation.waitUntil([&] { return reply->isFinished(); }, QDeadlineTimer(200));
    if (assembler->isWhole() || end == ReadEnd::Stopped)
        return attempt;

    const int status = httpStatus(*reply);
    if (status != 0 && status != 200)
        attempt.failure = httpFailure(*reply, plainBody, request.model.id);
    else if (!framed)
        attempt.failure = {.error = framed.error()};
    else if (end == ReadEnd::Stalled)
        attempt.failure = brokenStream(Tr::tr("The server sent nothing for %1 s.").arg(double(stallTimeoutMs) / 1000));
    else if (status == 0)
        attempt.failure = connectionFailure(*reply);
    else if (!assembler->hasBegun() && !reply->rawHeader("content-type").contains("event-stream"))
        attempt.failure = notAStream(plainBody, request.model.id);
    else
        attempt.failure = brokenStream(Tr::tr("The connection broke before the reply was complete."));
    if (status == 0 ? wasNeverSent(*reply) : status != 200) {
        attempt.usage = Usage();
        attempt.usageIsFinal = true;
    }
    return attempt;
}

} // namespace sadna
