// Turns the errors of every server into a kind that the loop acts on, and a message that says what to do.
#pragma once

#include "agentlib/providers/Provider.h"

class QNetworkReply;

namespace sadna {

// A reply whose status is not 200.
AttemptFailure httpFailure(const QNetworkReply &reply, const QByteArray &body, const QString &model);

// An error after a status of 200.
AttemptFailure streamFailure(const QJsonObject &event, const QString &model);

// A request that got no answer.
AttemptFailure connectionFailure(const QNetworkReply &reply);

} // namespace sadna
