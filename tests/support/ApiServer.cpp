#include "tests/support/ApiServer.h"

#include "tests/support/OpenAiRules.h"
#include "tests/support/OpenAiStream.h"
#include "tests/support/ReplyStream.h"
#include "tests/support/StrictRules.h"

#include <QJsonDocument>
#include <QMutex>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>
#include <QTimer>

namespace sadna::test {
namespace {

using Fault = ApiReply::Fault;

std::optional<ApiRequest> takeRequest(QByteArray &received)
{
    const qsizetype headEnd = received.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QByteArrayList lines = received.left(headEnd).split('\n');
    ApiRequest request{.method = lines[0].split(' ').value(0), .path = lines[0].split(' ').value(1)};
    for (const QByteArray &line : lines.mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype length = request.headers.value("content-length").toLongLong();
    if (received.size() < headEnd + 4 + length)
        return std::nullopt;
    request.raw = received.mid(headEnd + 4, length);
    received.remove(0, headEnd + 4 + length);
    return request;
}

QByteArray head(int status, const QMap<QByteArray, QByteArray> &headers)
{
    QByteArray text = "HTTP/1.1 " + QByteArray::number(status) + " Scripted\r\n";
    for (const auto &[name, value] : headers.asKeyValueRange())
        text += name + ": " + value + "\r\n";
    return text + "\r\n";
}

void sendJson(QTcpSocket *socket, int status, const QByteArray &json, QMap<QByteArray, QByteArray> headers = {})
{
    headers.insert({{"content-type", "application/json"}, {"content-length", QByteArray::number(json.size())}});
    socket->write(head(status, headers) + json);
}

void writePaced(QTcpSocket *socket, QByteArrayList pieces, int paceMs, bool hangsUp)
{
    while (!pieces.isEmpty() && socket->isOpen()) {
        socket->write(pieces.takeFirst());
        socket->flush();
        if (paceMs > 0) {
            QTimer::singleShot(paceMs, Qt::PreciseTimer, socket, [=] { writePaced(socket, pieces, paceMs, hangsUp); });
            return;
        }
    }
    if (hangsUp)
        socket->disconnectFromHost();
}

QByteArray chunk(const QByteArray &bytes)
{
    return QByteArray::number(bytes.size(), 16) + "\r\n" + bytes + "\r\n";
}

void sendForEver(QTcpSocket *socket, const QByteArrayList &events)
{
    const QByteArray more = chunk(events.last().repeated(1 + 65'536 / events.last().size()));
    QObject::connect(socket, &QTcpSocket::bytesWritten, socket, [socket, more] {
        if (socket->bytesToWrite() < more.size())
            socket->write(more);
    });
    socket->write(head(200, {{"content-type", "text/event-stream"}, {"transfer-encoding", "chunked"}}) +
                  chunk(events.join()));
}

QByteArrayList eventsOf(const ApiReply &reply, const ApiRequest &request)
{
    QByteArrayList events;
    for (const QByteArray &data : reply.rawEvents)
        events.append(data.startsWith(':') ? data + "\n\n" : "data: " + data + "\n\n");
    if (!events.isEmpty())
        return events;
    if (request.path == "/v1/messages")
        return streamEvents(reply, request.body());
    return request.path == "/v1/responses" ? responsesEvents(reply) : chatEvents(reply);
}

void sendStream(QTcpSocket *socket, ApiReply reply, const ApiRequest &request)
{
    QByteArrayList parts = eventsOf(reply, request);
    if (reply.repeatsForEver)
        return sendForEver(socket, parts);
    if (reply.fault != Fault::None)
        parts.resize(qMin<qsizetype>(reply.faultAfter, parts.size() - 1));
    if (reply.fault == Fault::ErrorEvent)
        parts.append("event: error\ndata: " + errorJson(529, "Overloaded") + "\n\n");
    if (reply.splitBytes > 0) {
        const QByteArray all = std::exchange(parts, {}).join();
        for (qsizetype start = 0; start < all.size(); start += reply.splitBytes)
            parts.append(all.mid(start, reply.splitBytes));
    }
    for (QByteArray &part : parts)
        part = chunk(part);
    if (reply.fault == Fault::None || reply.fault == Fault::ErrorEvent)
        parts.last() += "0\r\n\r\n";
    reply.headers.insert({{"content-type", "text/event-stream"}, {"transfer-encoding", "chunked"}});
    socket->write(head(200, reply.headers));
    writePaced(socket, parts, reply.paceMs, reply.fault == Fault::Drop);
}

} // namespace

struct ApiServer::Private {
    QThread thread;
    QTcpServer *server = new QTcpServer;
    quint16 port = 0;
    QMutex mutex;
    QList<ApiReply> script;
    QList<ApiRequest> requests;
    QStringList rejections;
    QByteArray key;
    QMap<QByteArray, QByteArray> pages = {
        {"/v1/models", R"({"data":[{"id":"claude-sonnet-5-6"},{"id":"claude-opus-4-6"}],"has_more":false})"}};
    bool lastReplyPaused = false;
    bool readsRequests = true;

    void accept()
    {
        while (QTcpSocket *socket = server->nextPendingConnection()) {
            socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
            QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
            QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, socket, received = QByteArray()]() mutable {
                if (const std::optional<ApiRequest> request = takeRequest(received.append(socket->readAll())))
                    answer(socket, *request);
            });
        }
    }

    ApiReply nextReply(const ApiRequest &request)
    {
        const QMutexLocker lock(&mutex);
        const bool isOpenAi = request.path == "/v1/chat/completions" || request.path == "/v1/responses";
        const bool isMessage = request.method == "POST" && (request.path == "/v1/messages" || isOpenAi);
        if (isMessage)
            requests.append(request);
        const QByteArray givenKey = request.headers.value("x-api-key", request.headers.value("authorization").mid(7));
        if (!key.isEmpty() && givenKey != key)
            return {.text = "invalid x-api-key " + givenKey, .status = 401};
        if (const QByteArray page = pages.value(request.path.split('?').first()); !isMessage)
            return page.isEmpty() ? ApiReply{.text = "Not found", .status = 404} : ApiReply{.body = page};
        const QJsonObject body = request.body();
        if (body["model"].toString().contains("no-such"))
            return {.text = "model: " + body["model"].toString(), .status = 404};
        QString violation = isOpenAi ? findOpenAiViolation(request) : findViolation(request);
        if (violation.isEmpty() && body["messages"].toArray().last()["role"] == "assistant" && !lastReplyPaused)
            violation = "This model does not support assistant prefill";
        if (violation.isEmpty() && script.isEmpty())
            violation = "The script has no replies left";
        if (!violation.isEmpty()) {
            rejections.append(violation);
            return {.text = violation, .status = 400};
        }
        lastReplyPaused = script.first().stopReason == "pause_turn";
        return script.takeFirst();
    }

    void answer(QTcpSocket *socket, const ApiRequest &request)
    {
        if (const QMutexLocker lock(&mutex); !readsRequests)
            return sendStream(socket, script.takeFirst(), {.path = request.path});
        const ApiReply reply = nextReply(request);
        if (reply.fault == Fault::CloseBeforeReply)
            socket->disconnectFromHost();
        else if (!reply.body.isEmpty())
            sendJson(socket, reply.status, reply.body, reply.headers);
        else if (reply.status != 200)
            sendJson(socket, reply.status, errorJson(reply.status, reply.text), reply.headers);
        else
            sendStream(socket, reply, request);
    }
};

ApiServer::ApiServer(const QList<ApiReply> &script) : m_private(std::make_unique<Private>())
{
    Private *d = m_private.get();
    d->script = script;
    if (!d->server->listen(QHostAddress::LocalHost))
        qFatal("Cannot listen on loopback: %s", qPrintable(d->server->errorString()));
    d->port = d->server->serverPort();
    QObject::connect(d->server, &QTcpServer::newConnection, d->server, [d] { d->accept(); });
    QObject::connect(&d->thread, &QThread::finished, d->server, &QObject::deleteLater);
    d->server->moveToThread(&d->thread);
    d->thread.start();
}

ApiServer::~ApiServer()
{
    m_private->thread.quit();
    m_private->thread.wait();
}

QString ApiServer::url() const
{
    return QString("http://127.0.0.1:%1").arg(m_private->port);
}

void ApiServer::stopReadingRequests()
{
    const QMutexLocker lock(&m_private->mutex);
    m_private->readsRequests = false;
}

void ApiServer::append(const QList<ApiReply> &script)
{
    const QMutexLocker lock(&m_private->mutex);
    m_private->script += script;
}

void ApiServer::requireKey(const QByteArray &key)
{
    const QMutexLocker lock(&m_private->mutex);
    m_private->key = key;
}

void ApiServer::serve(const QByteArray &path, const QByteArray &json)
{
    const QMutexLocker lock(&m_private->mutex);
    m_private->pages.insert(path, json);
}

QList<ApiRequest> ApiServer::requests() const
{
    const QMutexLocker lock(&m_private->mutex);
    return m_private->requests;
}

QStringList ApiServer::rejections() const
{
    const QMutexLocker lock(&m_private->mutex);
    return m_private->rejections;
}

qsizetype ApiServer::repliesLeft() const
{
    const QMutexLocker lock(&m_private->mutex);
    return m_private->script.size();
}

QJsonObject ApiRequest::body() const
{
    return QJsonDocument::fromJson(raw).object();
}

QList<QJsonObject> ApiRequest::results() const
{
    QList<QJsonObject> found;
    for (const QJsonValue block : body()["messages"].toArray().last()["content"].toArray()) {
        if (block["type"] == "tool_result")
            found.append(block.toObject());
    }
    return found;
}

QString ApiRequest::resultText(qsizetype index) const
{
    const QJsonValue content = results().value(index).value("content");
    return content.isArray() ? content[0]["text"].toString() : content.toString();
}

bool ApiRequest::extends(const ApiRequest &earlier) const
{
    const qsizetype count = earlier.body()["messages"].toArray().size();
    return requestPrefix(body(), count) == requestPrefix(earlier.body(), count);
}

} // namespace sadna::test
