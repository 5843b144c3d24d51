#include "ui/settings/SettingsFeature.h"

#include "agentlib/policy/SettingsFile.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/settings/JobsDialog.h"
#include "ui/settings/ProtectionBar.h"
#include "ui/settings/SettingsDialog.h"

#include <QAction>
#include <QGuiApplication>
#include <QtConcurrentRun>

namespace sadna {
namespace {

class SettingsFeature : public QObject
{
public:
    explicit SettingsFeature(Workbench &bench) : QObject(&bench), m_bench(bench), m_watch(this)
    {
        QAction *settings =
            addAction("projectSettings", Tr::tr("Project &settings…"), u"Ctrl+,"_s, [this] { openSettings(); });
        addAction("allowRegistries", Tr::tr("Allow the public package &registries"), u"Ctrl+Alt+G"_s,
                  [this] { allowRegistries(); });
        QAction *jobs = addAction("backgroundCommands", Tr::tr("&Background commands…"), u"Ctrl+Alt+J"_s,
                                  [this] { m_bench.open(new JobsDialog(m_watch)); });
        QAction *reach =
            bench.addAction(MenuGroup::ProjectSettings, "reachServer", Tr::tr("&Forward or open the server's port"),
                            u"Ctrl+Alt+W"_s, [this] { m_watch.reach(m_watch.servers().first()); });
        reach->setEnabled(false);
        m_bar = new ProtectionBar(m_watch, {settings, jobs, reach});
        bench.chat.setHeaderWidget(m_bar);
        bench.sidebar.addLink(settings, Tr::tr("Project settings"));

        connect(&m_watch, &JobWatch::changed, reach,
                [this, reach] { reach->setEnabled(!m_watch.servers().isEmpty()); });
        connect(&m_watch, &JobWatch::reported, &bench, &Workbench::report);
        connect(&bench.sessions, &OpenSessions::currentChanged, this, &SettingsFeature::followSession);
        for (const auto signal : {&ShownConversation::runningChanged, &ShownConversation::refilled})
            connect(&bench.shown, signal, this, &SettingsFeature::showProtection);
        connect(&bench.shown, &ShownConversation::eventsAppended, this, [this](const QList<Event> &events) {
            if (std::ranges::any_of(events, &Event::as<RunStarted>))
                showProtection();
        });
        // The file may have been edited by hand, or by another window.
        connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, &SettingsFeature::refresh);
    }

private:
    QAction *addAction(const char *name, const QString &text, const QString &key, const std::function<void()> &work)
    {
        return m_bench.enableFor(m_bench.addAction(MenuGroup::ProjectSettings, name, text, key, work),
                                 [](const Session &session) { return !session.isReadOnly(); });
    }

    Session *session() const
    {
        Session *current = m_bench.session();
        return current && !current->isReadOnly() ? current : nullptr;
    }

    void followSession()
    {
        m_watch.setSession(session());
        disconnect(m_following);
        if (session())
            m_following = connect(session(), &Session::runningChanged, this, &SettingsFeature::refresh);
        if (!session() || (m_status && m_status->project != session()->project()))
            m_status.reset();
        showStatus();
        refresh();
    }

    void refresh()
    {
        m_latest.discard();
        if (!session())
            return;
        m_latest.await(ProjectStatus::read(session()->project()), this, [this](const ProjectStatus &status) {
            m_status = status;
            showStatus();
        });
    }

    void showProtection()
    {
        const ConversationState &state = m_bench.shown.state();
        m_bar->setStatus(m_status, m_bench.shown.isRunning() && state.isRunOpen() && state.lastRun().isSandboxOff);
    }

    void showStatus()
    {
        showProtection();
        if (!m_status || !m_status->settings)
            return;
        const ProjectSettings &settings = *m_status->settings;
        m_bench.chat.setDefaults({.provider = settings.provider,
                                  .model = settings.model,
                                  .effort = settings.effort,
                                  .mode = settings.mode,
                                  .runBudget = settings.runBudget});
    }

    void openSettings()
    {
        const bool lacksSandbox = m_status && m_status->paths && (!m_status->sandbox || !m_status->settings->sandbox);
        auto *dialog =
            new SettingsDialog(*session(), lacksSandbox ? SettingsDialog::Page::Commands : SettingsDialog::Page::Paths);
        connect(dialog, &QDialog::finished, this, &SettingsFeature::refresh);
        m_bench.open(dialog);
    }

    void allowRegistries()
    {
        const auto add = [](ProjectSettings &settings) {
            settings.domains += packageRegistries();
            settings.domains.removeDuplicates();
        };
        whenReady(QtConcurrent::run(updateSettings, session()->project(), add), this, [this](const Result<> &saved) {
            if (!saved)
                return m_bench.tell(Tr::tr("Cannot save the settings"), saved.error().message);
            m_bench.report(
                Tr::tr("The package registries are allowed. They are listed in Project settings, under Network."));
        });
    }

    Workbench &m_bench;
    JobWatch m_watch;
    ProtectionBar *m_bar = nullptr;
    std::optional<ProjectStatus> m_status;
    LatestResult m_latest;
    QMetaObject::Connection m_following;
};

} // namespace

void addSettings(Workbench &bench)
{
    new SettingsFeature(bench);
}

} // namespace sadna
