// Turns the API's errors into messages that say what to do.
#pragma once

#include "agentlib/providers/Provider.h"

class QNetworkReply;

namespace sadna::anthropic {

// A reply whose status is not 200.
AttemptFailure httpFailure(const QNetworkReply &reply, const QByteArray &body, const QString &model);

// An error event in a stream that began well.
AttemptFailure streamFailure(const QJsonObject &event);

// A request that got no answer.
AttemptFailure connectionFailure(const QNetworkReply &reply);

} // namespace sadna::anthropic
