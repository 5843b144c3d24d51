#include "agentlib/tools/media/Conversion.h"

#include "agentlib/core/Text.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/RunProcess.h"

#include <QFileInfo>

namespace sadna {

QString converterProgram()
{
    return QFileInfo(helperProgram()).path() + "/sadna-convert"_L1;
}

Result<QByteArray> convertWith(const QString &program, const QStringList &arguments, const QByteArray &input,
                               const Cancellation &cancellation)
{
    constexpr std::chrono::seconds patience(60);
    const ProcessSpec spec{.program = program,
                           .arguments = arguments,
                           .workingDirectory = u"/"_s,
                           .environment = basicEnvironment(),
                           .takesInput = true};
    const Result<ProcessResult> result = runProcess(spec, cancellation, {.deadline = patience}, input);
    SADNA_TRY(result);
    if (!result->status)
        return fail(cancellation.shouldStop() ? Tr::tr("stopped") : Tr::tr("it takes too long or too much memory"));
    if (*result->status == 0)
        return result->output;
    const QString lastWords = QString::fromUtf8(result->errors).trimmed().section(u'\n', -1);
    return fail(lastWords.isEmpty() ? Tr::tr("it is damaged") : firstLine(lastWords, 200));
}

} // namespace sadna
