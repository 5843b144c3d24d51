// The head of a request to the proxy. What goes on is written anew from its parts, so both ends read it alike.
#pragma once

#include "agentlib/sandbox/network/Endpoint.h"

#include <QNetworkProxy>

namespace sadna {

struct ProxyRequest {
    // `head` is without its last, empty line.
    static Result<ProxyRequest> parse(const QByteArray &head);

    // For the server, or for an upstream HTTP proxy.
    QByteArray forwardedHead(const QNetworkProxy &upstream) const;
    bool isTunnel() const { return method == "CONNECT"; }

    QByteArray method;
    Endpoint server;
    QByteArray path;
    QByteArray version;
    QByteArrayList headers;
    std::optional<qint64> bodyBytes = 0; // empty: it comes in chunks
};

} // namespace sadna
