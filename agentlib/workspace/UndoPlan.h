// Works out what an undo would do, and changes no file. It reads the disk: keep it off the GUI thread.
#pragma once

#include "agentlib/store/ConversationWriter.h"
#include "agentlib/workspace/FilePlan.h"
#include "agentlib/workspace/RewindPoint.h"

namespace sadna {

struct UndoPlan : FilePlan {
    qint64 logSize = 0;
    std::optional<qint64> rewindTo;
    bool isRevert = false;       // of one file, or lines of it
    QList<FolderChange> folders; // to be made
    QStringList gaps;            // one sentence for each call whose changes are unknown

    // Nothing in it needs the user's attention.
    bool isPlain() const;
};

// First logs what background commands, and commands cut off by a crash, have changed.
Result<UndoPlan> planUndo(ConversationWriter &writer, const QString &conversationId, const UndoRequest &request);

// A line of a diff, by its numbers as in DiffLine.
struct LineNumbers {
    int before = 0;
    int after = 0;

    bool operator==(const LineNumbers &) const = default;
};

// Takes back each run of changed lines that has one of `lines` in it.
Result<UndoPlan> planRevertOfLines(ConversationWriter &writer, const NetChange &change,
                                   const QList<LineNumbers> &lines);

// What an undo cannot reach, for the user.
QString whatUndoLeavesOut();

} // namespace sadna
