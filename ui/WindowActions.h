// What the user can do with the window as a whole. The panes have actions of their own.
#pragma once

class QAction;
class QObject;

namespace sadna {

struct WindowActions {
    explicit WindowActions(QObject *parent);

    QAction *newConversation;
    QAction *openFolder;
    QAction *connection;
    QAction *chooseEditor;
    QAction *quit;
    QAction *findConversation;
    QAction *nextConversation;
    QAction *previousConversation;
    QAction *review;
    QAction *resetLayout;
    QAction *demo;
    QAction *about;
};

} // namespace sadna
