#include "ui/Menus.h"

#include "ui/WindowActions.h"
#include "ui/changes/ChangesPane.h"
#include "ui/chat/ChatPane.h"
#include "ui/timeline/TimelinePane.h"

#include <QActionGroup>
#include <QMenuBar>

namespace sadna {
namespace {

QMenu *addMenu(QMenuBar &bar, const QString &title, const QList<QList<QAction *>> &groups)
{
    QMenu *menu = bar.addMenu(title);
    for (const QList<QAction *> &group : groups) {
        if (!menu->isEmpty())
            menu->addSeparator();
        menu->addActions(group);
    }
    return menu;
}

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

void addThemeMenu(QMenu &view)
{
    QMenu *menu = view.addMenu(Tr::tr("&Theme"));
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
}

} // namespace

void fillMenuBar(QMenuBar &bar, const MenuSources &sources)
{
    const WindowActions &window = sources.window;
    const ChatPane::Actions &chat = sources.chat.menuActions();
    const ChangeActions &changes = sources.changes.menuActions();

    addMenu(bar, Tr::tr("&File"),
            {{window.newConversation, window.openFolder}, {window.connection, window.chooseEditor}, {window.quit}});
    addMenu(bar, Tr::tr("&Edit"), {{chat.copy, chat.selectAll, chat.copyLastReply}});
    addMenu(bar, Tr::tr("&Conversation"),
            {{chat.send, chat.stop},
             {chat.allowOnce, chat.allowConversation, chat.allowAlways, chat.deny},
             {chat.focusComposer, chat.focusTranscript, chat.jumpToLatest},
             {window.findConversation, window.nextConversation, window.previousConversation}});
    addMenu(bar, Tr::tr("&Timeline"), sources.timeline.menuActions());
    addMenu(bar, Tr::tr("Chan&ges"),
            {{changes.wholeConversation, changes.selectedPrompt, changes.selectedStep},
             {changes.split, changes.unfoldAll},
             {changes.nextChange, changes.previousChange, changes.nextFile, changes.previousFile, changes.find},
             {changes.comment, changes.sendComments, changes.discardComments},
             {changes.copyFilePatch, changes.copyPatch, changes.openInEditor}});
    addThemeMenu(*addMenu(bar, Tr::tr("&View"),
                          {{toggleOf(sources.sidebar, u"Ctrl+1"_s), toggleOf(sources.timeline, u"Ctrl+2"_s),
                            toggleOf(sources.changes, u"Ctrl+3"_s)},
                           {window.review, window.resetLayout},
                           {sources.costBreakdown}}));
    addMenu(bar, Tr::tr("&Help"), {{window.demo, window.about}});
}

} // namespace sadna
