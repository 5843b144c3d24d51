#include "agentlib/mcp/transport/HttpExchange.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/JsonLimits.h"

namespace sadna::mcp {

bool isSameOrigin(const QUrl &first, const QUrl &second)
{
    const int usualPort = first.scheme() == "https"_L1 ? 443 : 80;
    return first.scheme() == second.scheme() && first.host() == second.host() &&
           first.port(usualPort) == second.port(usualPort);
}

HttpExchange::HttpExchange(QNetworkAccessManager &manager, HttpRequest request, QObject *parent)
    : QObject(parent), m_manager(manager), m_request(std::move(request))
{
    start();
}

HttpExchange::~HttpExchange()
{
    silence();
}

void HttpExchange::discard()
{
    disconnect();
    silence();
    deleteLater();
}

bool HttpExchange::wait(const Cancellation &cancellation, qint64 limitMs) const
{
    return cancellation.waitUntil([this] { return m_isFinished; }, QDeadlineTimer(limitMs)) ==
           Cancellation::Wait::Ready;
}

int HttpExchange::status() const
{
    return httpStatus(*m_reply);
}

bool HttpExchange::isStream() const
{
    return isSuccess() && header("content-type").toLower().startsWith("text/event-stream");
}

QByteArray HttpExchange::header(const QByteArray &name) const
{
    return m_reply->rawHeader(name);
}

Result<QJsonObject> HttpExchange::json() const
{
    SADNA_TRY(JsonLimits().add(m_body));
    Result<QJsonObject> object = parseJsonObject(m_body);
    return object ? object : fail(Tr::tr("The answer is not JSON."));
}

Failure HttpExchange::failure() const
{
    if (m_isTooLarge)
        return {Failure::Kind::Lost, Tr::tr("The server sent a message larger than %1 MB.").arg(largestMessage >> 20)};
    if (status() == 0) {
        const QNetworkReply::NetworkError error = m_reply->error();
        const bool neverConnected = error == QNetworkReply::ConnectionRefusedError ||
                                    error == QNetworkReply::HostNotFoundError ||
                                    error == QNetworkReply::SslHandshakeFailedError;
        return {neverConnected ? Failure::Kind::NotSent : Failure::Kind::Lost,
                Tr::tr("No answer from %1: %2.")
                    .arg(m_request.url.adjusted(QUrl::RemoveUserInfo).authority(),
                         m_isFinished ? m_reply->errorString() : Tr::tr("it took too long"))};
    }
    if (isSuccess())
        return {Failure::Kind::Lost, Tr::tr("The server's reply ended without an answer.")};
    const QJsonValue error = json().value_or(QJsonObject()).value("error"_L1);
    const QString detail = status() / 100 == 3 ? Tr::tr("It has moved to %1").arg(QString::fromUtf8(header("location")))
                                               : firstLine(QString::fromUtf8(m_body).simplified(), 300);
    Failure failure = error["code"_L1].isDouble()
                          ? Failure::fromRpcError(error)
                          : Failure{.message = Tr::tr("The server answered with HTTP status %1. %2")
                                                   .arg(QString::number(status()), detail)
                                                   .trimmed()};
    // A gateway may have given up on a request that the server behind it is still carrying out.
    failure.kind = status() >= 500 ? Failure::Kind::Lost : Failure::Kind::Refused;
    failure.httpStatus = status();
    failure.challenge = QString::fromUtf8(header("www-authenticate"));
    return failure;
}

void HttpExchange::start()
{
    QNetworkRequest request = makeRequest(m_request.url);
    for (const auto &[name, value] : m_request.headers.asKeyValueRange())
        request.setRawHeader(name, value);
    m_reply = m_request.verb == "POST" ? postOnce(m_manager, request, m_request.body).release()
                                       : m_manager.sendCustomRequest(request, m_request.verb);
    m_reply->setParent(this);
    limitReadAhead(*m_reply);
    connect(m_reply, &QNetworkReply::metaDataChanged, this, &HttpExchange::opened);
    connect(m_reply, &QNetworkReply::readyRead, this, &HttpExchange::read);
    connect(m_reply, &QNetworkReply::finished, this, &HttpExchange::finish);
}

void HttpExchange::read()
{
    const QByteArray bytes = m_reply->isOpen() ? m_reply->readAll() : QByteArray();
    const auto onEvent = [this](QByteArrayView name, QByteArrayView data) {
        emit eventArrived(name.toByteArray(), data.toByteArray());
    };
    if (isStream() ? !m_parser.feed(bytes, onEvent) : m_body.append(bytes).size() > largestMessage) {
        m_isTooLarge = true;
        m_body.clear();
        m_reply->abort();
    }
}

void HttpExchange::finish()
{
    read();
    // Many servers send /mcp on to /mcp/. Within one origin, no key can go astray.
    const QUrl target = m_request.url.resolved(QUrl::fromEncoded(header("location")));
    const bool isMoved = status() == 307 || status() == 308 || (status() / 100 == 3 && m_request.verb == "GET");
    if (isMoved && isSameOrigin(m_request.url, target) && ++m_redirects <= 3) {
        m_request.url = target;
        m_body.clear();
        m_reply->deleteLater();
        start();
        return;
    }
    m_isFinished = true;
    emit finished();
}

void HttpExchange::silence()
{
    m_reply->disconnect(this);
    if (m_reply->isRunning())
        m_reply->abort();
}

} // namespace sadna::mcp
