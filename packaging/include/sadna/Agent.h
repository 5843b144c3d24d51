// The header that a program on the installed library includes.
#pragma once

#include "agentlib/Agent.h"
#include "agentlib/process/ChildProcess.h"

#ifdef SADNA_HELPER_PROGRAM
// The CMake package knows where it was installed; the library only knows where it was meant to be.
inline const bool sadnaHelperIsLocated = (sadna::installedHelperProgram = SADNA_HELPER_PROGRAM) != nullptr;
#endif
