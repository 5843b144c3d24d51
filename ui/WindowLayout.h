// Where the panes are and which theme they have: the first arrangement, and the one that the user left.
#pragma once

#include <QByteArray>

class QDockWidget;
class QMainWindow;

namespace sadna {

class WindowState;

class WindowLayout
{
public:
    struct Panes {
        QDockWidget *sidebar;
        QDockWidget *timeline;
        QDockWidget *changes;
    };

    WindowLayout(QMainWindow &window, WindowState &state, Panes panes);

    void restore();
    void save();
    void reset();
    // Gives the changes most of the window, until it is switched off.
    void setReviewing(bool reviewing);

private:
    QMainWindow &m_window;
    WindowState &m_state;
    Panes m_panes;
    QByteArray m_beforeReview;
};

} // namespace sadna
