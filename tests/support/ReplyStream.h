// A scripted reply as the events of a Messages API stream.
#pragma once

#include "tests/support/ApiServer.h"

namespace sadna::test {

// Each is one complete server-sent event.
QByteArrayList streamEvents(const ApiReply &reply, const QJsonObject &request);

QByteArray errorJson(int status, const QString &message);

} // namespace sadna::test
