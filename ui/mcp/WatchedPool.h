// A project's servers as the GUI thread sees them. They run while it lives.
#pragma once

#include "agentlib/mcp/ServerPool.h"

#include <QTimer>

namespace sadna::mcp {

class WatchedPool : public QObject
{
    Q_OBJECT

public:
    WatchedPool(const QString &project, QObject *parent);

    QString project() const { return m_pool->project(); }
    const PoolState &state() const { return m_state; }
    bool isLoaded() const { return m_isLoaded; }

    using Work = std::function<Result<>(const QString &project)>;
    using Done = std::function<void(const Result<> &)>;
    // Does `work` on another thread, after earlier work, and brings the servers and state() into line.
    void change(const Work &work, QObject *context, const Done &done);
    // `edit` gets the server as it is by then, so that quick clicks do not undo each other.
    void changeSwitches(const ServerConfig &server, const std::function<void(ServerConfig &)> &edit, QObject *context,
                        const Done &done);

signals:
    void changed();

private:
    void takeState();

    std::shared_ptr<ServerPool> m_pool;
    PoolState m_state;
    bool m_isLoaded = false;
    QTimer m_pause; // joins a burst of changes
};

// Whether the two are the same entry of the configuration, however it has been changed.
bool isSameEntry(const ServerConfig &first, const ServerConfig &second);

} // namespace sadna::mcp
