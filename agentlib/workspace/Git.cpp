#include "agentlib/workspace/Git.h"

#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"

namespace sadna {

Result<QByteArray> runGit(const QString &folder, const QStringList &arguments)
{
    constexpr qint64 longestMs = 600'000;
    const QStringList options = {"-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false", "-C", folder};
    const Result<ProcessResult> result =
        runProcess({.program = u"git"_s, .arguments = options + arguments, .environment = basicEnvironment()},
                   Cancellation(), {.deadline = QDeadlineTimer(longestMs)});
    SADNA_TRY(result);
    if (!result->status)
        return fail(Tr::tr("git took too long or printed too much in %1.").arg(folder));
    if (*result->status != 0)
        return fail(Tr::tr("git failed: %1").arg(QString::fromUtf8(result->errors).trimmed()));
    return result->output;
}

} // namespace sadna
