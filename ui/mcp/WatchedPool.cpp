#include "ui/mcp/WatchedPool.h"

#include "agentlib/core/Async.h"

#include <QtConcurrentRun>

namespace sadna::mcp {
namespace {

QThreadPool *configThread()
{
    static QThreadPool *const thread = [] {
        auto *created = new QThreadPool(QCoreApplication::instance());
        created->setMaxThreadCount(1);
        return created;
    }();
    return thread;
}

} // namespace

WatchedPool::WatchedPool(const QString &project, QObject *parent) : QObject(parent), m_pool(ServerPool::of(project))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(50);
    connect(&m_pause, &QTimer::timeout, this, &WatchedPool::takeState);
    connect(m_pool.get(), &ServerPool::changed, this, [this] {
        if (!m_pause.isActive())
            m_pause.start();
    });
    change([](const QString &) { return Result<>(); }, this, [](const Result<> &) {});
}

void WatchedPool::change(const Work &work, QObject *context, const Done &done)
{
    const auto changing =
        QtConcurrent::run(configThread(), [project = project(), watched = std::weak_ptr(m_pool), work] {
            Result<> result = work(project);
            if (const std::shared_ptr<ServerPool> pool = watched.lock())
                pool->reload();
            return result;
        });
    whenReady(changing, this, [this, receiver = QPointer(context), done](const Result<> &result) {
        m_isLoaded = true;
        takeState();
        if (receiver)
            done(result);
    });
}

void WatchedPool::changeSwitches(const ServerConfig &server, const std::function<void(ServerConfig &)> &edit,
                                 QObject *context, const Done &done)
{
    const auto work = [server, edit](const QString &project) {
        ServerConfig latest = server;
        for (const ServerConfig &saved : loadConfiguration(project).servers)
            latest = isSameEntry(saved, server) ? saved : latest;
        edit(latest);
        return saveSwitches(project, latest);
    };
    change(work, context, done);
}

void WatchedPool::takeState()
{
    m_state = m_pool->state();
    emit changed();
}

bool isSameEntry(const ServerConfig &first, const ServerConfig &second)
{
    return first.name == second.name && first.scope == second.scope;
}

} // namespace sadna::mcp
