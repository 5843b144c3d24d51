// A second checkout of a project's repository, in which a conversation works without disturbing the first.
// These calls read the disk and run git: keep them off the GUI thread.
#pragma once

#include "agentlib/core/Event.h"

#include <QMap>

namespace sadna {

struct Worktree {
    QString folder;  // holds the checkout and what Sadna knows of it
    QString root;    // the top of the checkout
    QString project; // where the conversation works: the root, or the project's folder within it
    QString origin;  // the project that it came from
    QString originRoot;
    QString gitFolder; // as git made it: the checkout's own pointer to it is within the agent's reach
    QString branch;
    QString baseCommit;
    // By path from the root: the worktree's version when it was last applied. Empty: deleted.
    QMap<QString, std::optional<FileVersion>> applied;

    Result<QByteArray> git(const QStringList &arguments) const;
    Result<> save() const;
};

// On a new branch from the project's last commit. For a worktree, it makes another of the same origin.
Result<Worktree> createWorktree(const QString &project);

// Empty if the folder is in none of Sadna's worktrees.
std::optional<Worktree> findWorktree(const QString &project);

// The worktrees of a project.
QList<Worktree> worktreesOf(const QString &project);

// Removes it with whatever is in it. Its branch stays if it has commits of its own.
Result<> removeWorktree(const Worktree &worktree);

} // namespace sadna
