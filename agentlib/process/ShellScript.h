// A command line made ready for bash, which reports the folder that it ends in.
#pragma once

#include "agentlib/process/ChildProcess.h"

namespace sadna {

class ShellScript
{
public:
    static Result<ShellScript> create(const QString &command);

    ProcessSpec processSpec(const QString &workingDirectory, const QProcessEnvironment &environment) const;

    // Empty if the command left the shell early, as by `exit`.
    QString finalDirectory() const;

private:
    // Files in memory. As an argument, a command could be at most 128 KB and every user could read it.
    FileDescriptor m_command;
    FileDescriptor m_directory;
};

} // namespace sadna
