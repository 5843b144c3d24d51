// A C++ function that the model can call. It runs in your process, outside the sandbox and the allowed paths.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"

#include <QJsonObject>

#include <memory>

namespace sadna {

class Tool;

struct CustomTool {
    QString name;
    QString description;
    QJsonObject inputSchema = {{"type", "object"}}; // input that does not match never reaches run()
    // The model gets the text, the error's message or what was thrown. Long work should watch the cancellation.
    std::function<Result<QString>(const QJsonObject &input, const Cancellation &)> run;
    bool needsApproval = false; // like an MCP tool: by a rule, onPermission or the mode bypass
};

// Fails for a name or a schema that an API would refuse.
Result<std::shared_ptr<Tool>> makeTool(const CustomTool &tool);

} // namespace sadna
