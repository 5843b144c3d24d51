#include "ui/shell/HelpFeature.h"

#include "ui/CentrePane.h"
#include "ui/Navigator.h"
#include "ui/Workbench.h"
#include "ui/shell/Picker.h"
#include "ui/shell/ShortcutSheet.h"

#include <QAction>

namespace sadna {

namespace {

void openPalette(Workbench &bench)
{
    QList<PickerEntry> commands;
    for (const MenuEntry &entry : bench.menuEntries()) {
        if (entry.action->isEnabled() && entry.action->objectName() != "palette"_L1)
            commands.append({entry.title, entry.menu, entry.key, [action = entry.action] { action->trigger(); }});
    }
    bench.open(new Picker(Tr::tr("Run a command"), commands));
}

} // namespace

void addHelp(Workbench &bench)
{
    bench.addAction(MenuGroup::Help, "palette", Tr::tr("Run a &command…"), u"Ctrl+Shift+P"_s,
                    [&bench] { openPalette(bench); });
    bench.addAction(MenuGroup::Help, "shortcutSheet", Tr::tr("&Keyboard shortcuts"), u"F1"_s,
                    [&bench] { bench.open(new ShortcutSheet(bench.menuEntries())); });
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
