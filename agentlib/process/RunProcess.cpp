#include "agentlib/process/RunProcess.h"

namespace sadna {

Result<ProcessResult> runProcess(const ProcessSpec &spec, const Cancellation &cancellation, ProcessLimits limits,
                                 const QByteArray &input)
{
    constexpr qsizetype longestErrors = 64 * 1024;
    ProcessResult result;
    const auto started = ChildProcess::start(spec);
    SADNA_TRY(started);
    ChildProcess &child = **started;
    QObject::connect(&child, &ChildProcess::output, [&](const QByteArray &bytes) { result.output += bytes; });
    QObject::connect(&child, &ChildProcess::errorOutput, [&](const QByteArray &bytes) {
        result.errors += bytes.left(longestErrors - result.errors.size());
    });
    child.write(input);
    child.closeInput();
    cancellation.waitUntil([&] { return child.exitStatus() || result.output.size() > limits.outputBytes; },
                           limits.deadline);
    result.status = child.exitStatus();
    return result;
}

} // namespace sadna
