#include "ui/changes/ChangesFeature.h"

#include "ui/ShownConversation.h"
#include "ui/Workbench.h"
#include "ui/changes/ChangesPane.h"
#include "ui/changes/ExternalEditor.h"
#include "ui/chat/ChatPane.h"
#include "ui/undo/Reverting.h"

#include <QMainWindow>

namespace sadna {

void addChanges(Workbench &bench)
{
    const ChangeActions &actions = bench.changes.menuActions();
    bench.addActions(MenuGroup::ChangesScope,
                     {actions.wholeConversation, actions.selectedPrompt, actions.selectedStep});
    bench.addActions(MenuGroup::ChangesGo,
                     {actions.split, actions.unfoldAll, actions.nextChange, actions.previousChange, actions.nextFile,
                      actions.previousFile, actions.find});
    bench.addActions(MenuGroup::ChangesRevert, {actions.revertChange, actions.revertFile});
    bench.addActions(MenuGroup::ChangesComment, {actions.comment, actions.sendComments, actions.discardComments});
    bench.addActions(MenuGroup::ChangesShare, {actions.copyFilePatch, actions.copyPatch, actions.openInEditor});

    auto *editor = new ExternalEditor(bench.state, &bench.window);
    bench.addAction(MenuGroup::FileSettings, "chooseEditor", Tr::tr("Choose &editor…"), u"Ctrl+Alt+E"_s,
                    [editor] { editor->choose(); });
    QObject::connect(&bench.changes, &ChangesPane::editorRequested, editor, &ExternalEditor::open);
    QObject::connect(editor, &ExternalEditor::failed, &bench, &Workbench::report);
    QObject::connect(&bench.changes, &ChangesPane::reported, &bench, &Workbench::report);
    QObject::connect(&bench.changes, &ChangesPane::linesRevertRequested, &bench,
                     [&bench](const FileDiff &diff, const QList<int> &lines) { revertLines(bench, diff, lines); });
    QObject::connect(&bench.changes, &ChangesPane::fileRevertRequested, &bench,
                     [&bench](const NetChange &file, const ChangeScope &scope) { revertFile(bench, file, scope); });
    QObject::connect(actions.discardComments, &QAction::triggered, &bench, [&bench] {
        bench.confirm(Tr::tr("Discard the comments?"),
                      Tr::tr("Your comments have not been sent, and cannot be brought back."), Tr::tr("Discard"),
                      [&bench, id = bench.shown.id()] { bench.changes.clearComments(id); });
    });
    QObject::connect(&bench.changes, &ChangesPane::promptRequested, &bench.chat, &ChatPane::send);
}

} // namespace sadna
