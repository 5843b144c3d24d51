// The menu bar, which has an entry for every action of the window and its panes.
#pragma once

class QAction;
class QDockWidget;
class QMenuBar;

namespace sadna {

class ChangesPane;
class ChatPane;
class TimelinePane;
struct WindowActions;

struct MenuSources {
    const WindowActions &window;
    QDockWidget &sidebar;
    ChatPane &chat;
    TimelinePane &timeline;
    ChangesPane &changes;
    QAction *costBreakdown;
};

void fillMenuBar(QMenuBar &bar, const MenuSources &sources);

} // namespace sadna
