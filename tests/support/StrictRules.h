// What the Messages API refuses, written apart from the product's own request building.
#pragma once

#include "tests/support/ApiServer.h"

namespace sadna::test {

// Why the API would answer 400, or nothing.
QString findViolation(const ApiRequest &request);

// The system prompt, the tools and the first messages, without cache marks.
QJsonObject requestPrefix(const QJsonObject &body, qsizetype messageCount);

// As with current models, a signature covers everything before its message.
QString thinkingSignature(const QJsonObject &prefix, const QString &thinking);

} // namespace sadna::test
