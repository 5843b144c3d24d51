// Carries JSON-RPC messages to and from one server. It lives on one thread, whose events drive it.
#pragma once

#include "agentlib/core/Error.h"

#include <QJsonObject>
#include <QMap>
#include <QObject>

namespace sadna::mcp {

using Headers = QMap<QByteArray, QByteArray>; // names in lower case

inline constexpr qsizetype largestMessage = 32 * 1024 * 1024;

struct Failure {
    enum class Kind {
        Refused, // by a JSON-RPC or HTTP error
        NotSent,
        Lost,   // it was sent, and the connection ended before the answer
        Silent, // it was sent, and no answer came in time
        Stopped,
        NeedsSignIn,
    };

    Kind kind = Kind::Refused;
    QString message;
    int code = 0; // of a JSON-RPC error
    QJsonValue data;
    int httpStatus = 0;
    QString challenge; // the WWW-Authenticate header
    bool isSessionGone = false;

    static Failure fromRpcError(const QJsonValue &error);
    bool operator==(const Failure &) const = default;
};

// The result of a request.
using Answer = std::expected<QJsonObject, Failure>;

class Transport : public QObject
{
    Q_OBJECT

public:
    // `ticket` names the message in settled(). For a request it is the id.
    virtual void send(qint64 ticket, const QJsonObject &message, const Headers &headers) = 0;
    // Nobody waits for this request any more.
    virtual void abandon(qint64 /*ticket*/) {}
    // Opens the way for messages that belong to no request, where that is not always open.
    virtual void listen() {}
    // Takes leave of the server, waiting for a moment at most.
    virtual void shutDown() {}

signals:
    // `ticket` is the request on whose stream it came, or 0.
    void received(const QJsonObject &message, qint64 ticket);
    // A message has failed, or one that gets no response has been taken.
    void settled(qint64 ticket, const sadna::mcp::Answer &answer);
    void closed(const QString &reason);
    void logged(const QByteArray &text);

protected:
    // Emits the messages in the text, or logs it as noise.
    void deliver(QByteArrayView text, qint64 ticket = 0);
    static bool isRequest(const QJsonObject &message);

private:
    void refuse(const QString &reason, qint64 ticket);
};

} // namespace sadna::mcp
