#include "agentlib/providers/anthropic/ApiErrors.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/Retry.h"

#include <QRegularExpression>

namespace sadna::anthropic {
namespace {

Error explain(int status, const QString &said, const QString &model)
{
    if (status == 401)
        return {Tr::tr("The server refused the API key (%1). Check the key, or enter a new one.").arg(said),
                ErrorKind::Authentication};
    if (status == 402)
        return {Tr::tr("The account cannot be billed (%1). Check its credit.").arg(said), ErrorKind::Authentication};
    if (status == 403)
        return {Tr::tr("This key may not do that (%1). Check its permissions, or use another key.").arg(said),
                ErrorKind::Authentication};
    if (status == 404 && said.contains("model"_L1, Qt::CaseInsensitive))
        return {Tr::tr("The server does not know the model “%1” (%2). Choose another model.").arg(model, said),
                ErrorKind::UnknownModel};
    if (status == 404 || (status >= 300 && status < 400))
        return {Tr::tr("There is no Messages API at this address (%1). Check the server address.").arg(said),
                ErrorKind::Network};
    if (status == 413 || said.contains("prompt is too long"_L1) || said.contains("context window"_L1))
        return {Tr::tr("The conversation is too long for the model (%1). Choose a model with a larger context, or "
                       "start a new conversation.")
                    .arg(said),
                ErrorKind::ContextOverflow};
    if (status == 429)
        return {Tr::tr("The account's rate or spending limit was reached (%1).").arg(said), ErrorKind::Overloaded};
    if (isRetryable(status, {}))
        return {Tr::tr("The server could not answer (%1).").arg(said), ErrorKind::Overloaded};
    return {Tr::tr("The server refused the request (%1).").arg(said), ErrorKind::Rejected};
}

QString serverWords(const QJsonObject &body)
{
    return firstLine(body["error"_L1]["message"_L1].toString(), 1000);
}

} // namespace

AttemptFailure httpFailure(const QNetworkReply &reply, const QByteArray &body, const QString &model)
{
    const int status = httpStatus(reply);
    QString words = serverWords(parseJsonObject(body).value_or(QJsonObject()));
    if (words.isEmpty())
        words = reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    if (reply.hasRawHeader("location"))
        words = Tr::tr("it redirects to %1").arg(QString::fromUtf8(reply.rawHeader("location")));
    static const QRegularExpression item(uR"(messages\.\d|signature|block|image|different conversation)"_s);
    return {.error = explain(status, u"%1: %2"_s.arg(QString::number(status), words), model),
            .retryable = isRetryable(status, reply.rawHeader("x-should-retry")),
            .retryAfterMs = serverDelayMs(reply.rawHeader("retry-after-ms"), reply.rawHeader("retry-after")),
            .blamesHistory = status == 400 && words.contains(item)};
}

AttemptFailure streamFailure(const QJsonObject &event)
{
    static const QHash<QString, int> statuses = {{"invalid_request_error", 400}, {"authentication_error", 401},
                                                 {"billing_error", 402},         {"permission_error", 403},
                                                 {"request_too_large", 413},     {"rate_limit_error", 429}};
    const int status = statuses.value(event["error"_L1]["type"_L1].toString(), 500);
    return {.error = explain(status, serverWords(event), {}), .retryable = isRetryable(status, {})};
}

AttemptFailure connectionFailure(const QNetworkReply &reply)
{
    const QString cause =
        reply.error() == QNetworkReply::ContentReSendError ? Tr::tr("the connection was closed") : reply.errorString();
    const QString server = reply.url().adjusted(QUrl::RemoveUserInfo).authority();
    return {.error = {Tr::tr("Cannot reach %1 (%2). Check the network and the server address.").arg(server, cause),
                      ErrorKind::Network},
            .retryable = reply.error() != QNetworkReply::SslHandshakeFailedError};
}

} // namespace sadna::anthropic
