// Lets Sadna itself fetch an address for the agent, on the terms that the sandbox's proxy sets for commands.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Error.h"
#include "agentlib/core/Permission.h"

#include <QNetworkProxy>
#include <QNetworkRequest>

namespace sadna {

struct Route {
    QNetworkProxy proxy; // the user's own, or NoProxy
    // To be tried in order. Each goes to an address that was judged, and follows no redirect.
    QList<QNetworkRequest> requests;
};

// The first thing that an http or https address needs leave for. It makes no lookup.
Result<Access> hostAccess(const QUrl &url);

// Has the name judged, looks it up, and has it judged again if it leads to a private address.
Result<Route> routeTo(const QUrl &url, const std::function<Result<>(const Access &)> &authorize,
                      const Cancellation &cancellation);

} // namespace sadna
