#include "agentlib/sandbox/bubblewrap/Probe.h"

#include "agentlib/process/RunProcess.h"
#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/sandbox/bubblewrap/Launch.h"
#include "agentlib/sandbox/bubblewrap/NamespaceHolder.h"
#include "agentlib/sandbox/bubblewrap/SystemMounts.h"

#include <QFile>

namespace sadna {
namespace {

std::atomic<bool> probeFailed = false;

// The way that a real command takes, so that no step can fail later for the first time.
Result<> runTrialCommand()
{
    const Cancellation patience(QDeadlineTimer(30'000));
    const Result<NamespaceHolder> holder = NamespaceHolder::start(patience);
    SADNA_TRY(holder);
    const Result<Launch> launch = Launch::prepare(
        {.program = u"/bin/sh"_s, .arguments = {"-c", ":"}, .workingDirectory = u"/"_s, .mergeErrors = true},
        systemMounts(), holder->network);
    SADNA_TRY(launch);
    const Result<ProcessResult> result = runProcess(launch->spec(), patience);
    SADNA_TRY(result);
    return result->status == 0 ? Result<>() : fail(QString::fromLocal8Bit(result->output).trimmed());
}

} // namespace

QString diagnoseBubblewrap(const QString &said, const QString &kernelSettings)
{
    const auto is = [&](const char *setting, const char *value) {
        QFile file(kernelSettings + u'/' + QLatin1StringView(setting));
        return file.open(QIODevice::ReadOnly) && file.readAll().trimmed() == value;
    };
    QString remedy = Tr::tr("The system does not let bubblewrap make its namespaces. In a container, allow user "
                            "namespaces and a new /proc, or rely on the container and switch the sandbox off.");
    if (said.contains("Unknown option"_L1))
        remedy = Tr::tr("This bubblewrap is too old. Install your distribution's updates, or version 0.10 or later.");
    else if (is("kernel/apparmor_restrict_unprivileged_userns", "1"))
        remedy =
            Tr::tr("AppArmor keeps programs from making user namespaces, as it does by default since Ubuntu 24.04. "
                   "To allow them for bubblewrap, save this as /etc/apparmor.d/bwrap and run "
                   "“sudo systemctl reload apparmor”:\n\n%1")
                .arg("abi <abi/4.0>,\nprofile bwrap /usr/bin/bwrap flags=(unconfined) {\n  userns,\n}"_L1);
    else if (is("kernel/unprivileged_userns_clone", "0"))
        remedy = Tr::tr("User namespaces are switched off. Run “%1”.")
                     .arg("sudo sysctl kernel.unprivileged_userns_clone=1"_L1);
    else if (is("user/max_user_namespaces", "0"))
        remedy =
            Tr::tr("User namespaces are switched off. Run “%1”.").arg("sudo sysctl user.max_user_namespaces=10000"_L1);
    return (said + "\n\n"_L1 + remedy).trimmed();
}

Result<> probeSandbox(Probe probe)
{
    static QMutex mutex;
    static std::optional<Result<>> outcome;
    static QString programTried;
    const QString program = bubblewrapProgram().value_or(QString());
    const QMutexLocker lock(&mutex);
    if (!outcome || program != programTried || (probe == Probe::AgainIfFailed && !*outcome)) {
        programTried = program;
        outcome = runTrialCommand();
        if (!*outcome && !program.isEmpty())
            outcome = fail(diagnoseBubblewrap(outcome->error().message, u"/proc/sys"_s));
        probeFailed = !*outcome;
    }
    return *outcome;
}

bool isSandboxKnownToFail()
{
    return probeFailed;
}

} // namespace sadna
