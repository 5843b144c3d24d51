#include "tests/support/LoopbackService.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace sadna::test {

LoopbackService::LoopbackService() : m_server(new QTcpServer)
{
    m_server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, m_server, &QObject::deleteLater);
    QObject::connect(m_server, &QTcpServer::newConnection, m_server, [this] {
        while (QTcpSocket *socket = m_server->nextPendingConnection())
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { serve(socket); });
    });
    m_thread.start();
    QMetaObject::invokeMethod(
        m_server,
        [this] {
            m_server->listen(QHostAddress::LocalHost);
            m_port = m_server->serverPort();
        },
        Qt::BlockingQueuedConnection);
}

LoopbackService::~LoopbackService()
{
    m_thread.quit();
    m_thread.wait();
}

QString LoopbackService::url() const
{
    return QString("http://127.0.0.1:%1/hook/s3cr3t-path").arg(m_port);
}

void LoopbackService::answerWith(const QList<Answer> &answers)
{
    const QMutexLocker lock(&m_mutex);
    m_answers = answers;
}

QStringList LoopbackService::texts() const
{
    const QMutexLocker lock(&m_mutex);
    return m_texts;
}

void LoopbackService::serve(QTcpSocket *socket)
{
    static const QRegularExpression length("content-length: *(\\d+)", QRegularExpression::CaseInsensitiveOption);
    const QByteArray request = socket->peek(socket->bytesAvailable());
    const qsizetype bodyStart = request.indexOf("\r\n\r\n") + 4;
    if (bodyStart < 4 || request.size() - bodyStart < length.match(request.left(bodyStart)).captured(1).toInt())
        return;
    const QMutexLocker lock(&m_mutex);
    m_texts.append(QJsonDocument::fromJson(socket->readAll().sliced(bodyStart))["text"].toString());
    const Answer answer = m_answers.size() > 1 ? m_answers.takeFirst() : m_answers.first();
    if (answer.status == 0)
        return;
    QTimer::singleShot(answer.delayMs, Qt::PreciseTimer, socket, [socket, answer] {
        socket->write("HTTP/1.1 " + QByteArray::number(answer.status) +
                      " Status\r\nConnection: close\r\nContent-Length: " + QByteArray::number(answer.body.size()) +
                      "\r\n\r\n" + answer.body);
        socket->disconnectFromHost();
    });
}

} // namespace sadna::test
