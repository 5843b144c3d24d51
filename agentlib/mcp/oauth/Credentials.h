// What one authorization server has issued for one MCP server, and its place in the keychain.
#pragma once

#include "agentlib/core/Error.h"

#include <QStringList>

namespace sadna::mcp {

struct Credentials {
    QString audience; // a hash of the server's URL
    QString issuer;
    QString clientId;
    QString clientSecret;
    QString authMethod; // how the client proves itself at the token endpoint
    int redirectPort = 0;
    QStringList scopes;
    QString accessToken;
    QString refreshToken;

    // Empty if none are stored.
    static Result<Credentials> load(const QString &secretId);
    Result<> save(const QString &secretId) const;
};

} // namespace sadna::mcp
