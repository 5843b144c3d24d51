#include "agentlib/sandbox/network/Proxy.h"

#include "agentlib/core/Async.h"
#include "agentlib/sandbox/network/Addresses.h"
#include "agentlib/sandbox/network/ProxyRequest.h"
#include "agentlib/sandbox/network/Relay.h"
#include "agentlib/sandbox/network/Upstream.h"

#include <QHostInfo>
#include <QTimer>

namespace sadna {
namespace {

// Takes one client from its request to a connection with the server, and then leaves the two to a relay.
class Handshake : public QObject
{
public:
    Handshake(QTcpSocket *client, std::shared_ptr<NetworkGate> gate)
        : QObject(client), m_client(client), m_gate(std::move(gate))
    {
        client->setReadBufferSize(relayBufferBytes);
        connect(client, &QTcpSocket::disconnected, this, [this] {
            m_question.cancel();
            m_client->deleteLater();
        });
        m_alarm.setSingleShot(true);
        connect(&m_alarm, &QTimer::timeout, this, [this] { std::exchange(m_onAlarm, {})(); });
    }

    void awaitRequest()
    {
        constexpr int headPatienceMs = 60'000;
        m_reading = connect(m_client, &QTcpSocket::readyRead, this, &Handshake::readHead);
        setAlarm(headPatienceMs, [this] { refuse("408 Request Timeout", u"No request came."_s); });
    }

    void leadTo(const Endpoint &server)
    {
        m_request.server = server;
        checkAddresses(fixedAddresses(server.host).value_or(QList<QHostAddress>()));
    }

private:
    void setAlarm(int milliseconds, std::function<void()> onAlarm)
    {
        m_onAlarm = std::move(onAlarm);
        m_alarm.start(milliseconds);
    }

    void refuse(const QByteArray &status, const QString &reason)
    {
        const QByteArray body = reason.toUtf8() + '\n';
        disconnect(m_reading);
        m_alarm.stop();
        m_client->write("HTTP/1.1 " + status + "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n" +
                        "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body);
        m_client->disconnectFromHost();
    }

    void readHead()
    {
        constexpr qint64 longestHead = 64 * 1024;
        const QByteArray start = m_client->peek(longestHead);
        const qsizetype end = start.indexOf("\r\n\r\n");
        if (end < 0) {
            if (start.size() == longestHead)
                refuse("431 Request Header Fields Too Large", u"The request's head is longer than 64 KB."_s);
            return;
        }
        disconnect(m_reading);
        m_alarm.stop();
        m_client->skip(end + 4);
        const Result<ProxyRequest> request = ProxyRequest::parse(start.first(end));
        if (!request)
            return refuse("400 Bad Request", request.error().message);
        m_request = *request;
        const Result<QNetworkProxy> upstream =
            upstreamProxy(QProcessEnvironment::systemEnvironment(), request->server, request->isTunnel());
        if (!upstream)
            return refuse("502 Bad Gateway", upstream.error().message);
        m_upstream = *upstream;
        if (isPassedToHttpProxy() && !request->bodyBytes)
            return refuse("411 Length Required",
                          u"Through the user's proxy, an http:// request needs a Content-Length."_s);

        const std::optional<QList<QHostAddress>> fixed = fixedAddresses(request->server.host);
        if (request->server.access().kind == AccessKind::PrivateAddress)
            checkAddresses(*fixed);
        else
            ask(AccessKind::Domain, [this, fixed] { fixed ? checkAddresses(*fixed) : lookUp(); });
    }

    void ask(AccessKind kind, const std::function<void()> &onAllowed)
    {
        m_question = m_gate->request({kind, m_request.server.target()});
        whenReady(m_question, this, [this, onAllowed](const Result<> &decision) {
            decision ? onAllowed() : refuse("403 Blocked by the sandbox", decision.error().message);
        });
    }

    void lookUp()
    {
        const auto isDone = std::make_shared<bool>();
        const auto take = [this, isDone](const QHostInfo &info) {
            if (std::exchange(*isDone, true))
                return;
            m_alarm.stop();
            checkAddresses(info.addresses());
        };
        if (hasUpstream())
            setAlarm(lookupBehindProxyMs, [take] { take(QHostInfo()); });
        QHostInfo::lookupHost(m_request.server.host, this, take);
    }

    // These very addresses are connected to: a second lookup could give others.
    void checkAddresses(const QList<QHostAddress> &addresses)
    {
        m_addresses = addresses;
        if (addresses.isEmpty() && !hasUpstream())
            refuse("502 Bad Gateway", u"Cannot find the host %1."_s.arg(m_request.server.host));
        else if (std::ranges::any_of(addresses, isPrivateAddress))
            ask(AccessKind::PrivateAddress, [this] { connectOnward(); });
        else
            connectOnward();
    }

    void connectOnward()
    {
        auto *server = new QTcpSocket(m_client);
        const auto giveUp = [this, server](const QString &cause) {
            server->disconnect(this);
            server->deleteLater();
            if (hasUpstream() || m_addresses.isEmpty())
                refuse("502 Bad Gateway", u"Cannot connect to %1: %2"_s.arg(m_request.server.target(), cause));
            else
                connectOnward();
        };
        connect(server, &QTcpSocket::errorOccurred, this, [=] { giveUp(server->errorString()); });
        connect(server, &QTcpSocket::connected, this, [this, server] { handOver(server); });
        setAlarm(!hasUpstream() && m_addresses.size() > 1 ? 4000 : 60'000, [=] { giveUp(u"it does not answer"_s); });
        server->setProxy(isPassedToHttpProxy() ? QNetworkProxy::NoProxy : m_upstream);
        if (isPassedToHttpProxy())
            server->connectToHost(m_upstream.hostName(), m_upstream.port());
        else if (hasUpstream())
            server->connectToHost(m_request.server.host, m_request.server.port);
        else
            server->connectToHost(m_addresses.takeFirst(), m_request.server.port);
    }

    void handOver(QTcpSocket *server)
    {
        m_alarm.stop();
        server->disconnect(this);
        m_client->disconnect(this);
        deleteLater();
        if (m_request.isTunnel())
            m_client->write("HTTP/1.1 200 Connection established\r\n\r\n");
        else if (!m_request.method.isEmpty())
            server->write(m_request.forwardedHead(m_upstream));
        // A second request on the connection would reach the user's proxy unjudged.
        if (isPassedToHttpProxy())
            relay(m_client, server, *m_request.bodyBytes);
        else
            relay(m_client, server);
    }

    bool hasUpstream() const { return m_upstream.type() != QNetworkProxy::NoProxy; }
    bool isPassedToHttpProxy() const { return !m_request.isTunnel() && m_upstream.type() == QNetworkProxy::HttpProxy; }

    QTcpSocket *m_client;
    std::shared_ptr<NetworkGate> m_gate;
    QMetaObject::Connection m_reading;
    QTimer m_alarm;
    std::function<void()> m_onAlarm;
    QFuture<Result<>> m_question;
    ProxyRequest m_request;
    QNetworkProxy m_upstream{QNetworkProxy::NoProxy};
    QList<QHostAddress> m_addresses;
};

} // namespace

Proxy::Proxy(FileDescriptor listener, std::shared_ptr<NetworkGate> gate, std::optional<Endpoint> onlyServer)
    : m_gate(std::move(gate)), m_onlyServer(std::move(onlyServer))
{
    setSocketDescriptor(listener.release());
    setMaxPendingConnections(1);
    connect(this, &QTcpServer::newConnection, this, &Proxy::acceptWaiting);
}

// Further clients wait in the kernel's queue, so that a command cannot use up Sadna's descriptors.
void Proxy::acceptWaiting()
{
    constexpr int mostClients = 200;
    while (m_clients < mostClients && hasPendingConnections()) {
        QTcpSocket *client = nextPendingConnection();
        ++m_clients;
        connect(
            client, &QObject::destroyed, this,
            [this] {
                --m_clients;
                acceptWaiting();
            },
            Qt::QueuedConnection);
        auto *handshake = new Handshake(client, m_gate);
        m_onlyServer ? handshake->leadTo(*m_onlyServer) : handshake->awaitRequest();
    }
}

} // namespace sadna
