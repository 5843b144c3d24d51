#include "agentlib/core/InEnglish.h"
#include "agentlib/tools/BuiltInTools.h"
#include "agentlib/tools/JobReport.h"

namespace sadna {
namespace {

// These act only on commands that were already allowed.
class JobTool : public Tool
{
public:
    explicit JobTool(BackgroundJobs &jobs) : m_jobs(jobs) {}

    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

protected:
    Result<BackgroundJob> find(const QString &id) const { return m_jobs.find(id); }

private:
    BackgroundJobs &m_jobs;
};

class BashOutputTool : public JobTool
{
public:
    using JobTool::JobTool;

    QString name() const override { return u"BashOutput"_s; }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const Result<BackgroundJob> found = find(call.text("bash_id"_L1));
        SADNA_TRY(found);
        Job &job = *found->job;
        waitForJob(call, job, [&] { return job.isGone(); }, call.number("timeout"_L1, 0));
        if (!job.isGone())
            return ToolFinished{.text = jobReport(call, job, {u"(Still running.)"_s}),
                                .summary = UserTr::tr("running")};
        const int status = job.exitStatus().value_or(0);
        return ToolFinished{.text = jobReport(call, job, {u"(Ended with exit status %1.)"_s.arg(status)}),
                            .summary = UserTr::tr("exit %1").arg(status)};
    }
};

class KillShellTool : public JobTool
{
public:
    using JobTool::JobTool;

    QString name() const override { return u"KillShell"_s; }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const Result<BackgroundJob> found = find(call.text("shell_id"_L1));
        SADNA_TRY(found);
        Job &job = *found->job;
        job.stop();
        waitForJob(call, job, [&] { return job.isGone(); }, 15'000);
        return ToolFinished{.text = jobReport(call, job, {u"(Stopped %1.)"_s.arg(found->id)}),
                            .summary = UserTr::tr("stopped")};
    }
};

} // namespace

std::shared_ptr<Tool> makeBashOutputTool(BackgroundJobs &jobs)
{
    return std::make_shared<BashOutputTool>(jobs);
}

std::shared_ptr<Tool> makeKillShellTool(BackgroundJobs &jobs)
{
    return std::make_shared<KillShellTool>(jobs);
}

} // namespace sadna
