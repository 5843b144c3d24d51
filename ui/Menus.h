// The menu bar, which has an entry for every action of the window, its panes and its features.
#pragma once

#include <QList>
#include <QMap>

class QAction;
class QMenu;
class QMenuBar;

namespace sadna {

// The groups of entries, in the order in which the menus have them.
enum class MenuGroup {
    FileOpen,
    FileTransfer, // import and export
    FileSettings,
    FileQuit,
    EditClipboard,
    EditFind,
    EditUndo,
    ConversationRun,
    ConversationAnswer,
    ConversationContext,
    ConversationManage,
    ConversationGo,
    TimelineSteps,
    TimelineInspect,
    ChangesScope,
    ChangesGo,
    ChangesRevert,
    ChangesComment,
    ChangesShare,
    ViewPanes,
    ViewLayout,
    ViewCost,
    ViewLook,
    ProjectSettings,
    ProjectAutomation,
    Help,
};

struct MenuEntry {
    QAction *action;
    QString menu; // the texts have no "&" marks
    QString title;
    QString key;
};

class Menus
{
public:
    explicit Menus(QMenuBar &bar);

    // At the end of the group. A submenu goes in by its menuAction().
    void add(MenuGroup group, const QList<QAction *> &actions);

    // The visible entries, those of submenus too.
    QList<MenuEntry> entries() const;

private:
    struct GroupEnd {
        QMenu *menu;
        QAction *separator;
    };

    QMenuBar &m_bar;
    QMap<MenuGroup, GroupEnd> m_ends;
};

} // namespace sadna
