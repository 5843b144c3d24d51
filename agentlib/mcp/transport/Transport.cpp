#include "agentlib/mcp/transport/Transport.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

#include <QJsonDocument>

namespace sadna::mcp {

Failure Failure::fromRpcError(const QJsonValue &error)
{
    const int code = error["code"_L1].toInt();
    return {.message = Tr::tr("The server answered with error %1: %2")
                           .arg(QString::number(code), leftWhole(error["message"_L1].toString(), 4000)),
            .code = code,
            .data = error["data"_L1]};
}

void Transport::deliver(QByteArrayView text, qint64 ticket)
{
    const QString decoded = QString::fromUtf8(text).trimmed();
    if (decoded.isEmpty())
        return;
    // A banner that lacks its line break runs into the next message.
    const qsizetype start = decoded.startsWith("[{"_L1) ? 0 : qMax<qsizetype>(0, decoded.indexOf(u'{'));
    const QJsonDocument document = QJsonDocument::fromJson(withoutLoneSurrogates(decoded.mid(start).toUtf8()));
    const QJsonArray messages = document.isArray() ? document.array() : QJsonArray{document.object()};
    if (!messages.at(0)["jsonrpc"_L1].isString()) {
        emit logged(Tr::tr("Skipped output that is not a message: %1").arg(decoded).toUtf8() + '\n');
        return;
    }
    for (const auto &message : messages)
        emit received(message.toObject(), ticket);
}

bool Transport::isRequest(const QJsonObject &message)
{
    return message.contains("id"_L1) && message.contains("method"_L1);
}

} // namespace sadna::mcp
