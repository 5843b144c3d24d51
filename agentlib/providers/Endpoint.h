// The addresses and headers of a connection's requests.
#pragma once

#include "agentlib/providers/Connection.h"

#include <QNetworkRequest>

namespace sadna {

// The address that the API's paths follow, such as https://api.openai.com/v1.
QUrl apiRoot(const Connection &connection);

// Scheme, host and port: what a saved key is bound to.
QString originOf(const Connection &connection);

// The server is Anthropic's or OpenAI's own.
bool isMakersApi(const Connection &connection);

// With the connection's key. `path` starts with "/" and follows the API's root, or with "/../" what lies above it.
QNetworkRequest apiRequest(const Connection &connection, const QString &path, const QString &query = {});

// The request that asks the model for a reply.
QNetworkRequest replyRequest(const Connection &connection);

} // namespace sadna
