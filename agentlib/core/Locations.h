// Where Sadna keeps its files, following the XDG variables.
#pragma once

#include "agentlib/core/Error.h"

namespace sadna {

QString dataFolder();   // the store; hidden from the agent
QString configFolder(); // settings and keys; hidden from the agent
QString cacheFolder();  // what the agent may use, such as the sandbox's homes

QString worktreesFolder(); // holds a folder named projectKey() for each project

// Creates the folder and its parents. The folder itself is for this user alone.
Result<> makePrivateFolder(const QString &path);

// A file of Sadna's own, such as its settings, as UTF-8 with plain line ends. Empty if there is no such file.
Result<std::optional<QByteArray>> readOwnFile(const QString &path);

// Replaces a file of Sadna's own in one step, readable by this user alone. A link to it is kept.
Result<> savePrivateFile(const QString &path, const QByteArray &content);

// A file of resources/ that is built into the program.
QByteArray embeddedFile(const QString &name);

// A file name for what is kept per project: its folder's name and a hash of its path.
// A conversation's worktree has the key of the project that it came from.
QString projectKey(const QString &project);

// Holds copies of the project's files for undo. It goes with the project's last conversation.
QString snapshotFolder(const QString &project);

} // namespace sadna
