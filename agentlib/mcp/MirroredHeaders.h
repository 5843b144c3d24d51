// The headers in which the stateless revision repeats parts of a request, for gateways to route by.
#pragma once

#include "agentlib/mcp/transport/Transport.h"

#include <QStringList>

namespace sadna::mcp {

// The error of a server that finds the headers and the request at odds.
inline constexpr int headerMismatch = -32020;

// An argument that a tool's schema marks with x-mcp-header.
struct MirroredArgument {
    QByteArray header;
    QStringList path;
};

// Fails if a mark is not valid, which makes the tool unusable.
Result<QList<MirroredArgument>> findMirroredArguments(const QJsonObject &schema);

Headers mirrorArguments(const QList<MirroredArgument> &mirrored, const QJsonObject &arguments);
Headers mirrorRequest(const QString &method, const QJsonObject &parameters);

} // namespace sadna::mcp
