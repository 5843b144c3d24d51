// Where a model's API is and how to sign in to it. The functions block: keep them off the GUI thread.
#pragma once

#include "agentlib/core/Secrets.h"

namespace sadna {

enum class Protocol { Anthropic, OpenAiChat, OpenAiResponses };

// "anthropic", "openai-chat" or "openai-responses". Each is also the name of a built-in connection.
QString protocolName(Protocol protocol);
std::optional<Protocol> protocolNamed(const QString &name);

struct Connection {
    QString baseUrl; // empty: Anthropic's or OpenAI's own
    QString apiKey;
    QString authToken; // sent as a bearer token
    QString name;
    Protocol protocol = Protocol::Anthropic;
    QString model;          // the one to use when none is named; empty: the catalogue's default, or the server's first
    bool isFree = false;    // its models cost nothing
    QString keyVariable;    // the variable, of the environment or the key file, that holds its key
    QString savedKeyOrigin; // the scheme, host and port that a key is saved for

    bool isBuiltIn() const { return name.isEmpty() || protocolNamed(name); }
    bool hasKey() const;
    // A server of the user's own may need no key.
    bool isUsable() const { return !baseUrl.isEmpty() || hasKey(); }
};

struct Connections {
    QList<Connection> all; // the built-in ones first
    QString defaultName;

    const Connection *find(const QString &name) const;
};

// With the variables applied. It does not open the keychain, so saved keys are left out.
Result<Connections> listConnections();

// The connection that `given` names, with its key, and with the address or key of `given` in place of its own.
// No name means the default connection or, if an address or key is given, "anthropic".
Result<Connection> resolveConnection(const Connection &given = {});

// A connection that need not be saved yet, checked, with the key that it would use.
Result<Connection> completeConnection(Connection connection);

// Saves the connection and, if it has one, its apiKey. Says where that went.
// Until the program ends, what was saved wins over the variables.
Result<SecretPlace> saveConnection(const Connection &connection);

// With its saved key. A built-in connection goes back to how it was at first.
Result<> removeConnection(const QString &name);

Result<> setDefaultConnection(const QString &name);

// For runs that have neither the keychain nor this environment, such as cron's: copies what the connection takes
// from those into the key file.
Result<> copyToKeyFile(const QString &name);

// The variables that will win over what is saved for this connection, from the next start on.
QStringList overridingVariables(const Connection &saved);

// The keys of all connections, to be redacted.
QStringList connectionSecrets();

} // namespace sadna
