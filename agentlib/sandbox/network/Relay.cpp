#include "agentlib/sandbox/network/Relay.h"

namespace sadna {
namespace {

class Relay : public QObject
{
public:
    Relay(QTcpSocket *client, QTcpSocket *server, qint64 clientBytes)
        : QObject(client), m_client(client), m_server(server), m_clientBytes(clientBytes)
    {
        for (QTcpSocket *socket : {client, server}) {
            socket->setReadBufferSize(relayBufferBytes);
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            // Queued, as a socket also signals while it is being closed or destroyed.
            connect(socket, &QTcpSocket::readyRead, this, &Relay::pump, Qt::QueuedConnection);
            connect(socket, &QTcpSocket::bytesWritten, this, &Relay::pump, Qt::QueuedConnection);
            connect(socket, &QTcpSocket::disconnected, this, &Relay::pump, Qt::QueuedConnection);
        }
        pump();
    }

private:
    static void pass(QTcpSocket &from, QTcpSocket &to, qint64 &allowance)
    {
        if (to.state() != QAbstractSocket::ConnectedState)
            return;
        if (from.bytesAvailable() > 0 && to.bytesToWrite() < relayBufferBytes)
            allowance -= to.write(from.readAll().left(allowance));
        if (from.state() == QAbstractSocket::UnconnectedState && from.bytesAvailable() == 0)
            to.disconnectFromHost();
    }

    void pump()
    {
        pass(*m_client, *m_server, m_clientBytes);
        pass(*m_server, *m_client, m_serverBytes);
        if (m_client->state() == QAbstractSocket::UnconnectedState &&
            m_server->state() == QAbstractSocket::UnconnectedState)
            m_client->deleteLater();
    }

    QTcpSocket *m_client;
    QTcpSocket *m_server;
    qint64 m_clientBytes;
    qint64 m_serverBytes = std::numeric_limits<qint64>::max();
};

} // namespace

void relay(QTcpSocket *client, QTcpSocket *server, qint64 clientBytes)
{
    new Relay(client, server, clientBytes);
}

} // namespace sadna
