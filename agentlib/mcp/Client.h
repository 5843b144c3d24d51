// One connection to an MCP server, in whichever revision and transport the server speaks.
#pragma once

#include "agentlib/mcp/Channel.h"
#include "agentlib/mcp/oauth/Authorizer.h"

namespace sadna::mcp {

// What a server says of itself.
struct Greeting {
    QString protocolVersion;
    QString product; // its name and version
    QJsonObject capabilities;
    QString instructions;

    bool isLegacy() const;
};

class Client
{
public:
    struct Observer {
        std::function<void(const QByteArray &)> log = [](const QByteArray &) {};
        std::function<void()> onListsChanged = [] {};
        std::function<void(const QString &)> onSecret = [](const QString &) {};
    };

    // `project` is the root that the server is told of.
    Client(const ExpandedConfig &server, QString project, Observer observer);

    // connect() and close() belong to one thread, which must run its events in between. `knownLegacy` saves the probe.
    std::expected<Greeting, Failure> connect(const Caller &caller, bool knownLegacy = false);
    void close() { m_channel.close(); }
    // Empty while the connection lasts.
    QString closeReason() const { return m_channel.closeReason(); }

    bool mirrorsHeaders() const;
    bool isSignedIn() const { return !m_authorizer.accessToken().isEmpty(); }

    // From any thread. A tool call is sent again only if the server has said that it did not take it.
    Answer request(const QString &method, QJsonObject parameters, const Caller &caller, const Headers &mirrored = {});

private:
    using Greeted = std::expected<Greeting, Failure>;

    std::optional<Failure> open(TransportKind kind, const Cancellation &cancellation);
    Greeted negotiate(const Caller &caller, bool knownLegacy);
    Greeted discover(const Caller &caller, qint64 patienceMs);
    Greeted initialize(const Caller &caller);
    // `pauseMs` came before this try, and is 0 if the server has never taken a subscription.
    void subscribe(const QJsonObject &capabilities, int pauseMs = 0);
    bool renewSession(int lostSession, const Caller &caller);

    Message compose(const QString &method, QJsonObject parameters, const Headers &mirrored = {}) const;
    Answer sendAuthorized(const Message &message, const Caller &caller);
    Answer sendRecovering(const Message &message, const Caller &caller);
    std::optional<QJsonObject> answer(const QString &method, const QJsonObject &parameters, const Caller &caller) const;
    void takeNotification(const QString &method, const QJsonObject &parameters);
    Headers commonHeaders() const;

    const ServerConfig m_config;
    const QString m_project;
    const Observer m_observer;
    Authorizer m_authorizer;
    std::atomic<const char *> m_version = nullptr; // null until a legacy server has named one
    std::atomic<bool> m_isConnected = false;
    std::atomic<int> m_session = 0; // counts the renewals
    QMutex m_renewing;
    bool m_isSubscribed = false;
    Channel m_channel;
};

} // namespace sadna::mcp
