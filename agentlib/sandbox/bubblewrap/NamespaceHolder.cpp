#include "agentlib/sandbox/bubblewrap/NamespaceHolder.h"

#include "agentlib/sandbox/bubblewrap/HolderProtocol.h"

#include <QSocketNotifier>
#include <QStandardPaths>

namespace sadna {

Result<QString> bubblewrapProgram()
{
    QString program = QStandardPaths::findExecutable(qEnvironmentVariable("SADNA_BWRAP", u"bwrap"_s),
                                                     {"/usr/bin", "/usr/local/bin", "/run/current-system/sw/bin"});
    if (program.isEmpty())
        return fail(Tr::tr("Bubblewrap is not installed. Install the package “bubblewrap”, or name its program in "
                           "SADNA_BWRAP."),
                    ErrorKind::Usage);
    return program;
}

Result<NamespaceHolder> NamespaceHolder::start(const Cancellation &cancellation)
{
    constexpr int patienceMs = 30'000;
    const Result<QString> bubblewrap = bubblewrapProgram();
    SADNA_TRY(bubblewrap);
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return fail(qt_error_string());
    NamespaceHolder holder{.channel = FileDescriptor(ends[0])};
    const FileDescriptor theirs(ends[1]);
    const Result<std::shared_ptr<Job>> process =
        Job::start({.program = *bubblewrap,
                    .arguments = {"--unshare-user", "--unshare-net", "--unshare-pid", "--as-pid-1", "--die-with-parent",
                                  "--cap-drop", "ALL", "--proc", "/proc", "--ro-bind", helperProgram(), helperInside,
                                  helperInside, "hold", QString::number(ProcessSpec::firstPassedDescriptor)},
                    .mergeErrors = true,
                    .passedDescriptors = {theirs.get()}},
                   {});
    SADNA_TRY(process);
    holder.process = *process;

    const QSocketNotifier wakeUp(holder.channel.get(), QSocketNotifier::Read);
    QObject::connect(holder.process.get(), &Job::stateChanged, &wakeUp, [] {});
    for (FileDescriptor *expected : {&holder.network, &holder.listener}) {
        cancellation.waitUntil(
            [&] {
                *expected = receiveDescriptor(holder.channel.get()).value_or(FileDescriptor());
                return *expected || holder.process->exitStatus();
            },
            QDeadlineTimer(patienceMs));
        if (!*expected) {
            const QString said = holder.process->takeOutput().trimmed();
            return fail(said.isEmpty() ? Tr::tr("Bubblewrap did not answer.") : said);
        }
    }
    return holder;
}

} // namespace sadna
