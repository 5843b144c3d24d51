// The operating system as every command sees it: read-only, without its secrets or its other users.
#pragma once

#include "agentlib/sandbox/bubblewrap/Mount.h"

namespace sadna {

// The home folder of commands. It has a path of its own, so that the user's stays out of reach and read-only.
inline constexpr char homeInside[] = "/sadna/home";

Mounts systemMounts();

QByteArray loginName();

} // namespace sadna
