#include "agentlib/mcp/transport/Transport.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/providers/JsonLimits.h"

#include <QJsonDocument>

namespace sadna::mcp {
namespace {

QJsonDocument parseRepaired(QByteArrayView json)
{
    return QJsonDocument::fromJson(
        withoutLoneSurrogates(json.isValidUtf8() ? json.toByteArray() : QString::fromUtf8(json).toUtf8()));
}

} // namespace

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
    text = text.trimmed();
    if (text.isEmpty())
        return;
    // A banner that lacks its line break runs into the next message.
    const qsizetype brace = qMax<qsizetype>(0, text.indexOf('{'));
    const QByteArrayView json = text.first(brace).trimmed() == QByteArrayView("[") ? text : text.sliced(brace);
    const Result<> accepted = JsonLimits().add(json);
    if (!accepted && json.contains("\"jsonrpc\""))
        return refuse(accepted.error().message, ticket);
    const QJsonDocument document = accepted ? parseRepaired(json) : QJsonDocument();
    const QJsonArray messages = document.isArray() ? document.array() : QJsonArray{document.object()};
    if (!messages.at(0)["jsonrpc"_L1].isString()) {
        emit logged(Tr::tr("Skipped output that is not a message: %1").arg(QString::fromUtf8(text)).toUtf8() + '\n');
        return;
    }
    for (const auto &message : messages)
        emit received(message.toObject(), ticket);
}

// Only a request's own stream tells whose answer it was. Elsewhere, every request in flight might wait for it in vain.
void Transport::refuse(const QString &reason, qint64 ticket)
{
    if (ticket == 0) {
        emit closed(reason);
        return;
    }
    abandon(ticket);
    emit settled(ticket, std::unexpected(Failure{Failure::Kind::Lost, reason}));
}

bool Transport::isRequest(const QJsonObject &message)
{
    return message.contains("id"_L1) && message.contains("method"_L1);
}

} // namespace sadna::mcp
