// Waiting for a command, and telling the model how it stands.
#pragma once

#include "agentlib/process/Job.h"
#include "agentlib/tools/Tool.h"

namespace sadna {

// While it waits, it shows the job's output live and has the connections of the conversation's commands judged.
Cancellation::Wait waitForJob(const ToolCall &call, const Job &job, const std::function<bool()> &ready, qint64 limitMs);

// The job's new output, then `remarks`, then what the sandbox has blocked, which the user is told too.
QString jobReport(const ToolCall &call, Job &job, const QStringList &remarks);

} // namespace sadna
