// The environment of child processes. It is built from a list of what they need, so no key can slip in.
#pragma once

#include "agentlib/core/Cancellation.h"

#include <QProcessEnvironment>

namespace sadna {

// For programs that Sadna itself uses, such as ripgrep and git: locale, home, and a PATH with the system first.
QProcessEnvironment basicEnvironment();

// For commands and servers: also toolchain and proxy variables, the login shell's PATH, and no pager or editor.
// The first call asks the login shell, which can take a few seconds.
QProcessEnvironment commandEnvironment(const Cancellation &cancellation);

} // namespace sadna
