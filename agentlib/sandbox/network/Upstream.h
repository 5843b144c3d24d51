// The user's own proxy, from the usual variables.
#pragma once

#include "agentlib/sandbox/network/Endpoint.h"

#include <QNetworkProxy>
#include <QProcessEnvironment>

namespace sadna {

// Behind a proxy, this machine may have no name server that answers.
inline constexpr int lookupBehindProxyMs = 2000;

// Of type NoProxy if there is none, or NO_PROXY names the host.
Result<QNetworkProxy> upstreamProxy(const QProcessEnvironment &environment, const Endpoint &server, bool isTunnel);

} // namespace sadna
