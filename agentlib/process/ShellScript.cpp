#include "agentlib/process/ShellScript.h"

#include "agentlib/process/MemoryFile.h"

#include <QFile>

#include <climits>

namespace sadna {

Result<ShellScript> ShellScript::create(const QString &command)
{
    ShellScript script;
    script.m_command = memoryFile(command.toUtf8());
    script.m_directory = memoryFile({});
    if (!script.m_command || !script.m_directory)
        return fail(Tr::tr("Cannot prepare the command: %1").arg(qt_error_string()));
    return script;
}

ProcessSpec ShellScript::processSpec(const QString &workingDirectory, const QProcessEnvironment &environment) const
{
    static_assert(ProcessSpec::firstPassedDescriptor == 4);
    const QString wrapper = uR"(IFS= read -rd '' __command <&4; eval "$__command" 4<&- 5>&-; )"
                            uR"({ __status=$?; set +x; builtin pwd -P >&5; } 2>/dev/null; exit $__status)"_s;
    return {.program = u"bash"_s,
            .arguments = {u"--norc"_s, u"-c"_s, wrapper, u"bash"_s},
            .workingDirectory = workingDirectory,
            .environment = environment,
            .mergeErrors = true,
            .passedDescriptors = {m_command.get(), m_directory.get()}};
}

QString ShellScript::finalDirectory() const
{
    char path[PATH_MAX];
    const ssize_t length = pread(m_directory.get(), path, sizeof path, 0);
    return length > 1 ? QFile::decodeName(QByteArray(path, length - 1)) : QString();
}

} // namespace sadna
