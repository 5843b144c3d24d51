#include "agentlib/providers/ApiErrors.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/providers/Http.h"
#include "agentlib/providers/Retry.h"

#include <QRegularExpression>

namespace sadna {
namespace {

struct Complaint {
    int status = 0;
    QString words;
    QString codes; // its type, its codes and the parameter at fault

    bool mentions(const char *pattern) const
    {
        return (words + u'\n' + codes).contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    }
};

Complaint readComplaint(const QJsonObject &body)
{
    const QJsonObject error = body["error"_L1].isObject() ? body["error"_L1].toObject() : body;
    // OpenRouter's own message may say no more than that the model's provider failed.
    QStringList words = {error["message"_L1].toString(), error["error"_L1].toString(), error["detail"_L1].toString(),
                         error["metadata"_L1]["raw"_L1].toString()};
    words.removeAll(QString());
    const QStringList codes = {error["type"_L1].toString(), error["code"_L1].toString(), error["param"_L1].toString(),
                               error["details"_L1]["error_code"_L1].toString()};
    return {error["code"_L1].toInt(), firstLine(words.join(": "_L1).simplified(), 1000), codes.join(u' ').left(1000)};
}

int statusOfCodes(const Complaint &complaint)
{
    const Complaint codes{.codes = complaint.codes};
    for (const auto &[pattern, status] : {std::pair("authentication|invalid_api_key", 401),
                                          {"billing", 402},
                                          {"permission", 403},
                                          {"not_found_error", 404},
                                          {"request_too_large", 413},
                                          {"rate_limit", 429},
                                          {"invalid|policy|image|mismatch", 400}}) {
        if (codes.mentions(pattern))
            return status;
    }
    return 500;
}

// What trying again cannot mend. Local servers report several of these with a status of 500.
std::optional<AttemptFailure> lastingFailure(const Complaint &complaint, const QString &said, const QString &model)
{
    const int status = complaint.status;
    const auto failure = [](const QString &message, ErrorKind kind) { return AttemptFailure{{message, kind}}; };
    if (status == 401)
        return failure(Tr::tr("The server refused the API key (%1). Check the key, or enter a new one.").arg(said),
                       ErrorKind::Authentication);
    if (status == 402 || complaint.mentions("insufficient_quota|credit balance|spend_limit_reached"))
        return failure(Tr::tr("The account cannot be billed (%1). Check its credit.").arg(said),
                       ErrorKind::Authentication);
    if (status == 403)
        return failure(Tr::tr("This key may not do that (%1). Check its permissions, or use another key.").arg(said),
                       ErrorKind::Authentication);
    if (status == 429 || status < 400)
        return std::nullopt;
    if (status == 413 ||
        complaint.mentions("prompt is too long|context[ _](window|length|size|limit)|max(imum)?[ _]model[ _]len|"
                           "json_values_limit"))
        return failure(Tr::tr("The conversation is too long for the model (%1). Choose a model with a larger context, "
                              "or start a new conversation.")
                           .arg(said),
                       ErrorKind::ContextOverflow);
    if (complaint.mentions("tools.*/v1/responses"))
        return failure(Tr::tr("The model takes tools only over the Responses API (%1). Use the connection "
                              "openai-responses.")
                           .arg(said),
                       ErrorKind::Rejected);
    if (complaint.mentions("support tool|--jinja|--enable-auto-tool-choice"))
        return failure(Tr::tr("The model or its server is not set up to call tools (%1). Start the server as it says, "
                              "or choose another model.")
                           .arg(said),
                       ErrorKind::Rejected);
    AttemptFailure refusal = failure(Tr::tr("The server refused the request (%1).").arg(said), ErrorKind::Rejected);
    refusal.blamesHistory =
        complaint.mentions(R"(image input|mmproj|multimodal|Item with id|content\[\]\.type)") ||
        ((status == 400 || status == 422) &&
         complaint.mentions(
             "messages[.[]\\d|input\\[\\d|signature|\\bblock|image|\\bpdf|different conversation|"
             "encrypted.content|reasoning_(content|details)|'reasoning'|message format|Output of tool call|input_file|"
             "media_processing_failed|document_text_limit"));
    if (refusal.blamesHistory)
        return refusal;
    if (complaint.mentions("model_not_found|not a valid model|model \\S+ (not found|does not exist)") ||
        (status == 404 && complaint.mentions("model|No endpoints") && !model.isEmpty()))
        return failure(Tr::tr("The server does not know the model “%1” (%2). Choose another model.").arg(model, said),
                       ErrorKind::UnknownModel);
    return std::nullopt;
}

AttemptFailure explain(const Complaint &complaint, const QString &said, const QString &model)
{
    if (const std::optional<AttemptFailure> lasting = lastingFailure(complaint, said, model))
        return *lasting;
    const int status = complaint.status;
    if (status == 404 || status == 405 || status < 400)
        return {{Tr::tr("The API is not at this address (%1). Check the server address and the protocol.").arg(said),
                 ErrorKind::Network}};
    if (status == 429)
        return {{Tr::tr("The account's rate or spending limit was reached (%1).").arg(said), ErrorKind::Overloaded},
                true};
    if (isRetryable(status, {}))
        return {{Tr::tr("The server could not answer (%1).").arg(said), ErrorKind::Overloaded}, true};
    return {{Tr::tr("The server refused the request (%1).").arg(said), ErrorKind::Rejected}};
}

} // namespace

AttemptFailure httpFailure(const QNetworkReply &reply, const QByteArray &body, const QString &model)
{
    Complaint complaint = readComplaint(parseJsonObject(body).value_or(QJsonObject()));
    complaint.status = httpStatus(reply);
    if (complaint.words.isEmpty())
        complaint.words = reply.attribute(QNetworkRequest::HttpReasonPhraseAttribute).toString();
    if (reply.hasRawHeader("location"))
        complaint.words = Tr::tr("it redirects to %1").arg(QString::fromUtf8(reply.rawHeader("location")));
    // Anthropic's and OpenAI's support ask for it.
    if (const QByteArray id = reply.rawHeader("request-id") + reply.rawHeader("x-request-id"); !id.isEmpty())
        complaint.words += u" [%1]"_s.arg(QString::fromLatin1(id.left(100)));
    AttemptFailure failure =
        explain(complaint, u"%1: %2"_s.arg(QString::number(complaint.status), complaint.words), model);
    if (reply.hasRawHeader("x-should-retry"))
        failure.retryable = isRetryable(complaint.status, reply.rawHeader("x-should-retry"));
    failure.retryAfterMs = serverDelayMs(reply.rawHeader("retry-after-ms"), reply.rawHeader("retry-after"));
    return failure;
}

AttemptFailure streamFailure(const QJsonObject &event, const QString &model)
{
    Complaint complaint = readComplaint(event);
    if (complaint.status < 400 || complaint.status > 599)
        complaint.status = statusOfCodes(complaint);
    return explain(complaint, complaint.words.isEmpty() ? Tr::tr("no reason given") : complaint.words, model);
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

} // namespace sadna
