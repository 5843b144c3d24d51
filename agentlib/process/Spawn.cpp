#include "agentlib/process/Spawn.h"

#include "agentlib/core/FileDescriptor.h"

#include <QFile>

#include <csignal>
#include <fcntl.h>
#include <spawn.h>

namespace sadna {
namespace {

class CStringArray
{
public:
    explicit CStringArray(const QStringList &strings)
    {
        for (const QString &string : strings)
            m_pointers.push_back(m_strings.emplace_back(string.toLocal8Bit()).data());
        m_pointers.push_back(nullptr);
    }

    char *const *get() const { return m_pointers.data(); }

private:
    QByteArrayList m_strings;
    std::vector<char *> m_pointers;
};

} // namespace

Result<qint64> spawn(const QStringList &command, const QStringList &environment, const QString &workingDirectory,
                     const QList<int> &descriptors)
{
    const int count = int(descriptors.size());
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    // Copies above the target numbers, so that placing one cannot overwrite another that is still to be placed.
    std::vector<FileDescriptor> copies;
    for (int target = 0; target < count; ++target) {
        copies.emplace_back(fcntl(descriptors[target], F_DUPFD_CLOEXEC, count));
        if (!copies.back()) {
            const QString cause = qt_error_string();
            posix_spawn_file_actions_destroy(&actions);
            return fail(Tr::tr("Cannot start %1: %2").arg(command.first(), cause));
        }
        posix_spawn_file_actions_adddup2(&actions, copies.back().get(), target);
    }
    posix_spawn_file_actions_addclosefrom_np(&actions, count);
    if (!workingDirectory.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(workingDirectory).constData());

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t signalSet;
    sigfillset(&signalSet);
    posix_spawnattr_setsigdefault(&attributes, &signalSet);
    sigemptyset(&signalSet);
    posix_spawnattr_setsigmask(&attributes, &signalSet);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);

    const CStringArray arguments(command);
    pid_t process = 0;
    const int error = posix_spawn(&process, arguments.get()[0], &actions, &attributes, arguments.get(),
                                  CStringArray(environment).get());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        return fail(Tr::tr("Cannot start %1: %2").arg(command.first(), qt_error_string(error)));
    return process;
}

} // namespace sadna
