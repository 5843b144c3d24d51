// Reads the files in which git finds its folders and settings, without running git on what a command wrote.
#pragma once

#include "agentlib/sandbox/guard/RawPath.h"

#include <functional>

namespace sadna {

// The folder that a `.git` or `commondir` file names, resolved. Empty if there is none.
RawPath gitPointerTarget(const RawPath &pointer);

// The folder elsewhere that holds the repository of a worktree or submodule. It must name the work tree in turn,
// or any project could have any of the user's repositories mounted. Empty if there is none.
RawPath commonGitFolder(const RawPath &workTree);

// The lines of a repository's settings that are known to run no program, as `git init` and `git clone` write them.
QByteArray harmlessGitConfig(const QByteArray &config, const std::function<bool(const RawPath &)> &mayBeWorkTree);

} // namespace sadna
