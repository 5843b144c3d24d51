// Finds out, from a server's refusal, which authorization server guards it and how that one works.
#pragma once

#include "agentlib/mcp/transport/HttpExchange.h"

#include <QStringList>

namespace sadna::mcp {

struct Discovery {
    QString resource; // what tokens are asked for
    QStringList resourceScopes;
    QString issuer;
    QJsonObject metadata;   // of the authorization server
    bool isGuessed = false; // the server has no metadata, and may not use OAuth at all

    QUrl endpoint(QLatin1StringView key) const { return {metadata[key].toString()}; }
    QStringList supported(QLatin1StringView key) const;
};

Result<Discovery> discoverAuthorization(const QUrl &server, const QString &challenge, const Cancellation &cancellation);

// One parameter of a WWW-Authenticate header, or nothing.
QString challengeParameter(const QString &challenge, QLatin1StringView name);

// Sends a request that has JSON for an answer. Only HTTPS and this machine are trusted with it.
// What may work another time fails as Network.
Result<QJsonObject> fetchJson(HttpRequest request, const Cancellation &cancellation);

} // namespace sadna::mcp
