// How one run differs from the project's settings. What is left empty comes from those.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"
#include "agentlib/policy/SettingsOverrides.h"
#include "agentlib/providers/Connection.h"
#include "agentlib/providers/Provider.h"
#include "agentlib/providers/Retry.h"

#include <memory>

namespace sadna {

class Tool;
struct Step;

struct RunOptions {
    SettingsOverrides settings;
    Connection connection;
    RetryPolicy retry;
    std::shared_ptr<Provider> provider;      // stands in for the API, as in tests and the demo
    std::optional<QJsonObject> outputSchema; // the last reply must be JSON that matches it
    mcp::ServerChoice mcpServers;
    QString systemPrompt; // in place of Sadna's own, for a new conversation
    QList<std::shared_ptr<Tool>> customTools;
    // Called on the run's thread, before the policy is asked. An error refuses the call.
    std::function<Result<>(const Step &)> beforeCall;
};

} // namespace sadna
