// The servers of one project, shared by its conversations and its window. Safe from any thread.
#pragma once

#include "agentlib/mcp/Server.h"
#include "agentlib/mcp/config/ConfigFiles.h"

namespace sadna::mcp {

struct PoolEntry {
    ServerConfig config;
    std::shared_ptr<Server> server; // null if it is switched off or overridden
    ServerStatus status;
    bool isOverridden = false; // by one of the same name in an earlier scope

    // Those that are switched on.
    QList<ToolInfo> tools() const;
};

// What a connected server is, and what its tools cost.
QString connectedText(const PoolEntry &entry);

struct PoolState {
    QList<PoolEntry> entries; // by name
    std::optional<RepositoryFile> repositoryFile;
    QStringList problems;

    bool awaitsApproval() const { return repositoryFile && !repositoryFile->isApproved; }
};

class ServerPool : public QObject
{
    Q_OBJECT

public:
    // The same pool for as long as anyone holds it; its servers stop when nobody does. It is empty until reload().
    static std::shared_ptr<ServerPool> of(const QString &project, const ServerChoice &choice = {});

    QString project() const { return m_project; }
    const ServerChoice &choice() const { return m_choice; }
    PoolState state() const;

    // Reads the configuration, then starts and stops servers to match it. Not for the GUI thread.
    void reload();

    // Waits for the server that a name such as mcp__server__tool belongs to. Fails if there is none, or it is off.
    Result<PoolEntry> ownerOf(const QString &name, const Cancellation &cancellation) const;

signals:
    void changed(); // from any thread

private:
    ServerPool(QString project, ServerChoice choice);
    Configuration loadChosen() const;
    std::shared_ptr<Server> serverFor(const ServerConfig &config, const QList<PoolEntry> &running);

    const QString m_project;
    const ServerChoice m_choice;
    std::weak_ptr<ServerPool> m_self;
    QMutex m_reloading;
    mutable QMutex m_mutex;
    PoolState m_state;
};

} // namespace sadna::mcp
