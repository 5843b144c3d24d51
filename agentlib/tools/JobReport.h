// Waiting for a command, and telling the model how it stands.
#pragma once

#include "agentlib/process/Job.h"
#include "agentlib/tools/Tool.h"

namespace sadna {

// Shows the job's output live while it waits.
Cancellation::Wait waitForJob(const ToolCall &call, const Job &job, const std::function<bool()> &ready, qint64 limitMs);

// The job's new output, followed by `remarks`.
QString jobReport(Job &job, const QStringList &remarks);

} // namespace sadna
