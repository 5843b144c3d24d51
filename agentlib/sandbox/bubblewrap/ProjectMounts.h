// The mounts that follow from the path policy.
#pragma once

#include "agentlib/sandbox/bubblewrap/Mount.h"
#include "agentlib/sandbox/guard/TrackedFiles.h"

namespace sadna {

// Those that exist, and the git folder of a project that is a worktree. A folder comes before those inside it.
Mounts allowedMounts(const Policy &policy);

// The paths of the mounts that lie in no other.
QList<RawPath> outermostPaths(const Mounts &sorted);

// Masks for those of `places` that the binds would show.
Mounts masksForPlaces(const QList<RawPath> &places, const Mounts &binds);

// Keeps commands from writing what is protected, and from using what cannot be judged.
Mounts guardMounts(const Findings &findings, const Policy &policy, bool readOnly);

Mounts maskMounts(const Masks &masks);

} // namespace sadna
