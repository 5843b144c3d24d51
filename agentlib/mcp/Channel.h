// JSON-RPC over a transport. The transport stays on the thread that opened it; any thread may send and wait.
#pragma once

#include "agentlib/mcp/Caller.h"
#include "agentlib/mcp/transport/Transport.h"

#include <QMutex>

namespace sadna::mcp {

struct Message {
    QString method;
    QJsonObject parameters;
    Headers headers;
    qint64 patienceMs = 60'000; // for an answer or a sign of progress
    bool announcesCancel = true;
};

class Channel
{
public:
    struct Handlers {
        std::function<void(const QString &method, const QJsonObject &parameters)> onNotification;
        // Empty for a method that it does not know. Only a question to the user has a caller that can be asked.
        std::function<std::optional<QJsonObject>(const QString &, const QJsonObject &, const Caller &)> answer;
        std::function<void(const QByteArray &)> log;
    };

    explicit Channel(Handlers handlers) : m_handlers(std::move(handlers)) {}

    // These two on one thread, which must run its events in between. Close before opening again.
    void open(std::unique_ptr<Transport> transport);
    void close();

    // Sends it once. A notification is waited for until the server has taken it.
    Answer send(Message message, const Caller &caller);
    // Sends a request that stays open, and calls `onEnd` on the transport's thread when it is over.
    void sendOpenEnded(const Message &message, const std::function<void(Transport &)> &onEnd);
    void listen();

    // Empty while it is open.
    QString closeReason() const;

private:
    struct Waiter {
        QObject thread; // an event posted to it ends the wait
        bool canAsk = false;
        std::optional<QJsonObject> progress;
        QList<QJsonObject> questions;
        std::optional<Answer> answer;

        void wake();
    };

    Answer await(Waiter &waiter, qint64 patienceMs, const Caller &caller);
    void post(const std::function<void(Transport &)> &work);
    void transmit(qint64 ticket, QJsonObject message, const Headers &headers = {});
    void respond(const QJsonObject &request, const Caller &caller);
    void receive(const QJsonObject &message, qint64 ticket);
    void takeRequest(const QJsonObject &request, qint64 ticket);
    bool passQuestionOn(const QJsonObject &request, qint64 ticket);
    void settle(qint64 ticket, const Answer &answer);
    void failAll(const QString &reason);

    const Handlers m_handlers;
    mutable QMutex m_mutex;
    std::unique_ptr<Transport> m_transport;
    QString m_closeReason;
    qint64 m_lastTicket = 0;
    QDeadlineTimer m_requestPeriod;
    int m_requestsInPeriod = 0; // from the server
    QMap<qint64, Waiter *> m_waiters;
    QHash<qint64, std::function<void(Transport &)>> m_openEnded;
};

} // namespace sadna::mcp
