// What OpenAI's two APIs refuse, written apart from the product's own request building.
#pragma once

#include "tests/support/ApiServer.h"

namespace sadna::test {

// Why the API would answer 400, or nothing.
QString findOpenAiViolation(const ApiRequest &request);

} // namespace sadna::test
