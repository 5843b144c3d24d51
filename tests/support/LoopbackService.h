// A small HTTP server on a thread of its own, which stands for a webhook or a health endpoint.
#pragma once

#include <QMutex>
#include <QStringList>
#include <QThread>

class QTcpServer;
class QTcpSocket;

namespace sadna::test {

class LoopbackService
{
public:
    struct Answer {
        int status = 200; // 0: it never answers
        QByteArray body = "ok";
        int delayMs = 0;
    };

    LoopbackService();
    ~LoopbackService();

    QString url() const;
    // In this order. The last one is repeated.
    void answerWith(const QList<Answer> &answers);
    // The "text" of each request's JSON body.
    QStringList texts() const;

private:
    void serve(QTcpSocket *socket);

    QThread m_thread;
    QTcpServer *m_server;
    quint16 m_port = 0;
    mutable QMutex m_mutex;
    QList<Answer> m_answers = {Answer()};
    QStringList m_texts;
};

} // namespace sadna::test
