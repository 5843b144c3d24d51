// The window. It makes the panes and connects them to the open conversations.
#pragma once

#include "ui/Navigator.h"
#include "ui/RunLauncher.h"
#include "ui/ShownConversation.h"
#include "ui/StartOptions.h"
#include "ui/WindowState.h"
#include "ui/Workbench.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/StoredConversations.h"

#include <QMainWindow>

class QBoxLayout;

namespace sadna {

class CentrePane;
class ChangesPane;
class CostMeter;
class RunStateLabel;
class Sidebar;
class TimelinePane;

class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(const StartOptions &options = {});
    ~MainWindow() override;

    // Comes to the front with what a second start of the program asked for.
    void takeOver(const StartOptions &options);

    const OpenSessions &sessions() const { return m_sessions; }

protected:
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectSessions();
    bool goTo(const StartOptions &options);

    void showCurrent();
    void showActivity();
    void takeStoreChange();
    void askBeforeQuitting();

    WindowState m_state;
    OpenSessions m_sessions;
    StoredConversations m_stored;
    ShownConversation m_shown;
    RunLauncher m_launcher;
    Navigator m_navigator;
    QAction *m_newConversation;

    Sidebar *m_sidebar;
    QBoxLayout *m_centreColumn;
    CentrePane *m_centre;
    TimelinePane *m_timeline;
    ChangesPane *m_changes;
    RunStateLabel *m_runState;
    CostMeter *m_meter;

    std::unique_ptr<Workbench> m_bench;
    bool m_quitConfirmed = false;
};

} // namespace sadna
