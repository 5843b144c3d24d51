#include "ui/settings/ProtectionBar.h"

#include "ui/Controls.h"
#include "ui/settings/JobWatch.h"

namespace sadna {
namespace {

struct ProtectionLevel {
    QString name;
    Color tint = Color::Danger;
    QString meaning;
    QString link;
};

ProtectionLevel levelOf(const ProjectStatus &status, bool runsWithoutSandbox)
{
    if (!status.paths)
        return {ProtectionBar::tr("Settings damaged"), Color::Danger, status.paths.error().message,
                ProtectionBar::tr("Mend…")};
    if (!status.settings->sandbox || runsWithoutSandbox)
        return {ProtectionBar::tr("Sandbox off"), Color::Danger,
                ProtectionBar::tr("Commands run with all your rights."), ProtectionBar::tr("Settings…")};
    if (!status.sandbox)
        return {ProtectionBar::tr("No sandbox: commands ask"), Color::Warning, status.sandbox.error().message,
                ProtectionBar::tr("Mend…")};
    QStringList lines = {ProtectionBar::tr("Of your files, the agent reaches only:")};
    for (const AllowedPath &allowed : *status.paths)
        lines.append(allowed.writable ? allowed.path : ProtectionBar::tr("%1 (read only)").arg(allowed.path));
    const bool isReadOnly = std::ranges::none_of(*status.paths, &AllowedPath::writable);
    return {ProtectionBar::tr("Sandboxed"), Color::Success, lines.join(u'\n'),
            isReadOnly ? ProtectionBar::tr("read only")
                       : ProtectionBar::tr("%n allowed path(s)", nullptr, int(status.paths->size()))};
}

} // namespace

ProtectionBar::ProtectionBar(const JobWatch &watch, const Actions &actions)
    : m_server(buttonFor(actions.reachServer, actions.reachServer->iconText())),
      m_jobs(buttonFor(actions.jobs, actions.jobs->iconText())), m_level(new PlainLabel),
      m_settings(buttonFor(actions.settings, actions.settings->iconText()))
{
    m_server->setFlat(false);
    m_level->setObjectName("protectionLevel");
    m_level->setFont(smallFont(QFont::DemiBold));
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_server, m_jobs, m_level, m_settings})
        row->addWidget(widget);
    connect(&watch, &JobWatch::changed, this, [this, &watch] { showJobs(watch); });
    showJobs(watch);
    setStatus({});
}

void ProtectionBar::setStatus(const std::optional<ProjectStatus> &status, bool runsWithoutSandbox)
{
    const ProtectionLevel level = status ? levelOf(*status, runsWithoutSandbox) : ProtectionLevel();
    m_level->setText(level.name);
    m_level->setColor(level.tint);
    m_level->setToolTip(status ? plainToolTip(level.meaning) : QString());
    m_level->setAccessibleDescription(level.meaning);
    m_settings->setText(level.link);
    m_settings->setHidden(!status);
}

void ProtectionBar::showJobs(const JobWatch &watch)
{
    const auto running =
        std::ranges::count_if(watch.jobs(), [](const BackgroundJob &each) { return !each.job->isGone(); });
    m_jobs->setText(tr("%1 running").arg(running));
    m_jobs->setHidden(running == 0);
    const QList<JobWatch::Server> servers = watch.servers();
    m_server->setHidden(servers.isEmpty());
    if (!servers.isEmpty())
        m_server->setText(JobWatch::reachCaption(servers.first()));
}

} // namespace sadna
