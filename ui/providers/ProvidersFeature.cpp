#include "ui/providers/ProvidersFeature.h"

#include "agentlib/loop/Session.h"
#include "ui/CentrePane.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/cost/CostMeter.h"
#include "ui/providers/ProvidersDialog.h"

#include <QAction>
#include <QtConcurrentRun>

namespace sadna {
namespace {

class Providers : public QObject
{
public:
    explicit Providers(Workbench &bench) : QObject(&bench), m_bench(bench)
    {
        QAction *open = bench.addAction(MenuGroup::FileSettings, "providers", Tr::tr("&Providers and keys…"),
                                        u"Ctrl+Alt+O"_s, [this] { showDialog(); });
        bench.sidebar.addLink(open, Tr::tr("Providers and keys"));
        connect(&bench.chat, &ChatPane::connectionSetupRequested, open, &QAction::trigger);
        connect(&bench.centre, &CentrePane::providersRequested, open, &QAction::trigger);
        connect(&bench.centre, &CentrePane::connectionsChanged, this, &Providers::loadCatalogue);
        // A run may have learnt its model's context from the server.
        connect(&bench.sessions, &OpenSessions::eventsAppended, this, [this](Session *, const QList<Event> &events) {
            if (std::ranges::any_of(events,
                                    [](const Event &event) { return event.as<RunStarted>() && event.line.isEmpty(); }))
                loadCatalogue();
        });
        bench.meter.setCatalogue(ModelCatalogue::builtIn());
        loadCatalogue();
    }

private:
    void loadCatalogue()
    {
        m_loading.await(QtConcurrent::run(ModelCatalogue::load), this, [this](const Result<ModelCatalogue> &catalogue) {
            if (!catalogue)
                return m_bench.report(catalogue.error().message);
            m_bench.chat.setCatalogue(*catalogue);
            m_bench.meter.setCatalogue(*catalogue);
        });
    }

    void showDialog()
    {
        const Session *session = m_bench.session();
        auto *dialog = new ProvidersDialog(session ? session->state().lastRun().provider : QString());
        connect(dialog, &ProvidersDialog::changed, this, &Providers::loadCatalogue);
        connect(dialog, &QDialog::finished, &m_bench.centre, &CentrePane::leaveWelcomeIfConnected);
        m_bench.open(dialog);
    }

    Workbench &m_bench;
    LatestResult m_loading;
};

} // namespace

void addProviders(Workbench &bench)
{
    new Providers(bench);
}

} // namespace sadna
