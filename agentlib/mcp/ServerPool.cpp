#include "agentlib/mcp/ServerPool.h"

#include "agentlib/mcp/ToolSchema.h"

#include <QLocale>

namespace sadna::mcp {
namespace {

// Switching a tool needs no new connection.
bool isSameConnection(ServerConfig first, const ServerConfig &second)
{
    first.disabledTools = second.disabledTools;
    first.scope = second.scope;
    return first == second;
}

} // namespace

QList<ToolInfo> PoolEntry::tools() const
{
    QList<ToolInfo> enabled = status.catalogue.tools;
    enabled.removeIf([this](const ToolInfo &tool) { return config.disabledTools.contains(tool.name); });
    return enabled;
}

QString connectedText(const PoolEntry &entry)
{
    const QList<ToolInfo> tools = entry.tools();
    qsizetype bytes = 0;
    for (const ToolInfo &tool : tools)
        bytes += tool.bytes;
    const Greeting &greeting = entry.status.greeting;
    return Tr::tr("Connected to %1, revision %2. %n tool(s), about %3 tokens.", nullptr, int(tools.size()))
        .arg(greeting.product.isEmpty() ? entry.config.name : greeting.product, greeting.protocolVersion,
             QLocale().toString(estimateTokens(bytes)));
}

ServerPool::ServerPool(QString project, ServerChoice choice)
    : m_project(std::move(project)), m_choice(std::move(choice))
{
    moveToThread(nullptr);
}

std::shared_ptr<ServerPool> ServerPool::of(const QString &project, const ServerChoice &choice)
{
    static QMutex mutex;
    static QList<std::weak_ptr<ServerPool>> pools;
    const QMutexLocker lock(&mutex);
    pools.removeIf([](const std::weak_ptr<ServerPool> &pool) { return pool.expired(); });
    for (const std::weak_ptr<ServerPool> &known : std::as_const(pools)) {
        if (std::shared_ptr<ServerPool> pool = known.lock();
            pool && pool->m_project == project && pool->m_choice == choice)
            return pool;
    }
    std::shared_ptr<ServerPool> pool(new ServerPool(project, choice));
    pool->m_self = pool;
    pools.append(pool);
    return pool;
}

PoolState ServerPool::state() const
{
    QMutexLocker lock(&m_mutex);
    PoolState state = m_state;
    lock.unlock();
    for (PoolEntry &entry : state.entries) {
        if (entry.server)
            entry.status = entry.server->status();
    }
    return state;
}

void ServerPool::reload()
{
    const QMutexLocker reloading(&m_reloading);
    const Configuration configuration = loadChosen();
    const PoolState before = state();
    PoolState next{.repositoryFile = configuration.repositoryFile, .problems = configuration.problems};
    QStringList names;
    for (const ServerConfig &config : configuration.servers) {
        // Rules ignore case, so names must too.
        const bool isOverridden = names.contains(config.name, Qt::CaseInsensitive);
        names.append(config.name);
        next.entries.append({.config = config,
                             .server = config.isEnabled && !isOverridden ? serverFor(config, before.entries) : nullptr,
                             .isOverridden = isOverridden});
    }
    std::ranges::stable_sort(next.entries, {}, [](const PoolEntry &entry) { return entry.config.name.toLower(); });
    // At once, even if a call still holds it: the user may have switched it off to end that call.
    for (const PoolEntry &entry : before.entries) {
        if (entry.server && std::ranges::count(next.entries, entry.server, &PoolEntry::server) == 0)
            entry.server->stop();
    }
    QMutexLocker lock(&m_mutex);
    m_state = next;
    lock.unlock();
    emit changed();
}

Result<PoolEntry> ServerPool::ownerOf(const QString &name, const Cancellation &cancellation) const
{
    for (PoolEntry entry : state().entries) {
        if (entry.isOverridden || !name.startsWith(toolPrefix(entry.config.name)))
            continue;
        if (!entry.server)
            return fail(Tr::tr("The server “%1” is switched off.").arg(entry.config.name), ErrorKind::Usage);
        if (entry.status.state == ServerState::Failed)
            entry.server->retry();
        entry.status = entry.server->waitForStart(cancellation);
        if (entry.status.state != ServerState::Connected)
            return fail(notConnectedText(entry.config.name, entry.status));
        return entry;
    }
    return fail(Tr::tr("“%1” belongs to none of the MCP servers.").arg(name), ErrorKind::Usage);
}

Configuration ServerPool::loadChosen() const
{
    Configuration configuration = loadConfiguration(m_project);
    if (const std::optional<QStringList> &wanted = m_choice.saved) {
        configuration.servers.removeIf([&](const ServerConfig &server) { return !wanted->contains(server.name); });
        configuration.repositoryFile.reset();
        for (const QString &name : *wanted) {
            if (std::ranges::count(configuration.servers, name, &ServerConfig::name) == 0)
                configuration.problems.append(Tr::tr("No MCP server named “%1” is set up and approved.").arg(name));
        }
    }
    configuration.servers = m_choice.given + configuration.servers;
    return configuration;
}

std::shared_ptr<Server> ServerPool::serverFor(const ServerConfig &config, const QList<PoolEntry> &running)
{
    for (const PoolEntry &entry : running) {
        if (entry.server && isSameConnection(entry.config, config))
            return entry.server;
    }
    std::shared_ptr<Server> server = Server::start(config, m_project);
    // The pool may be on its way out on another thread.
    connect(server.get(), &Server::changed, [self = m_self] {
        if (const std::shared_ptr<ServerPool> pool = self.lock())
            emit pool->changed();
    });
    return server;
}

} // namespace sadna::mcp
