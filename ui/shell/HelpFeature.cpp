#include "ui/shell/HelpFeature.h"

#include "ui/CentrePane.h"
#include "ui/Navigator.h"
#include "ui/Workbench.h"

#include <QAction>

namespace sadna {

void addHelp(Workbench &bench)
{
    const QAction *demo =
        bench.addAction(MenuGroup::Help, "demo", Tr::tr("Run the scripted &demo"), u"Ctrl+Shift+F1"_s, [&bench] {
            bench.centre.showChat();
            bench.navigator.startDemo();
        });
    QObject::connect(&bench.centre, &CentrePane::demoRequested, demo, &QAction::trigger);
    bench.addAction(MenuGroup::Help, "about", Tr::tr("&About Sadna"), u"Ctrl+Alt+I"_s, [&bench] {
        bench.tell(Tr::tr("About Sadna"), Tr::tr("Sadna %1, a desktop workbench for coding agents.\nIt runs on Qt %2.")
                                              .arg(QLatin1StringView(SADNA_VERSION), QLatin1StringView(qVersion())));
    });
}

} // namespace sadna
