// What the user can do in the Changes pane, for its buttons and the window's menus.
#pragma once

class QAction;
class QObject;

namespace sadna {

struct ChangeActions {
    explicit ChangeActions(QObject *parent);

    QAction *wholeConversation;
    QAction *selectedPrompt;
    QAction *selectedStep;
    QAction *split;
    QAction *nextFile;
    QAction *previousFile;
    QAction *nextChange;
    QAction *previousChange;
    QAction *unfoldAll;
    QAction *find;
    QAction *revertChange;
    QAction *revertFile;
    QAction *comment;
    QAction *sendComments;
    QAction *discardComments;
    QAction *copyFilePatch;
    QAction *copyPatch;
    QAction *openInEditor;
};

} // namespace sadna
