#include "ui/settings/JobWatch.h"

#include "agentlib/sandbox/Sandbox.h"

#include <QDesktopServices>
#include <QUrl>
#include <QtConcurrentRun>

namespace sadna {

QString JobWatch::Server::address() const
{
    return u"http://127.0.0.1:%1"_s.arg(reachableAt);
}

JobWatch::JobWatch(QObject *parent) : QObject(parent)
{
    // The kernel tells nobody when a process begins to listen.
    m_poll.setInterval(1000);
    m_poll.setSingleShot(true);
    connect(&m_poll, &QTimer::timeout, this, &JobWatch::findServers);
}

void JobWatch::setSession(Session *session)
{
    if (m_session) {
        m_session->jobs().disconnect(this);
        m_session->sandbox().reports().disconnect(this);
    }
    m_session = session;
    m_servers.clear();
    if (session) {
        connect(&session->jobs(), &BackgroundJobs::changed, this, &JobWatch::findServers);
        connect(&session->sandbox().reports(), &Reports::changed, this, &JobWatch::showReports);
    }
    emit changed();
    findServers();
}

QList<BackgroundJob> JobWatch::jobs() const
{
    return m_session ? m_session->jobs().all() : QList<BackgroundJob>();
}

QList<JobWatch::Server> JobWatch::servers() const
{
    QList<Server> servers = m_session ? m_servers : QList<Server>();
    for (Server &server : servers)
        server.reachableAt =
            m_session->sandbox().confines(*server.job.job) ? m_forwarded.value(keyOf(server)) : server.port;
    return servers;
}

QStringList JobWatch::reports() const
{
    return m_session ? m_session->sandbox().reports().waiting() : QStringList();
}

void JobWatch::showReports()
{
    if (const QStringList texts = reports(); !texts.isEmpty() && !m_session->isRunning())
        emit reported(texts.last());
    emit changed();
}

void JobWatch::reach(const Server &server)
{
    if (server.reachableAt != 0) {
        QDesktopServices::openUrl(QUrl(server.address()));
        return;
    }
    whenReady(
        m_session->sandbox().forwardPort(server.port, server.job.job), this,
        [this, key = keyOf(server)](const Result<quint16> &port) {
            if (!port)
                return emit reported(port.error().message);
            m_forwarded.insert(key, *port);
            emit reported(
                tr("The server answers at %1 until its command ends.").arg(Server{.reachableAt = *port}.address()));
            emit changed();
        });
}

QString JobWatch::reachCaption(const Server &server)
{
    return server.reachableAt != 0 ? tr("Open port %1").arg(server.reachableAt)
                                   : tr("Forward port %1").arg(server.port);
}

void JobWatch::findServers()
{
    const auto find = [jobs = jobs()] {
        QList<Server> servers;
        for (const BackgroundJob &job : jobs) {
            for (const quint16 port : job.job->ports())
                servers.append({job, port});
        }
        return servers;
    };
    m_latest.await(QtConcurrent::run(find), this, [this](const QList<Server> &servers) {
        m_servers = servers;
        if (m_session && m_session->jobs().anyRunning())
            m_poll.start();
        emit changed();
    });
}

QString JobWatch::keyOf(const Server &server) const
{
    return u"%1 %2 %3"_s.arg(m_session->id(), server.job.id, QString::number(server.port));
}

} // namespace sadna
