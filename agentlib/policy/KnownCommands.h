// What Sadna knows about common programs.
#pragma once

#include "agentlib/policy/ShellCommand.h"

namespace sadna {

// Only looks. It is a convenience, not a guard: such a command still runs with everything read-only.
bool isInspection(const SimpleCommand &command);

// An inspection that can neither write nor run anything, even where it has the right to.
bool isInert(const SimpleCommand &command);

// The command up to its first argument that may be known only when it runs.
SimpleCommand literalStart(const SimpleCommand &command);

// Every command that this one may amount to, such as "rm x" for "sudo /bin/rm x". For deny and ask rules.
QStringList possibleForms(const SimpleCommand &command);

// The pattern to offer for allowing commands like this one, such as "npm test *".
QString suggestedPattern(const SimpleCommand &command);

} // namespace sadna
