#include "agentlib/mcp/transport/HttpTransport.h"

#include "agentlib/core/Json.h"

#include <QTimer>

namespace sadna::mcp {
namespace {

constexpr int mostFruitlessTries = 3;

} // namespace

void HttpTransport::Position::advance(const HttpExchange &exchange)
{
    const QByteArray &id = exchange.stream().lastEventId();
    fruitlessTries = exchange.isStream() ? 0 : fruitlessTries + 1;
    lastEventId = id.isEmpty() ? lastEventId : id;
    retryMs = std::clamp<qint64>(exchange.stream().retryMs().value_or(retryMs), 100, 600'000);
}

HttpTransport::HttpTransport(QUrl url, std::function<Headers()> commonHeaders)
    : m_url(std::move(url)), m_commonHeaders(std::move(commonHeaders))
{
    connect(this, &Transport::received, this, [this](const QJsonObject &message) {
        if (!message.contains("method"_L1))
            m_unanswered.remove(message["id"_L1].toInteger());
    });
}

void HttpTransport::send(qint64 ticket, const QJsonObject &message, const Headers &headers)
{
    const bool startsSession = message["method"_L1] == "initialize"_L1;
    HttpRequest post = request("POST", headers);
    // Other calls keep the old id until there is a new one. A server tells them that it is gone; without one, it
    // cannot.
    if (startsSession)
        post.headers.remove("mcp-session-id");
    post.headers.insert("content-type", "application/json");
    post.body = compactJson(message);
    auto *exchange = new HttpExchange(isRequest(message) ? freeManager() : m_sideManager, post, &m_exchanges);
    if (startsSession)
        connect(exchange, &HttpExchange::opened, this, [this, exchange] {
            if (exchange->isSuccess())
                m_sessionId = exchange->header("mcp-session-id");
        });
    if (isRequest(message)) {
        awaitAnswer(ticket, exchange, {});
        return;
    }
    connect(exchange, &HttpExchange::finished, this, [this, exchange, ticket] {
        emit settled(ticket, exchange->isSuccess() ? Answer() : std::unexpected(exchange->failure()));
        exchange->discard();
    });
}

void HttpTransport::abandon(qint64 ticket)
{
    if (const QPointer<HttpExchange> exchange = m_unanswered.take(ticket))
        exchange->discard();
}

void HttpTransport::listen()
{
    if (!std::exchange(m_isListening, true))
        listenFrom({});
}

void HttpTransport::shutDown()
{
    if (!m_sessionId.isEmpty())
        HttpExchange(m_sideManager, request("DELETE")).wait(Cancellation(), 1000);
}

QNetworkAccessManager &HttpTransport::freeManager()
{
    constexpr int connectionsPerManager = 6;
    for (QNetworkAccessManager &manager : m_requestManagers) {
        const auto usesIt = [&](const QPointer<HttpExchange> &exchange) { return exchange && exchange->uses(manager); };
        if (std::ranges::count_if(std::as_const(m_unanswered), usesIt) < connectionsPerManager)
            return manager;
    }
    return m_requestManagers.emplace_back();
}

HttpRequest HttpTransport::request(const QByteArray &verb, const Headers &headers) const
{
    HttpRequest request{verb, m_url, m_commonHeaders()};
    request.headers.insert(headers);
    request.headers.insert("accept", verb == "GET" ? "text/event-stream" : "application/json, text/event-stream");
    if (!m_sessionId.isEmpty())
        request.headers.insert("mcp-session-id", m_sessionId);
    return request;
}

HttpExchange *HttpTransport::openStream(QNetworkAccessManager &manager, const Position &position)
{
    const Headers resume =
        position.lastEventId.isEmpty() ? Headers() : Headers{{"last-event-id", position.lastEventId}};
    return new HttpExchange(manager, request("GET", resume), &m_exchanges);
}

void HttpTransport::awaitAnswer(qint64 ticket, HttpExchange *exchange, const Position &position)
{
    m_unanswered.insert(ticket, exchange);
    connect(exchange, &HttpExchange::eventArrived, this, [=, this](const QByteArray &, const QByteArray &data) {
        deliver(data, ticket);
        // A server may leave the stream open after its answer. One that closes it keeps its connection for reuse.
        if (!m_unanswered.contains(ticket))
            QTimer::singleShot(1000, exchange, &HttpExchange::discard);
    });
    connect(exchange, &HttpExchange::finished, this, [=, this] {
        endAnswer(ticket, *exchange, position);
        exchange->discard();
    });
}

void HttpTransport::endAnswer(qint64 ticket, const HttpExchange &exchange, Position position)
{
    if (exchange.isSuccess())
        deliver(exchange.body(), ticket);
    if (!m_unanswered.contains(ticket))
        return;
    position.advance(exchange);
    const bool hadStarted = !position.lastEventId.isEmpty();
    if (hadStarted && position.fruitlessTries < mostFruitlessTries) {
        // This asks for the rest of the stream. The request itself is not sent again.
        QTimer::singleShot(int(position.retryMs), Qt::PreciseTimer, this, [=, this] {
            if (m_unanswered.contains(ticket))
                awaitAnswer(ticket, openStream(freeManager(), position), position);
        });
        return;
    }
    m_unanswered.remove(ticket);
    Failure failure = exchange.failure();
    failure.isSessionGone = failure.httpStatus == 404 && !m_sessionId.isEmpty();
    emit settled(ticket, std::unexpected(hadStarted ? Failure{Failure::Kind::Lost, failure.message} : failure));
}

void HttpTransport::listenFrom(const Position &position)
{
    HttpExchange *exchange = openStream(m_sideManager, position);
    connect(exchange, &HttpExchange::eventArrived, this,
            [this](const QByteArray &, const QByteArray &data) { deliver(data); });
    connect(exchange, &HttpExchange::finished, this, [this, exchange, next = position]() mutable {
        next.advance(*exchange);
        m_hasListened |= exchange->isStream();
        // The stream is optional, and one refused for its token is opened again with the next token.
        if (!m_hasListened || exchange->status() == 401)
            m_isListening = false;
        else if (next.fruitlessTries >= mostFruitlessTries)
            emit closed(exchange->failure().message);
        else
            QTimer::singleShot(int(next.retryMs), this, [this, next] { listenFrom(next); });
        exchange->discard();
    });
}

} // namespace sadna::mcp
