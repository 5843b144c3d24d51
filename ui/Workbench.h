// The parts of the window, as a feature sees them when it adds its menu entries and dialogs.
#pragma once

#include "ui/Menus.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QBoxLayout;
class QDialog;
class QMainWindow;

namespace sadna {

class CentrePane;
class ChangesPane;
class ChatPane;
class CostMeter;
class Navigator;
class OpenSessions;
class RunLauncher;
class Session;
class ShownConversation;
class Sidebar;
class StoredConversations;
class TimelinePane;
class WindowState;

struct WindowParts {
    QMainWindow &window;
    WindowState &state;
    OpenSessions &sessions;
    StoredConversations &stored;
    ShownConversation &shown;
    RunLauncher &launcher;
    Navigator &navigator;
    Sidebar &sidebar;
    QBoxLayout &centreColumn; // a banner goes in at its top
    CentrePane &centre;
    ChatPane &chat;
    TimelinePane &timeline;
    ChangesPane &changes;
    CostMeter &meter;
    QAction &newConversation;
};

// It goes before any of the parts do, so it is the parent for a feature's objects and the context for its connections.
class Workbench : public QObject, public WindowParts
{
    Q_OBJECT

public:
    explicit Workbench(const WindowParts &parts);
    ~Workbench() override;

    // The current conversation. Null while no folder is open.
    Session *session() const;

    // `name` is the object name, by which tests find it.
    QAction *addAction(MenuGroup group, const char *name, const QString &text, const QString &key,
                       const std::function<void()> &work);
    void addActions(MenuGroup group, const QList<QAction *> &actions) { m_menus.add(group, actions); }
    // Keeps the action enabled while there is a current conversation and the condition, if any, holds for it.
    // It is asked again whenever a conversation or the selected step changes.
    QAction *enableFor(QAction *action, const std::function<bool(const Session &)> &condition = {});

    QList<MenuEntry> menuEntries() const { return m_menus.entries(); }

    void bringToFront();
    // Shows a dialog over the window, and deletes it when it closes.
    void open(QDialog *dialog);
    // For a few seconds, in the status bar.
    void report(const QString &message);
    // In a box, for what must not be missed.
    void tell(const QString &title, const QString &text);
    // The same, with a button that does `work` and one that does nothing.
    void confirm(const QString &title, const QString &text, const QString &button, const std::function<void()> &work);

signals:
    // The window is about to close: the moment to save what is to be remembered.
    void closing();

private:
    Menus m_menus;
};

} // namespace sadna
