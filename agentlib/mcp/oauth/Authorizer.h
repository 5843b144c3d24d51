// Holds one server's access token and gets a better one when the server refuses it. Safe from any thread.
#pragma once

#include "agentlib/mcp/Caller.h"
#include "agentlib/mcp/config/Expansion.h"
#include "agentlib/mcp/oauth/Credentials.h"
#include "agentlib/mcp/transport/Transport.h"

#include <QMutex>

namespace sadna::mcp {

class Authorizer
{
public:
    // What has been tried for one request, so that a server that is never content cannot keep it going.
    struct Tries {
        bool usedStored = false;
        bool refreshed = false;
        int signIns = 0;
    };

    // `onSecret` hears of every token before it is used.
    Authorizer(const ExpandedConfig &server, std::function<void(const QString &)> onSecret);

    QString accessToken() const;
    bool canMend(const Failure &failure) const;
    // After `refusedToken` met `failure`. An error of the kind Authentication means that the user must sign in.
    Result<> mend(const Failure &failure, const QString &refusedToken, Tries &tries, const Caller &caller);

private:
    void use(const Credentials &credentials);
    Result<> keep(const Credentials &credentials);

    const ServerConfig m_server;
    const QString m_secretId;
    const std::function<void(const QString &)> m_onSecret;
    mutable QMutex m_mutex;
    QString m_accessToken;
};

} // namespace sadna::mcp
