// Tells somebody about a run: by a Slack-compatible webhook, and on the desktop.
#pragma once

#include "agentlib/automation/routines/Routine.h"

#include <QUrl>

namespace sadna::automation {

struct Delivery {
    QString channel; // "webhook" or "desktop"
    QString error;   // empty: it arrived
};

// Blocks, for about a minute at the most.
QList<Delivery> sendAlert(const Alerting &alerting, const QString &title, const QString &text);

// The NAME of $NAME or ${NAME}; empty for an address.
QString webhookSecretName(const QString &webhook);

// Looks a $NAME up in the environment, the key file and the keychain.
Result<QUrl> webhookAddress(const QString &webhook);

} // namespace sadna::automation
