#include "ui/changes/ChangeActions.h"

#include "agentlib/core/Tr.h"
#include "ui/Controls.h"
#include "ui/theme/Icons.h"

#include <QActionGroup>

namespace sadna {

ChangeActions::ChangeActions(QObject *parent)
    : wholeConversation(makeAction(parent, "scopeConversation", Tr::tr("Whole conversation"), u"Alt+1"_s)),
      selectedPrompt(makeAction(parent, "scopePrompt", Tr::tr("This prompt"), u"Alt+2"_s)),
      selectedStep(makeAction(parent, "scopeStep", Tr::tr("This step"), u"Alt+3"_s)),
      split(makeAction(parent, "splitDiff", Tr::tr("Side by side"), u"Ctrl+\\"_s)),
      nextFile(makeAction(parent, "nextFile", Tr::tr("Next file"), u"Ctrl+F7"_s)),
      previousFile(makeAction(parent, "previousFile", Tr::tr("Previous file"), u"Ctrl+Shift+F7"_s)),
      nextChange(makeAction(parent, "nextChange", Tr::tr("Next change"), u"F7"_s)),
      previousChange(makeAction(parent, "previousChange", Tr::tr("Previous change"), u"Shift+F7"_s)),
      unfoldAll(makeAction(parent, "unfoldAll", Tr::tr("Show all unchanged lines"), u"Ctrl+Shift+U"_s)),
      find(makeAction(parent, "findInDiff", Tr::tr("Find in the diff…"), u"Ctrl+Shift+D"_s)),
      revertChange(makeAction(parent, "revertChange", Tr::tr("Revert this change"), u"Ctrl+Shift+Backspace"_s)),
      revertFile(makeAction(parent, "revertFile", Tr::tr("Revert the whole file"), u"Ctrl+Shift+Delete"_s)),
      comment(makeAction(parent, "comment", Tr::tr("Comment on the selected lines…"), u"Ctrl+M"_s)),
      sendComments(makeAction(parent, "sendComments", Tr::tr("Send the comments"), u"Ctrl+Shift+M"_s)),
      discardComments(makeAction(parent, "discardComments", Tr::tr("Discard the comments"), u"Ctrl+Alt+M"_s)),
      copyFilePatch(makeAction(parent, "copyFilePatch", Tr::tr("Copy this file as a patch"), u"Ctrl+Alt+Y"_s)),
      copyPatch(makeAction(parent, "copyPatch", Tr::tr("Copy all files as a patch"), u"Ctrl+Shift+Y"_s)),
      openInEditor(makeAction(parent, "openInEditor", Tr::tr("Open in your editor"), u"Ctrl+Shift+E"_s))
{
    auto *scopes = new QActionGroup(parent);
    for (QAction *scope : {wholeConversation, selectedPrompt, selectedStep})
        scopes->addAction(scope)->setCheckable(true);
    wholeConversation->setChecked(true);
    split->setCheckable(true);
    nextChange->setIcon(icon(u"arrow-down"_s));
    previousChange->setIcon(icon(u"arrow-up"_s));
    find->setIcon(icon(u"search"_s));
    for (QAction *action : {nextChange, previousChange, find})
        action->setIconVisibleInMenu(false);
}

} // namespace sadna
