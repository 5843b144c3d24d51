// An undo as the window does it: planned off the GUI thread, shown, carried out and reported.
#pragma once

#include "agentlib/workspace/FilePlan.h"
#include "agentlib/workspace/RewindPoint.h"

namespace sadna {

class Workbench;
struct FileDiff;

// The current conversation is the user's own, has begun, and is not running.
bool canUndo(const Workbench &bench);

struct UndoWording {
    QString title;
    QString heading;
    QString acceptCaption;
};

// Shows the preview. `then` is called once the user has agreed and it is done, if the conversation is still shown.
void previewUndo(Workbench &bench, const UndoRequest &request, const UndoWording &wording,
                 const std::function<void()> &then = {});

// These act at once, and show the preview only if something needs a decision.
void revertFile(Workbench &bench, const NetChange &change, const ChangeScope &scope);
// Every run of changed lines that has one of `lines`, which are indexes into the diff's.
void revertLines(Workbench &bench, const FileDiff &diff, const QList<int> &lines);

// The failures in a box, or else `success` in the status bar.
void reportOutcome(Workbench &bench, const PlanOutcome &outcome, const QString &success);

} // namespace sadna
