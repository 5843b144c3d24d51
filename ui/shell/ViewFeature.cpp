#include "ui/shell/ViewFeature.h"

#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/conversations/Sidebar.h"

#include "ui/shell/WindowLayout.h"
#include "ui/shell/Zoom.h"
#include "ui/timeline/TimelinePane.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

namespace sadna {
namespace {

QAction *toggleOf(QDockWidget &pane, const QKeySequence &key)
{
    QAction *toggle = pane.toggleViewAction();
    toggle->setObjectName(pane.objectName() + "Shown"_L1);
    toggle->setShortcut(key);
    QObject::connect(toggle, &QAction::triggered, &pane, [&pane](bool shown) {
        if (shown)
            pane.setFocus();
    });
    return toggle;
}

QMenu *makeThemeMenu(QWidget *parent)
{
    auto *menu = new QMenu(Tr::tr("&Theme"), parent);
    auto *themes = new QActionGroup(menu);
    const auto add = [&](Theme::Mode mode, const char *name, const QString &text, const QKeySequence &key) {
        QAction *action = themes->addAction(makeAction(menu, name, text, key));
        action->setCheckable(true);
        action->setChecked(Theme::instance().mode() == mode);
        QObject::connect(action, &QAction::triggered, action, [mode] { Theme::instance().setMode(mode); });
    };
    add(Theme::Mode::System, "systemTheme", Tr::tr("As the &system"), u"Ctrl+Alt+1"_s);
    add(Theme::Mode::Light, "lightTheme", Tr::tr("&Light"), u"Ctrl+Alt+2"_s);
    add(Theme::Mode::Dark, "darkTheme", Tr::tr("&Dark"), u"Ctrl+Alt+3"_s);
    menu->addActions(themes->actions());
    return menu;
}

void addZoom(Workbench &bench)
{
    auto *zoom = new Zoom(bench.state, &bench);
    bench
        .addAction(MenuGroup::ViewLook, "zoomIn", Tr::tr("Zoom &in"), {}, [zoom] { zoom->setLevel(zoom->level() + 1); })
        ->setShortcuts({u"Ctrl++"_s, u"Ctrl+="_s});
    bench.addAction(MenuGroup::ViewLook, "zoomOut", Tr::tr("Zoom &out"), u"Ctrl+-"_s,
                    [zoom] { zoom->setLevel(zoom->level() - 1); });
    bench.addAction(MenuGroup::ViewLook, "zoomReset", Tr::tr("Normal si&ze"), u"Ctrl+0"_s,
                    [zoom] { zoom->setLevel(0); });
}

} // namespace

void addView(Workbench &bench)
{
    auto *layout = new WindowLayout(bench);
    bench.addActions(MenuGroup::ViewPanes, {toggleOf(bench.sidebar, u"Ctrl+1"_s), toggleOf(bench.timeline, u"Ctrl+2"_s),
                                            toggleOf(bench.changes, u"Ctrl+3"_s)});
    QAction *review = makeAction(&bench.window, "review", Tr::tr("&Enlarge the changes"), u"Ctrl+Shift+R"_s);
    review->setCheckable(true);
    QObject::connect(review, &QAction::triggered, layout, &WindowLayout::setReviewing);
    bench.addActions(MenuGroup::ViewLayout, {review});
    bench.addAction(MenuGroup::ViewLayout, "resetLayout", Tr::tr("&Reset the layout"), u"Ctrl+Alt+0"_s,
                    [review, layout] {
                        review->setChecked(false);
                        layout->reset();
                    });

    addZoom(bench);
    bench.addActions(MenuGroup::ViewLook, {makeThemeMenu(&bench.window)->menuAction()});

    bench.addActions(MenuGroup::TimelineSteps, bench.timeline.stepActions());
    bench.addActions(MenuGroup::TimelineInspect, bench.timeline.inspectorActions());
}

} // namespace sadna
