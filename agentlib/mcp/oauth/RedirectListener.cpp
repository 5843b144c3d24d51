#include "agentlib/mcp/oauth/RedirectListener.h"

#include <QTcpSocket>

namespace sadna::mcp {

RedirectListener::RedirectListener(QString state) : m_state(std::move(state))
{
    QObject::connect(&m_server, &QTcpServer::newConnection, [this] {
        while (QTcpSocket *socket = m_server.nextPendingConnection()) {
            socket->setReadBufferSize(64 * 1024);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
        }
    });
}

Result<> RedirectListener::listen(int port)
{
    if (m_server.listen(QHostAddress::LocalHost, quint16(port)))
        return {};
    return fail(
        Tr::tr("Cannot wait for the browser on port %1: %2").arg(QString::number(port), m_server.errorString()));
}

std::optional<QString> RedirectListener::parameter(const QString &name) const
{
    if (!m_query || !m_query->hasQueryItem(name))
        return std::nullopt;
    return m_query->queryItemValue(name, QUrl::FullyDecoded);
}

void RedirectListener::serve(QTcpSocket *socket)
{
    if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
        return;
    const QUrlQuery query(QUrl::fromEncoded(socket->readAll().split(' ').value(1).replace('+', "%20")));
    const bool isOurs = query.queryItemValue(u"state"_s) == m_state;
    if (isOurs && !m_query)
        m_query = query;
    const QByteArray page = (isOurs ? Tr::tr("You can close this page and go back to Sadna.")
                                    : Tr::tr("This page does not belong to the sign-in that Sadna is waiting for."))
                                .toUtf8();
    socket->write(QByteArray(isOurs ? "HTTP/1.1 200 OK" : "HTTP/1.1 400 Bad Request") +
                  "\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\nContent-Length: " +
                  QByteArray::number(page.size()) + "\r\n\r\n" + page);
    socket->flush();
    socket->disconnectFromHost();
}

} // namespace sadna::mcp
