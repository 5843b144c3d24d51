// One tool of an MCP server, as the loop sees any tool.
#pragma once

#include "agentlib/mcp/Server.h"
#include "agentlib/tools/Tool.h"

namespace sadna::mcp {

// One image that a model's API refuses would fail every later request.
void fitImages(Content &content, const Cancellation &cancellation);

// mcp__server__tool as the user would write it in a rule. The model knows the tool by the alias of this.
QString fullName(const ToolInfo &tool);

class ServerTool : public Tool
{
public:
    // Without a server it can only be listed.
    explicit ServerTool(ToolInfo info, std::shared_ptr<Server> server = {})
        : m_info(std::move(info)), m_server(std::move(server))
    {
    }

    QString name() const override { return fullName(m_info); }
    ToolDefinition definition() const override { return m_info.definition; }
    Result<> checkInput(const QJsonObject &input) const override;
    Result<Access> access(const ToolCall &call) const override;
    Result<ToolFinished> run(const ToolCall &call) const override;
    // A hint decides only what may overlap. The call is asked about and its changes are tracked all the same.
    bool runsInParallel() const override { return m_info.onlyReads.value_or(false); }
    bool sharesTurn() const override { return m_info.onlyReads.value_or(true); }

private:
    ToolInfo m_info;
    std::shared_ptr<Server> m_server;
};

} // namespace sadna::mcp
