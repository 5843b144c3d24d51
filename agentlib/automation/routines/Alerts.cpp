#include "agentlib/automation/routines/Alerts.h"

#include "agentlib/automation/routines/Prechecks.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/core/Text.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"
#include "agentlib/providers/Http.h"

#include <unistd.h>

namespace sadna::automation {
namespace {

constexpr qsizetype longestAlert = 3000;
constexpr qint64 deliveryTimeoutMs = 15'000;

// Slack and notification servers both read markup, by which a model's text could ping a channel or hide a link.
QString withoutMarkup(QString text)
{
    return text.replace(u'&', "&amp;"_L1).replace(u'<', "&lt;"_L1).replace(u'>', "&gt;"_L1);
}

Result<> postToWebhook(const QString &webhook, const QString &text)
{
    const Result<QUrl> url = webhookAddress(webhook);
    SADNA_TRY(url);
    QNetworkRequest request = makeRequest(*url);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    // A preview would make Slack fetch whatever address the model wrote.
    const QByteArray body = withoutLoneSurrogates(
        compactJson({{"text", withoutMarkup(text)}, {"unfurl_links", false}, {"unfurl_media", false}}));
    const RetryPolicy retry{.maxAttempts = 3};
    const Cancellation never;
    QNetworkAccessManager manager;
    for (qint64 attempt = 1;; ++attempt) {
        const std::unique_ptr<QNetworkReply> reply = postOnce(manager, request, body);
        never.waitUntil([&] { return reply->isFinished() || httpStatus(*reply) > 0; },
                        QDeadlineTimer(deliveryTimeoutMs));
        const int status = httpStatus(*reply);
        if (status / 100 == 2)
            return {};
        // Only the host is named: the rest of the address is the secret.
        if (attempt == retry.maxAttempts || (status > 0 && !isRetryable(status, {})))
            return fail(status > 0 ? Tr::tr("%1 answered with HTTP %2.").arg(url->host(), QString::number(status))
                                   : Tr::tr("%1 did not answer.").arg(url->host()));
        const qint64 delayMs = serverDelayMs({}, reply->rawHeader("retry-after")).value_or(retry.backoffMs(attempt));
        never.waitUntil([] { return false; }, QDeadlineTimer(qMin(delayMs, deliveryTimeoutMs)));
    }
}

Result<> showOnDesktop(const QString &title, const QString &text)
{
    // Cron does not say where the desktop's bus is.
    const QString runtime = qEnvironmentVariable("XDG_RUNTIME_DIR", u"/run/user/%1"_s.arg(getuid()));
    QProcessEnvironment environment = basicEnvironment();
    environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s,
                       qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS", u"unix:path=%1/bus"_s.arg(runtime)));
    // notify-send reads backslash escapes in the body.
    const QString body = withoutMarkup(text).replace(u'\\', "\\\\"_L1).remove(QChar::Null);
    const Result<ProcessResult> ran =
        runProcess({.program = qEnvironmentVariable("SADNA_NOTIFY_SEND", u"notify-send"_s),
                    .arguments = {u"--app-name=Sadna"_s, u"--"_s, title, body},
                    .environment = environment},
                   Cancellation(), {.deadline = QDeadlineTimer(deliveryTimeoutMs)});
    SADNA_TRY(ran);
    if (ran->status != 0)
        return fail(Tr::tr("No desktop took the notification. %1")
                        .arg(firstLine(QString::fromUtf8(ran->errors), 200))
                        .trimmed());
    return {};
}

} // namespace

QList<Delivery> sendAlert(const Alerting &alerting, const QString &title, const QString &text)
{
    const QString shortened = text.size() > longestAlert ? leftWhole(text, longestAlert) + u'…' : text;
    QList<Delivery> deliveries;
    const auto note = [&](const QString &channel, const Result<> &sent) {
        deliveries.append({channel, sent ? QString() : sent.error().message});
    };
    if (!alerting.webhook.isEmpty())
        note(u"webhook"_s, postToWebhook(alerting.webhook, title + u'\n' + shortened));
    if (alerting.desktop)
        note(u"desktop"_s, showOnDesktop(title, shortened));
    return deliveries;
}

QString webhookSecretName(const QString &webhook)
{
    return webhook.startsWith(u'$') ? webhook.sliced(1).remove(u'{').remove(u'}') : QString();
}

Result<QUrl> webhookAddress(const QString &webhook)
{
    const QString name = webhookSecretName(webhook);
    if (name.isEmpty())
        return httpAddress(webhook);

    const QString given = qEnvironmentVariable(qPrintable(name));
    const Result<QString> secret = given.isEmpty() ? readSecret(name) : given;
    SADNA_TRY(secret);
    if (Result<QUrl> url = httpAddress(*secret))
        return url;
    return fail(Tr::tr("%1 holds no webhook address. Put the line %1=https://… into %2.").arg(name, keyFilePath()),
                ErrorKind::Authentication);
}

} // namespace sadna::automation
