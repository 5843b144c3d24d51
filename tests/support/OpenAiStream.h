// A scripted reply's text, thinking and calls as the events of OpenAI's two formats.
// The usage is 100 prompt tokens, of which 60 were read from the cache and 10 written to it, and 10 output tokens.
#pragma once

#include "tests/support/ApiServer.h"

namespace sadna::test {

QByteArrayList chatEvents(const ApiReply &reply);
QByteArrayList responsesEvents(const ApiReply &reply);

} // namespace sadna::test
