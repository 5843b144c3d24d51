// Fills in what a server's definition only refers to: secrets in the keychain, and ${…} variables.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

namespace sadna::mcp {

struct ExpandedConfig {
    ServerConfig config;
    QString signInSecretId;
    QStringList secrets; // to be kept out of logs and requests
    QStringList warnings;
};

// Blocks on the keychain. A variable that is not set stays as it is written, with a warning.
Result<ExpandedConfig> expandConfig(ServerConfig config, const QString &project);

// The environment variables that the servers' definitions read.
QStringList referencedVariables(const QList<ServerConfig> &servers);

// Where the keychain has a server's OAuth tokens.
QString signInSecretId(const QString &serverName, const QString &url);

// The key file takes one line with one kind of quotes, and a secret may be a PEM key or JSON.
QString toKeychainText(const QString &secret);
QString fromKeychainText(const QString &text);

} // namespace sadna::mcp
