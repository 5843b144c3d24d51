// `sadna-cli mcp …`, and the option of `run` that names servers.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"
#include "app/cli/Command.h"

namespace sadna::cli {

QList<Command> mcpSetupCommands();
QList<Command> mcpConnectionCommands();

// Each source is a file, or JSON itself. Warnings are printed.
Result<QList<mcp::ServerConfig>> readMcpConfigs(const QStringList &sources);

struct McpArguments {
    QString project;
    QStringList positional;
};

// Adds --project, then does as parseArguments().
Result<McpArguments> parseMcpArguments(QCommandLineParser &parser, const QStringList &arguments, qsizetype fewest,
                                       qsizetype most);

// The one that a run would use. Problems with the configuration are printed.
Result<mcp::ServerConfig> findMcpServer(const QString &project, const QString &name);

} // namespace sadna::cli
