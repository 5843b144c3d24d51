#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Text.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/process/Environment.h"
#include "agentlib/process/ShellScript.h"
#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/JobReport.h"

#include <QFileInfo>

namespace sadna {
namespace {

constexpr qint64 defaultTimeoutMs = 120'000;
constexpr qint64 drainMs = 50;

QProcessEnvironment environmentFor(const ToolCall &call)
{
    const ProjectSettings &settings = call.policy->settings();
    QProcessEnvironment environment = commandEnvironment(call.cancellation);
    for (const QString &name : settings.inheritedVariables) {
        if (qEnvironmentVariableIsSet(qPrintable(name)))
            environment.insert(name, qEnvironmentVariable(qPrintable(name)));
    }
    for (const auto &[name, value] : settings.environment.asKeyValueRange())
        environment.insert(name, value);
    return environment;
}

bool mayWorkIn(const Policy &policy, const QString &folder)
{
    return QFileInfo(folder).isDir() && (folder == policy.project() || policy.paths().isReadable(folder));
}

class BashTool : public Tool
{
public:
    explicit BashTool(BackgroundJobs &jobs) : m_jobs(jobs) {}

    QString name() const override { return u"Bash"_s; }

    Result<Access> access(const ToolCall &call) const override
    {
        const QString command = call.text("command"_L1);
        if (command.trimmed().isEmpty() || command.contains(QChar::Null))
            return fail(u"The command is empty or has a NUL character."_s);
        // Settled here, so that no command which was allowed as confined can come to run without the sandbox.
        const bool leavesSandbox =
            call.policy->settings().sandbox && (call.flag("dangerouslyDisableSandbox"_L1) || !probeSandbox());
        return Access{leavesSandbox ? AccessKind::UnsandboxedCommand : AccessKind::Command, command};
    }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const QString &project = call.policy->project();
        // A command that was meant for another folder must not run in the project's.
        if (call.workingDirectory != project && !mayWorkIn(*call.policy, call.workingDirectory))
            return ToolFinished{.status = ToolStatus::Failed,
                                .text = u"Not run: the working directory %1 is gone. It is now %2."_s.arg(
                                    call.workingDirectory, project),
                                .workingDirectory = project};
        const Result<ShellScript> script = ShellScript::create(call.access.target);
        SADNA_TRY(script);
        const ProcessSpec spec = script->processSpec(call.workingDirectory, environmentFor(call));
        if (call.cancellation.shouldStop())
            return fail(u"Stopped before the command started."_s);
        const bool isConfined = call.access.kind == AccessKind::Command && call.policy->settings().sandbox;
        const bool isAwaited = !call.flag("run_in_background"_L1);
        const SandboxTerms terms{call.policy, call.readOnly, isAwaited ? call.access.target : QString()};
        const Result<std::shared_ptr<Job>> job =
            isConfined ? call.host.sandbox().start(spec, terms, call.redactor, call.cancellation)
                       : Job::start(spec, call.redactor);
        SADNA_TRY(job);
        if (isAwaited)
            return finish(call, *job, *script);
        const QString id = m_jobs.add(call.access.target, *job);
        return ToolFinished{.text =
                                u"Started in the background as %1. BashOutput reads it; KillShell stops it."_s.arg(id),
                            .summary = UserTr::tr("in the background")};
    }

private:
    ToolFinished finish(const ToolCall &call, const std::shared_ptr<Job> &job, const ShellScript &script) const
    {
        const qint64 timeoutMs = call.number("timeout"_L1, defaultTimeoutMs);
        const Cancellation::Wait end = waitForJob(call, *job, [&] { return job->exitStatus().has_value(); }, timeoutMs);
        if (end != Cancellation::Wait::Ready)
            job->stop();
        waitForJob(call, *job, [&] { return job->isGone(); }, end == Cancellation::Wait::Ready ? drainMs : 2000);
        if (end == Cancellation::Wait::Stopped)
            return {.status = ToolStatus::Interrupted,
                    .text = jobReport(call, *job, {u"The command was interrupted, effects unknown."_s}),
                    .summary = UserTr::tr("stopped")};
        if (end == Cancellation::Wait::TimedOut)
            return {.status = ToolStatus::Failed,
                    .text =
                        jobReport(call, *job,
                                  {u"The command timed out after %1 ms and was stopped. Give it a longer timeout, or "
                                   "set run_in_background."_s.arg(timeoutMs)}),
                    .summary = UserTr::tr("timed out")};

        ToolFinished result;
        QStringList remarks;
        if (const int status = *job->exitStatus(); status != 0) {
            result = {.status = ToolStatus::Failed, .summary = UserTr::tr("exit %1").arg(status)};
            remarks.append(u"Exit status %1"_s.arg(status));
        }
        if (const QString folder = script.finalDirectory(); !folder.isEmpty() && folder != call.workingDirectory) {
            const bool isAllowed = resolvePath(folder, {}) == folder && mayWorkIn(*call.policy, folder);
            result.workingDirectory = isAllowed ? folder : call.policy->project();
            remarks.append(u"(The working directory is now %1.)"_s.arg(result.workingDirectory));
        }
        if (const QStringList survivors = job->isGone() ? QStringList() : job->processes(); !survivors.isEmpty())
            remarks.append(
                u"(Still running in the background as %1: %2. BashOutput reads it; KillShell stops it.)"_s.arg(
                    m_jobs.add(call.access.target, job), firstLine(survivors.join("; "_L1), 500)));
        result.text = jobReport(call, *job, remarks);
        return result;
    }

    BackgroundJobs &m_jobs;
};

} // namespace

std::shared_ptr<Tool> makeBashTool(BackgroundJobs &jobs)
{
    return std::make_shared<BashTool>(jobs);
}

} // namespace sadna
