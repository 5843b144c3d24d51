// How one run differs from the project's settings. What is left empty comes from those.
#pragma once

#include "agentlib/policy/SettingsOverrides.h"
#include "agentlib/providers/Connection.h"
#include "agentlib/providers/Provider.h"
#include "agentlib/providers/Retry.h"

#include <memory>

namespace sadna {

struct RunOptions {
    SettingsOverrides settings;
    Connection connection;
    RetryPolicy retry;
    std::shared_ptr<Provider> provider;      // stands in for the API, as in tests and the demo
    std::optional<QJsonObject> outputSchema; // the last reply must be JSON that matches it
};

} // namespace sadna
