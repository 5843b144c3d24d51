// Server definitions as JSON: Sadna's own, and those that READMEs, Claude, VS Code and Cursor use.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

#include <QJsonObject>

namespace sadna::mcp {

// JSON that may have comments and trailing commas, or be only the inside of an object.
Result<QJsonObject> parseLenientJson(const QByteArray &text);

// Only Sadna's own files, of the scopes User and Project, may refer to the keychain.
Result<ServerConfig> serverFromJson(const QString &name, const QJsonObject &entry, Scope scope);
QJsonObject serverToJson(const ServerConfig &config);

struct Import {
    QList<ServerConfig> servers; // of the scope Run
    QStringList warnings;
};

// Finds the servers in any of the usual layouts.
Result<Import> importServers(const QByteArray &text);
Result<Import> importServersFrom(const QString &path);

// Empty if there is no such file.
Result<std::optional<QByteArray>> readConfigText(const QString &path);

} // namespace sadna::mcp
