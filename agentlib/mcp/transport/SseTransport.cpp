#include "agentlib/mcp/transport/SseTransport.h"

#include "agentlib/core/Json.h"

namespace sadna::mcp {

SseTransport::SseTransport(QUrl url, std::function<Headers()> commonHeaders)
    : m_url(std::move(url)), m_commonHeaders(std::move(commonHeaders))
{
}

void SseTransport::send(qint64 ticket, const QJsonObject &message, const Headers & /*headers*/)
{
    if (m_endpoint.isEmpty()) {
        if (m_unsent.isEmpty())
            openStream();
        m_unsent.append({ticket, message});
        return;
    }
    HttpRequest post{"POST", m_endpoint, m_commonHeaders(), compactJson(message)};
    post.headers.insert("content-type", "application/json");
    auto *exchange = new HttpExchange(m_manager, post, &m_exchanges);
    connect(exchange, &HttpExchange::finished, this, [this, exchange, ticket, awaitsAnswer = isRequest(message)] {
        if (!exchange->isSuccess())
            emit settled(ticket, std::unexpected(exchange->failure()));
        else if (!awaitsAnswer)
            emit settled(ticket, {});
        exchange->discard();
    });
}

void SseTransport::openStream()
{
    HttpRequest get{"GET", m_url, m_commonHeaders()};
    get.headers.insert("accept", "text/event-stream");
    auto *stream = new HttpExchange(m_manager, get, &m_exchanges);
    connect(stream, &HttpExchange::eventArrived, this, [this](const QByteArray &name, const QByteArray &data) {
        if (name == "endpoint")
            takeEndpoint(data);
        else
            deliver(data);
    });
    connect(stream, &HttpExchange::finished, this, [this, stream] {
        if (!m_endpoint.isEmpty())
            emit closed(Tr::tr("The server closed its stream."));
        for (const auto &[ticket, message] : std::exchange(m_unsent, {}))
            emit settled(ticket, std::unexpected(stream->failure()));
        stream->discard();
    });
}

void SseTransport::takeEndpoint(const QByteArray &address)
{
    const QUrl endpoint = m_url.resolved(QUrl::fromEncoded(address.trimmed()));
    if (!isSameOrigin(m_url, endpoint)) {
        emit closed(Tr::tr("The server wants its messages, and with them your keys, sent to another host: %1.")
                        .arg(endpoint.authority()));
        return;
    }
    m_endpoint = endpoint;
    for (const auto &[ticket, message] : std::exchange(m_unsent, {}))
        send(ticket, message, {});
}

} // namespace sadna::mcp
