#include "ui/cost/CostFeature.h"

#include "ui/Controls.h"
#include "ui/LatestResult.h"
#include "ui/RunLauncher.h"
#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/cost/BudgetDialog.h"
#include "ui/cost/ContextInspector.h"
#include "ui/cost/CostMeter.h"

#include <QGuiApplication>

#include <QtConcurrentRun>

namespace sadna {
namespace {

// Empty unless the last run paused at a budget.
QString budgetPause(const Session &session)
{
    const QList<Event> &events = session.state().events();
    const RunEnded *ended = events.isEmpty() || session.isRunning() ? nullptr : events.last().as<RunEnded>();
    return ended && ended->outcome == Outcome::OverBudget && !session.isReadOnly() ? ended->error.message : QString();
}

// The caps are files, which another dialog or an editor may have changed when the focus comes back.
void followCaps(Workbench &bench)
{
    const auto load = [&bench, loading = std::make_shared<LatestResult>()] {
        if (!bench.session() || bench.session()->isReadOnly()) {
            loading->discard();
            return bench.meter.setCaps({}, {});
        }
        loading->await(QtConcurrent::run(capsOfProject, bench.session()->project()), &bench,
                       [&bench, loading](const Result<Caps> &loaded) {
                           const Caps caps = loaded.value_or(Caps());
                           bench.meter.setCaps(caps.conversation, caps.day);
                       });
    };
    QObject::connect(&bench.shown, &ShownConversation::replaced, &bench, load);
    QObject::connect(&bench.shown, &ShownConversation::runningChanged, &bench, load);
    QObject::connect(qGuiApp, &QGuiApplication::focusWindowChanged, &bench, load);
}

void editBudgets(Workbench &bench)
{
    Session *session = bench.session();
    whenReady(QtConcurrent::run(capsOfProject, session->project()), session,
              [&bench, session](const Result<Caps> &caps) {
                  if (!caps)
                      return bench.tell(Tr::tr("Cannot read the budgets"), caps.error().message);
                  const QString pause = budgetPause(*session);
                  auto *dialog = new BudgetDialog(session->project(), *caps, pause);
                  QObject::connect(dialog, &QDialog::accepted, session, [&bench, session, pause] {
                      if (!pause.isEmpty() && session == bench.session() && budgetPause(*session) == pause)
                          bench.chat.send(QString());
                  });
                  bench.open(dialog);
              });
}

void addBudgets(Workbench &bench)
{
    QAction *edit = bench.addAction(MenuGroup::ProjectSettings, "budgets", Tr::tr("&Budgets…"), u"Ctrl+Alt+Q"_s,
                                    [&bench] { editBudgets(bench); });
    bench.meter.addLink(bench.enableFor(edit, [](const Session &session) { return !session.isReadOnly(); }));

    QPushButton *raise = buttonFor(edit, Tr::tr("Raise the budget…"));
    raise->setObjectName("raiseBudget");
    raise->setFlat(false);
    bench.meter.addButton(raise);
    const auto offer = [&bench, raise] {
        raise->setVisible(bench.session() && !budgetPause(*bench.session()).isEmpty());
    };
    QObject::connect(&bench.sessions, &OpenSessions::activity, &bench, offer);
    offer();
    followCaps(bench);
}

bool canCompact(const Session &session)
{
    return !session.isReadOnly() && session.state().contextTokens() > 0;
}

void compactShown(Workbench &bench, const QString &focus)
{
    if (bench.session()->isRunning())
        bench.report(Tr::tr("The conversation will be summarised at the agent's next step."));
    bench.launcher.compact(bench.session(), focus);
}

void addContext(Workbench &bench)
{
    QAction *inspect = bench.addAction(
        MenuGroup::ConversationContext, "inspectContext", Tr::tr("Inspect the conte&xt…"), u"Ctrl+Alt+C"_s, [&bench] {
            Session *session = bench.session();
            auto *inspector = new ContextInspector(session->state(), bench.meter.contextLimit(), canCompact(*session));
            QObject::connect(inspector, &ContextInspector::compactionRequested, &bench,
                             [&bench](const QString &focus) { compactShown(bench, focus); });
            QObject::connect(&bench.shown, &ShownConversation::replaced, inspector, &QDialog::reject);
            bench.open(inspector);
        });
    bench.enableFor(inspect, [](const Session &session) { return !session.state().events().isEmpty(); });
    QObject::connect(&bench.meter, &CostMeter::contextClicked, inspect, &QAction::trigger);
    bench.enableFor(bench.addAction(MenuGroup::ConversationContext, "compact", Tr::tr("Summarise to make room"),
                                    u"Ctrl+Alt+Shift+C"_s, [&bench] { compactShown(bench, {}); }),
                    canCompact);
}

} // namespace

void addCost(Workbench &bench)
{
    bench.addActions(MenuGroup::ViewCost, {bench.meter.breakdownAction()});
    addBudgets(bench);
    addContext(bench);
}

} // namespace sadna
