// Runs a program to its end and collects what it prints.
#pragma once

#include "agentlib/core/Cancellation.h"
#include "agentlib/process/ChildProcess.h"

namespace sadna {

struct ProcessResult {
    std::optional<int> status; // empty if it was ended early
    QByteArray output;
    QByteArray errors; // the first 64 KB
};

struct ProcessLimits {
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    qsizetype outputBytes = 64 * 1024 * 1024;
};

// Ends the program early at a limit or a stop. Fails only if it cannot be started.
Result<ProcessResult> runProcess(const ProcessSpec &spec, const Cancellation &cancellation, ProcessLimits limits = {},
                                 const QByteArray &input = {});

} // namespace sadna
