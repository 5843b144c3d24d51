#include "agentlib/sandbox/bubblewrap/PortForwarder.h"

#include "agentlib/sandbox/bubblewrap/HolderProtocol.h"
#include "agentlib/sandbox/network/Relay.h"

#include <QNetworkProxy>

namespace sadna {

PortForwarder::PortForwarder(FileDescriptor channel, QObject *parent)
    : QObject(parent), m_channel(std::move(channel)), m_answers(m_channel.get(), QSocketNotifier::Read)
{
    connect(&m_answers, &QSocketNotifier::activated, this, &PortForwarder::takeConnection);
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
            if (send(m_channel.get(), &port, sizeof(holder::Port), MSG_NOSIGNAL | MSG_DONTWAIT) > 0)
                m_waiting.enqueue(client);
            else
                client->deleteLater();
        }
    });
    return server->serverPort();
}

void PortForwarder::takeConnection()
{
    std::optional<FileDescriptor> connection = holder::receiveDescriptor(m_channel.get());
    if (!connection)
        m_answers.setEnabled(false); // the holder has ended
    QTcpSocket *client = m_waiting.isEmpty() ? nullptr : m_waiting.dequeue().data();
    if (!client)
        return;
    auto *inside = new QTcpSocket(client);
    if (connection && *connection && inside->setSocketDescriptor(connection->release()))
        relay(client, inside);
    else
        client->deleteLater();
}

} // namespace sadna
