#include "ui/routines/RoutinesFeature.h"

#include "agentlib/loop/Session.h"
#include "agentlib/store/StoreTasks.h"
#include "ui/CentrePane.h"
#include "ui/Navigator.h"
#include "ui/RunLauncher.h"
#include "ui/Workbench.h"
#include "ui/conversations/Sidebar.h"
#include "ui/routines/RoutinesDialog.h"
#include "ui/routines/SaveCheckDialog.h"

namespace sadna {
namespace {

RoutinesDialog *openRoutines(Workbench &bench, RoutineDesk &desk)
{
    const Session *session = bench.session();
    desk.setProject(session && !session->isReadOnly() && !bench.launcher.isDemo(*session) ? session->project()
                                                                                          : QString());
    auto *dialog = new RoutinesDialog(desk);
    QObject::connect(dialog, &RoutinesDialog::conversationRequested, &bench, [&bench, dialog](const QString &id) {
        dialog->close();
        bench.centre.showChat();
        bench.navigator.resume(id);
    });
    bench.open(dialog);
    return dialog;
}

void offerCheck(Workbench &bench)
{
    using Offer = std::pair<automation::Recording, QString>;
    const auto record = [id = bench.session()->id()](Store &store) -> Result<Offer> {
        const Result<automation::Recording> recording = automation::recordCheck(store, id);
        SADNA_TRY(recording);
        return Offer(*recording, automation::suggestedCheckPath(*recording));
    };
    whenReady(withOwnStore(record), &bench, [&bench](const Result<Offer> &offer) {
        if (!offer)
            return bench.tell(Tr::tr("Cannot make a check"), offer.error().message);
        auto *dialog = new SaveCheckDialog(offer->first, offer->second);
        QObject::connect(dialog, &SaveCheckDialog::saved, &bench, [&bench](const QString &path) {
            bench.report(Tr::tr("Saved. Run it with: sadna-cli check %1").arg(path));
        });
        bench.open(dialog);
    });
}

} // namespace

void addRoutines(Workbench &bench)
{
    auto *desk = new RoutineDesk(&bench);
    QObject::connect(desk, &RoutineDesk::runEnded, &bench, [&bench](const automation::RunRecord &record) {
        bench.report(u"%1: %2"_s.arg(record.routine, record.statusText()));
    });
    QAction *routines = bench.addAction(MenuGroup::ProjectAutomation, "routines", Tr::tr("&Routines…"), u"Ctrl+R"_s,
                                        [&bench, desk] { openRoutines(bench, *desk); });
    bench.sidebar.addLink(routines, Tr::tr("Routines"));
    bench.addAction(MenuGroup::ProjectAutomation, "newRoutine", Tr::tr("&New routine…"), u"Ctrl+Alt+R"_s,
                    [&bench, desk] { openRoutines(bench, *desk)->offerTemplates(); });
    bench.enableFor(bench.addAction(MenuGroup::ProjectAutomation, "saveAsCheck", Tr::tr("Save as &check…"),
                                    u"Ctrl+Alt+H"_s, [&bench] { offerCheck(bench); }),
                    [](const Session &session) {
                        return !session.isReadOnly() && !session.isRunning() && !session.state().steps().isEmpty();
                    });
}

} // namespace sadna
