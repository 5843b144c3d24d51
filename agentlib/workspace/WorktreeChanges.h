// Brings a worktree's changes, committed or not, into the project that it came from, as uncommitted changes.
#pragma once

#include "agentlib/workspace/FilePlan.h"
#include "agentlib/workspace/Worktree.h"

namespace sadna {

struct ApplyPlan : FilePlan {
    Worktree worktree;
    QMap<QString, std::optional<FileVersion>> sources; // the worktree's version of each planned path
};

// What has not been applied yet, merged with the project's files as they are now. A conflict in a text file can be
// chosen, which writes both sides between markers.
Result<ApplyPlan> planApply(const QString &worktreeProject);
Result<PlanOutcome> carryOutApply(Store &store, const ApplyPlan &plan);

// Fails while a conversation runs in it, in any process.
Result<Worktree> idleWorktree(Store &store, const QString &worktreeProject);

// What removing the worktree would lose, for the user. Empty if nothing.
Result<QString> workAtStake(const QString &worktreeProject);

// For when a conversation is gone: removes its worktree if no other uses it and nothing would be lost. Returns what
// to tell the user if work was kept. It does nothing for any other project.
Result<QString> releaseWorktree(Store &store, const QString &project);

} // namespace sadna
