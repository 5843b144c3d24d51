// The transport of 2024-11-05: all messages from the server come on one stream, which names where to post.
#pragma once

#include "agentlib/mcp/transport/HttpExchange.h"

#include <QNetworkAccessManager>

namespace sadna::mcp {

class SseTransport : public Transport
{
public:
    SseTransport(QUrl url, std::function<Headers()> commonHeaders);

    void send(qint64 ticket, const QJsonObject &message, const Headers &headers) override;

private:
    void openStream();
    void takeEndpoint(const QByteArray &address);

    QUrl m_url;
    std::function<Headers()> m_commonHeaders;
    QNetworkAccessManager m_manager;
    QObject m_exchanges;
    QUrl m_endpoint;
    QList<std::pair<qint64, QJsonObject>> m_unsent; // until the endpoint is known
};

} // namespace sadna::mcp
