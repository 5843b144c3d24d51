// A host and a port, in the one spelling that the policy judges and that is connected to.
#pragma once

#include "agentlib/core/Error.h"
#include "agentlib/core/Permission.h"

#include <QUrl>

namespace sadna {

struct Endpoint {
    static Result<Endpoint> of(const QUrl &url, int defaultPort);

    // "host:port"
    QString target() const;
    // What must be allowed before the name is looked up, as a lookup is itself a message to the domain's owner.
    Access access() const;

    QString host; // lower-case ASCII; an IPv6 address has no brackets
    quint16 port = 0;
};

} // namespace sadna
