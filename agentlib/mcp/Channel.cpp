#include "agentlib/mcp/Channel.h"

#include "agentlib/core/Text.h"

namespace sadna::mcp {
namespace {

QString progressText(const QJsonObject &progress)
{
    const QString done = QString::number(progress["progress"_L1].toDouble(), 'g', 12);
    const double total = progress["total"_L1].toDouble();
    const QString count = total > 0 ? Tr::tr("%1 of %2").arg(done, QString::number(total, 'g', 12)) : done;
    const QString message = leftWhole(progress["message"_L1].toString(), 1000);
    return message.isEmpty() ? count : u"%1 (%2)"_s.arg(message, count);
}

} // namespace

void Channel::Waiter::wake()
{
    QMetaObject::invokeMethod(&thread, [] {}, Qt::QueuedConnection);
}

void Channel::open(std::unique_ptr<Transport> transport)
{
    Transport *opened = transport.get();
    QObject::connect(opened, &Transport::received,
                     [this](const QJsonObject &message, qint64 ticket) { receive(message, ticket); });
    QObject::connect(opened, &Transport::settled,
                     [this](qint64 ticket, const Answer &answer) { settle(ticket, answer); });
    QObject::connect(opened, &Transport::closed, [this](const QString &reason) { failAll(reason); });
    QObject::connect(opened, &Transport::logged, m_handlers.log);
    const QMutexLocker lock(&m_mutex);
    m_transport = std::move(transport);
    m_closeReason.clear();
}

void Channel::close()
{
    failAll(Tr::tr("The connection to the server was closed."));
    QMutexLocker lock(&m_mutex);
    const std::unique_ptr<Transport> transport = std::move(m_transport);
    lock.unlock();
    if (transport) {
        QCoreApplication::sendPostedEvents(transport.get()); // a last cancellation may be among them
        transport->shutDown();
    }
}

Answer Channel::send(Message message, const Caller &caller)
{
    Waiter waiter;
    waiter.canAsk = bool(caller.ask);
    QMutexLocker lock(&m_mutex);
    if (!m_closeReason.isEmpty())
        return std::unexpected(Failure{Failure::Kind::NotSent, m_closeReason});
    if (caller.cancellation.shouldStop())
        return std::unexpected(Failure{Failure::Kind::Stopped, Tr::tr("Stopped.")});
    const qint64 ticket = ++m_lastTicket;
    m_waiters.insert(ticket, &waiter);
    lock.unlock();

    if (caller.onProgress) {
        QJsonObject meta = message.parameters.value("_meta"_L1).toObject();
        meta.insert("progressToken"_L1, ticket);
        message.parameters.insert("_meta"_L1, meta);
    }
    QJsonObject wire{{"method", message.method}, {"params", message.parameters}};
    if (!message.method.startsWith("notifications/"_L1))
        wire.insert("id"_L1, ticket);
    transmit(ticket, wire, message.headers);
    Answer answer = await(waiter, message.patienceMs, caller);

    lock.relock();
    m_waiters.remove(ticket);
    lock.unlock();
    for (const QJsonObject &question : std::as_const(waiter.questions))
        respond(question, {caller.cancellation});
    if (!waiter.answer) {
        if (message.announcesCancel)
            transmit(0, {{"method", "notifications/cancelled"},
                         {"params", QJsonObject{{"requestId", ticket}, {"reason", answer.error().message}}}});
        post([ticket](Transport &transport) { transport.abandon(ticket); });
    }
    return answer;
}

void Channel::sendOpenEnded(const Message &message, const std::function<void(Transport &)> &onEnd)
{
    QMutexLocker lock(&m_mutex);
    const qint64 ticket = ++m_lastTicket;
    m_openEnded.insert(ticket, onEnd);
    lock.unlock();
    transmit(ticket, {{"id", ticket}, {"method", message.method}, {"params", message.parameters}}, message.headers);
}

void Channel::listen()
{
    post(&Transport::listen);
}

QString Channel::closeReason() const
{
    const QMutexLocker lock(&m_mutex);
    return m_closeReason;
}

Answer Channel::await(Waiter &waiter, qint64 patienceMs, const Caller &caller)
{
    const auto hasNews = [&] {
        const QMutexLocker lock(&m_mutex);
        return waiter.answer || waiter.progress || !waiter.questions.isEmpty();
    };
    while (true) {
        const Cancellation::Wait wait = caller.cancellation.waitUntil(hasNews, QDeadlineTimer(patienceMs));
        QMutexLocker lock(&m_mutex);
        if (waiter.answer)
            return *waiter.answer;
        if (caller.cancellation.shouldStop())
            return std::unexpected(Failure{Failure::Kind::Stopped, Tr::tr("Stopped.")});
        if (wait == Cancellation::Wait::TimedOut)
            return std::unexpected(
                Failure{Failure::Kind::Silent, Tr::tr("The server did not answer for %1 s.").arg(patienceMs / 1000)});
        const std::optional<QJsonObject> progress = std::exchange(waiter.progress, {});
        const QList<QJsonObject> questions = std::exchange(waiter.questions, {});
        lock.unlock();
        if (progress && caller.onProgress)
            caller.onProgress(progressText(*progress));
        for (const QJsonObject &question : questions)
            respond(question, caller);
    }
}

void Channel::post(const std::function<void(Transport &)> &work)
{
    const QMutexLocker lock(&m_mutex);
    if (Transport *transport = m_transport.get())
        QMetaObject::invokeMethod(transport, [transport, work] { work(*transport); }, Qt::QueuedConnection);
}

void Channel::transmit(qint64 ticket, QJsonObject message, const Headers &headers)
{
    message.insert("jsonrpc"_L1, "2.0"_L1);
    post([=](Transport &transport) { transport.send(ticket, message, headers); });
}

void Channel::respond(const QJsonObject &request, const Caller &caller)
{
    QJsonObject response{{"id", request["id"_L1]}};
    if (const auto result = m_handlers.answer(request["method"_L1].toString(), request["params"_L1].toObject(), caller))
        response.insert("result"_L1, *result);
    else
        response.insert("error"_L1, QJsonObject{{"code", -32601}, {"message", "Method not found"}});
    transmit(0, response);
}

void Channel::receive(const QJsonObject &message, qint64 ticket)
{
    const QString method = message["method"_L1].toString();
    const QJsonObject parameters = message["params"_L1].toObject();
    if (method.isEmpty()) {
        const QJsonValue error = message["error"_L1];
        settle(message["id"_L1].isNull() ? ticket : message["id"_L1].toVariant().toLongLong(),
               error.isObject() ? std::unexpected(Failure::fromRpcError(error))
                                : Answer(message["result"_L1].toObject()));
    } else if (message.contains("id"_L1)) {
        takeRequest(message, ticket);
    } else if (method == "notifications/cancelled"_L1) {
        // This is how a server on stdio may end a subscription. Any other id is one of the server's own.
        QMutexLocker lock(&m_mutex);
        const qint64 cancelled = parameters["requestId"_L1].toInteger();
        const bool isOurs = m_openEnded.contains(cancelled);
        lock.unlock();
        if (isOurs)
            settle(cancelled, {});
    } else if (method == "notifications/progress"_L1) {
        const QMutexLocker lock(&m_mutex);
        Waiter *waiter = m_waiters.value(parameters["progressToken"_L1].toVariant().toLongLong());
        if (waiter && !std::exchange(waiter->progress, parameters))
            waiter->wake();
    } else {
        m_handlers.onNotification(method, parameters);
    }
}

// Answers pile up in memory when a server asks faster than it reads.
void Channel::takeRequest(const QJsonObject &request, qint64 ticket)
{
    constexpr int mostRequests = 1000;
    constexpr int periodSeconds = 10;
    constexpr qsizetype longestId = 1000;
    const QJsonValue id = request["id"_L1];
    if (m_requestPeriod.hasExpired()) {
        m_requestPeriod = QDeadlineTimer(std::chrono::seconds(periodSeconds));
        m_requestsInPeriod = 0;
    }
    if (++m_requestsInPeriod > mostRequests)
        return failAll(Tr::tr("The server sent more than %L1 requests in %2 s.").arg(mostRequests).arg(periodSeconds));
    if (id.isString() ? id.toString().size() > longestId : !id.isDouble())
        return;
    if (request["method"_L1] != "elicitation/create"_L1 || !passQuestionOn(request, ticket))
        respond(request, {Cancellation()});
}

// Only a request's own stream tells which call a question belongs to. Otherwise it goes to the latest.
bool Channel::passQuestionOn(const QJsonObject &request, qint64 ticket)
{
    constexpr qsizetype mostWaiting = 16;
    const QMutexLocker lock(&m_mutex);
    Waiter *chosen = nullptr;
    for (const auto &[waitsFor, waiter] : m_waiters.asKeyValueRange()) {
        if (waiter->canAsk && (ticket == 0 || ticket == waitsFor))
            chosen = waiter;
    }
    if (!chosen || chosen->questions.size() >= mostWaiting)
        return false;
    chosen->questions.append(request);
    chosen->wake();
    return true;
}

void Channel::settle(qint64 ticket, const Answer &answer)
{
    if (QMutexLocker lock(&m_mutex); m_openEnded.contains(ticket)) {
        const auto onEnd = m_openEnded.take(ticket);
        lock.unlock();
        post(onEnd);
    } else if (Waiter *waiter = m_waiters.take(ticket)) {
        waiter->answer = answer;
        waiter->wake();
    }
}

void Channel::failAll(const QString &reason)
{
    const QMutexLocker lock(&m_mutex);
    if (m_closeReason.isEmpty())
        m_closeReason = reason;
    m_openEnded.clear();
    for (Waiter *waiter : std::exchange(m_waiters, {})) {
        waiter->answer = std::unexpected(Failure{Failure::Kind::Lost, reason});
        waiter->wake();
    }
}

} // namespace sadna::mcp
