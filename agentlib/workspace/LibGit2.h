// libgit2, which Sadna uses for buffers alone and never on a repository.
#pragma once

#include <git2.h>

namespace sadna {

inline void initializeLibGit2()
{
    [[maybe_unused]] static const int initialized = git_libgit2_init();
}

} // namespace sadna
