// Keeps one server connected, on a thread of its own, so that a slow or noisy one holds up nothing else.
#pragma once

#include "agentlib/mcp/Catalogue.h"
#include "agentlib/mcp/Content.h"
#include "agentlib/mcp/ServerLog.h"

#include <QElapsedTimer>

namespace sadna::mcp {

enum class ServerState { Off, Starting, Connected, NeedsSignIn, Failed };

struct ServerStatus {
    ServerState state = ServerState::Off;
    QString problem;
    // These two outlast a failure, as the server will most likely come back the same.
    Greeting greeting;
    Catalogue catalogue;
    bool isSignedIn = false;
};

// Why a server that is not connected cannot be used, and what to do.
QString notConnectedText(const QString &name, const ServerStatus &status);

// Safe from any thread. Its signals come from any thread.
class Server : public QObject
{
    Q_OBJECT

public:
    // It stops once the last copy of the pointer is gone, without making anyone wait. With `ask`, the first attempt
    // may sign in.
    static std::shared_ptr<Server> start(const ServerConfig &config, const QString &project, const Ask &ask = {});

    ServerStatus status() const;
    ServerLog &log() { return m_log; }

    // Connects anew. Calls under way fail.
    void restart(const Ask &ask = {});
    // Tries a server again that is down. Its problem stays on show meanwhile.
    void retry();
    // The same if it is down; otherwise it renews lists that have expired.
    void refresh();
    void stop();

    // The rest blocks.

    // Waits while it is starting, but only until `sinceStartMs` after that began.
    ServerStatus waitForStart(const Cancellation &cancellation, qint64 sinceStartMs = -1) const;
    Result<Content> call(const QString &tool, const QJsonObject &arguments, const Caller &caller);
    Result<Content> prompt(const QString &name, const QJsonObject &arguments, const Caller &caller);

signals:
    void changed();
    void logChanged(); // not again until the log has been read

private:
    Server(ServerConfig config, QString project);

    void keep();
    Failure serve(const Cancellation &cancellation, const Ask &ask);
    Failure followLists(const std::shared_ptr<Client> &client, const Greeting &greeting, const Caller &caller);
    void update(const std::function<void(ServerStatus &)> &change);
    void write(QByteArrayView bytes);
    void note(const QString &line);
    void markListsChanged();
    Result<std::shared_ptr<Client>> connectedClient(const Cancellation &cancellation);
    Error errorFor(const Failure &failure, bool mayHaveEffect);

    const ServerConfig m_config;
    const QString m_project;
    ServerLog m_log;
    std::atomic<bool> m_listsChanged = false;
    bool m_isKnownLegacy = false;

    mutable QMutex m_mutex;
    ServerStatus m_status;
    QElapsedTimer m_sinceStart;
    std::shared_ptr<Client> m_client;
    std::shared_ptr<Cancellation> m_attempt; // cancelled to end the connection or the wait after it
    Ask m_nextAsk;
    bool m_isStopped = false;
};

} // namespace sadna::mcp
