// The ways to a token: the user's browser with PKCE, the client's own secret, and a refresh token.
#pragma once

#include "agentlib/mcp/Caller.h"
#include "agentlib/mcp/config/ServerConfig.h"
#include "agentlib/mcp/oauth/Credentials.h"
#include "agentlib/mcp/oauth/Discovery.h"

namespace sadna::mcp {

// Asks for `credentials.scopes`, as the client in `credentials` if there is one. The caller is asked to visit a page.
Result<Credentials> signIn(const ServerConfig &server, const Discovery &discovery, Credentials credentials,
                           const Caller &caller);

Result<Credentials> signInAsClient(const OAuthSettings &client, const Discovery &discovery, Credentials credentials,
                                   const Cancellation &cancellation);

Result<Credentials> refreshTokens(const Discovery &discovery, const Credentials &credentials,
                                  const Cancellation &cancellation);

} // namespace sadna::mcp
