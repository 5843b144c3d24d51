// Where the model's API is and how to sign in to it. These calls block: keep them off the GUI thread.
#pragma once

#include "agentlib/core/Secrets.h"

namespace sadna {

struct Connection {
    QString baseUrl; // empty: Anthropic's own
    QString apiKey;
    QString authToken; // sent as a bearer token

    // A server of the user's own may need no key.
    bool isUsable() const { return !baseUrl.isEmpty() || !apiKey.isEmpty() || !authToken.isEmpty(); }
};

// Fills what `given` leaves empty from the environment, then the key file, then the keychain.
Result<Connection> resolveConnection(Connection given = {});

// Saves the address and, if one is given, the key. Says where the key went.
Result<SecretPlace> saveConnection(const Connection &connection);

// Tries the address and key with a request that costs nothing. Returns a sentence on what was found.
Result<QString> testConnection(const Connection &connection);

} // namespace sadna
