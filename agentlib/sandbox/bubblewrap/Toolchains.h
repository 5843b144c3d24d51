// Finds the compilers and interpreters that the user has installed outside the system's folders.
#pragma once

#include "agentlib/policy/Policy.h"
#include "agentlib/sandbox/bubblewrap/Mount.h"

#include <QProcessEnvironment>

namespace sadna {

struct Toolchains {
    Mounts mounts;              // read-only
    QStringList expectedInHome; // those that their programs look for under $HOME, relative to it
};

Toolchains findToolchains(const QProcessEnvironment &environment, const Policy &policy, const Mounts &system);

} // namespace sadna
