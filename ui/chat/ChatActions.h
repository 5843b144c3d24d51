// What the chat offers in the window's menus, each with its text and key.
#pragma once

class QAction;
class QWidget;

namespace sadna {

struct ChatActions {
    // The pane owns them, and their keys work wherever it is shown.
    static ChatActions create(QWidget *pane);

    QAction *send;
    QAction *sendLater;
    QAction *editQueued;
    QAction *attach;
    QAction *stop;
    QAction *carryOn;
    QAction *chooseModel;
    QAction *chooseEffort;
    QAction *chooseMode;
    QAction *allowOnce;
    QAction *allowConversation;
    QAction *allowAlways;
    QAction *deny;
    QAction *focusQuestion;
    QAction *copy;
    QAction *selectAll;
    QAction *copyLastReply;
    QAction *find;
    QAction *findEarlier;
    QAction *findLater;
    QAction *jumpToLatest;
    QAction *focusComposer;
    QAction *focusTranscript;
};

} // namespace sadna
