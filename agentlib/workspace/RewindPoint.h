// The places in a conversation to which it can go back, and the changes that stand since.
#pragma once

#include "agentlib/workspace/ChangeSet.h"

namespace sadna {

// What to take back: changes to files, the end of the conversation, or both.
struct UndoRequest {
    ChangeScope files;
    QStringList paths;              // empty: all
    std::optional<qint64> rewindTo; // see Rewound
    bool isRedo = false;            // it takes back an undo

    // Keeps the step and drops what follows. A reply goes with its calls: it stays whole, or not at all.
    static UndoRequest backToStep(const ConversationState &state, qsizetype stepIndex);
    static UndoRequest backToBeforePrompt(const ConversationState &state, qint64 promptSeq);
    // Empty if nothing has been undone yet.
    static std::optional<UndoRequest> ofLastUndo(const ConversationState &state);
};

// The user's latest prompt at or before the event that is still part of the conversation; 0 if there is none.
qint64 promptAtOrBefore(const ConversationState &state, qint64 seq);

// The FileChanged events of the scope, in order, less those that an undo has cancelled and those undos. An undo that
// reaches back before the scope stays, and cancels nothing unless it is a revert.
QList<const Event *> standingChanges(const ConversationState &state, const ChangeScope &scope);

// The event that cancels an undo's change, number `seq`, which did not come about.
FileChanged cancellationOf(const FileChanged &change, qint64 seq);

} // namespace sadna
