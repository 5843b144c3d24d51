#include "agentlib/sandbox/bubblewrap/PortForwarder.h"

#include "agentlib/sandbox/bubblewrap/HolderProtocol.h"
#include "agentlib/sandbox/network/Relay.h"

#include <QNetworkProxy>

#include <netinet/in.h>

namespace sadna {
namespace {

void joinSockets(QTcpSocket *client, FileDescriptor connection)
{
    auto *inside = new QTcpSocket(client);
    if (connection && inside->setSocketDescriptor(connection.release()))
        relay(client, inside);
    else
        client->deleteLater();
}

bool listenOnLoopback(const FileDescriptor &socket, quint16 port)
{
    const int reuses = 1;
    const sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    return setsockopt(socket.get(), SOL_SOCKET, SO_REUSEADDR, &reuses, sizeof reuses) == 0 &&
           bind(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address) == 0 &&
           listen(socket.get(), SOMAXCONN) == 0;
}

} // namespace

PortForwarder::PortForwarder(FileDescriptor channel, QObject *parent)
    : QObject(parent), m_channel(std::move(channel)), m_answers(m_channel.get(), QSocketNotifier::Read)
{
    connect(&m_answers, &QSocketNotifier::activated, this, &PortForwarder::takeAnswer);
}

Result<quint16> PortForwarder::forward(quint16 port, const Job &job)
{
    if (job.isGone())
        return fail(Tr::tr("The command has ended."));
    if (const QTcpServer *existing = m_servers.value(port))
        return existing->serverPort();
    auto *server = new QTcpServer(this);
    server->setProxy(QNetworkProxy::NoProxy);
    if (!server->listen(QHostAddress::LocalHost, port) && !server->listen(QHostAddress::LocalHost)) {
        server->deleteLater();
        return fail(Tr::tr("Cannot forward port %1: %2").arg(QString::number(port), server->errorString()));
    }
    m_servers.insert(port, server);
    connect(
        &job, &Job::stateChanged, server,
        [server, &job] {
            if (job.isGone())
                server->deleteLater();
        },
        Qt::DirectConnection);
    connect(server, &QTcpServer::newConnection, this, [this, server, port] {
        while (QTcpSocket *client = server->nextPendingConnection()) {
            client->setReadBufferSize(relayBufferBytes);
            askHolder(port, [client = QPointer(client)](FileDescriptor connection) {
                if (client)
                    joinSockets(client, std::move(connection));
            });
        }
    });
    return server->serverPort();
}

QFuture<void> PortForwarder::bringIn(const QMap<quint16, Endpoint> &servers, const std::shared_ptr<NetworkGate> &gate)
{
    std::erase_if(m_broughtIn,
                  [&](const auto &entry) { return std::ranges::count(servers, entry.first, &Endpoint::target) == 0; });
    // It ends with its last holder.
    const auto pending = std::make_shared<QPromise<void>>();
    pending->start();
    for (const Endpoint &server : servers) {
        if (m_broughtIn.contains(server.target()))
            continue;
        askHolder(holder::blankSocket, [this, server, gate, pending](FileDescriptor listener) {
            if (listenOnLoopback(listener, server.port))
                m_broughtIn[server.target()] = std::make_unique<Proxy>(std::move(listener), gate, server);
        });
    }
    return pending->future();
}

void PortForwarder::askHolder(quint16 port, const Receiver &receive)
{
    if (send(m_channel.get(), &port, sizeof(holder::Port), MSG_NOSIGNAL | MSG_DONTWAIT) > 0)
        m_waiting.enqueue(receive);
    else
        receive({});
}

void PortForwarder::takeAnswer()
{
    std::optional<FileDescriptor> answer = receiveDescriptor(m_channel.get());
    if (!answer) {
        m_answers.setEnabled(false); // the holder has ended
        for (const Receiver &receive : std::exchange(m_waiting, {}))
            receive({});
    } else if (!m_waiting.isEmpty()) {
        m_waiting.dequeue()(std::move(*answer));
    }
}

} // namespace sadna
