// Streamable HTTP: one POST a message, answered by JSON or by a stream of events.
#pragma once

#include "agentlib/mcp/transport/HttpExchange.h"

#include <QNetworkAccessManager>
#include <QPointer>

#include <list>

namespace sadna::mcp {

class HttpTransport : public Transport
{
public:
    // `commonHeaders` is asked for each request, since a token can change.
    HttpTransport(QUrl url, std::function<Headers()> commonHeaders);

    void send(qint64 ticket, const QJsonObject &message, const Headers &headers) override;
    void abandon(qint64 ticket) override;
    void listen() override;
    void shutDown() override;

private:
    // Where a broken stream is taken up again.
    struct Position {
        QByteArray lastEventId;
        qint64 retryMs = 1000;
        int fruitlessTries = 0;

        void advance(const HttpExchange &exchange);
    };

    QNetworkAccessManager &freeManager();
    HttpRequest request(const QByteArray &verb, const Headers &headers = {}) const;
    HttpExchange *openStream(QNetworkAccessManager &manager, const Position &position);
    void awaitAnswer(qint64 ticket, HttpExchange *exchange, const Position &position);
    void endAnswer(qint64 ticket, const HttpExchange &exchange, Position position);
    void listenFrom(const Position &position);

    QUrl m_url;
    std::function<Headers()> m_commonHeaders;
    QByteArray m_sessionId;
    // A manager makes six connections to a host. Calls that hold them all must not keep out another call, a
    // cancellation or the answer to a question.
    std::list<QNetworkAccessManager> m_requestManagers;
    QNetworkAccessManager m_sideManager;
    QObject m_exchanges;
    QHash<qint64, QPointer<HttpExchange>> m_unanswered;
    bool m_isListening = false;
    bool m_hasListened = false;
};

} // namespace sadna::mcp
