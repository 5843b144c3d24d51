// What an Agent works with. What is left empty or 0 comes from the settings of its working directory.
#pragma once

#include "agentlib/CircuitBreaker.h"
#include "agentlib/CustomTool.h"
#include "agentlib/RunResult.h"
#include "agentlib/mcp/config/ServerConfig.h"
#include "agentlib/providers/Provider.h"
#include "agentlib/providers/Retry.h"

namespace sadna {

struct PermissionRequest {
    ToolCallRecord call;
    Access access;
    QString reason;  // why it needs approval
    QString preview; // for an edit, its diff
};

// Designated initializers must follow this order.
struct AgentOptions {
    QString model;
    QString apiKey; // empty: from the environment, the key file or the keychain
    qint64 maxTurns = 0;
    qint64 maxTokens = 0; // in one reply
    std::chrono::seconds timeout{0};
    QStringList allowedTools = {u"*"_s}; // the only ones that exist, beside customTools
    QStringList disallowedTools;
    QString workingDirectory; // empty: the current one
    QStringList allowedPaths; // in place of the working directory; absolute, or relative to it
    bool sandbox = true;
    std::optional<PermissionMode> permissionMode = PermissionMode::AcceptEdits;
    // The servers that the user has saved stay out unless they are asked for.
    mcp::ServerChoice mcpServers = {.saved = QStringList()};
    QString fallbackModel;
    RetryPolicy retry;
    double maxBudgetUsd = 0; // for each run
    QString systemPrompt;    // in place of Sadna's own
    QString appendSystemPrompt;
    std::optional<QJsonObject> outputSchema; // the answer must be JSON that matches it

    QString provider; // a protocol, or the name of a saved connection
    QString baseUrl;
    QString effort;
    QStringList allowRules; // such as "Bash(npm test *)"
    QStringList denyRules;
    QStringList allowedDomains;

    QList<CustomTool> customTools;
    // The callbacks come from the run's thread, so from several at once when runs go in parallel.
    std::function<Result<>(const ToolCallRecord &)> beforeToolCall; // an error refuses the call, and tells the model
    std::function<void(const ToolCallRecord &)> afterToolCall;
    // Without it, whatever needs approval is denied.
    std::function<PermissionAnswer(const PermissionRequest &)> onPermission;

    std::shared_ptr<CircuitBreaker> circuitBreaker; // may be shared by several agents
    std::shared_ptr<Provider> customProvider;       // stands in for the API, as ScriptedProvider does
};

} // namespace sadna
