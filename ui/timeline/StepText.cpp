#include "ui/timeline/StepText.h"

#include "agentlib/core/Text.h"
#include "ui/theme/Formatting.h"
#include "ui/theme/StatusLook.h"
#include "ui/timeline/TimeAxis.h"

#include <QDateTime>

namespace sadna {
namespace {

// The end of an interrupted step may have been logged long after it.
bool hasDuration(const Step &step)
{
    return step.status == StepStatus::Done || (step.status == StepStatus::Failed && step.kind == Step::Kind::Call);
}

} // namespace

QString stepName(const Step &step)
{
    return step.kind == Step::Kind::Request ? Tr::tr("Model") : revealInvisible(firstLine(step.toolName, 100));
}

QString stepSubject(const Step &step, const QString &project)
{
    if (step.kind == Step::Kind::Call)
        return revealInvisible(callSubject(step, project));
    if (!step.failure.isEmpty())
        return firstLine(step.failure, 300);
    if (!step.charge || step.charge->usage == Usage())
        return step.model;
    const Usage &usage = step.charge->usage;
    return Tr::tr("%1 in · %2 out").arg(formatTokens(usage.prompt()), formatTokens(usage.output));
}

QString stepFigure(const Step &step)
{
    if (step.charge)
        return (Spending() += *step.charge).toString();
    if (hasDuration(step))
        return formatDuration(workingTime(step));
    return step.status == StepStatus::Waiting ? Tr::tr("Waiting") : statusLook(step.status).name;
}

QString decisionPhrase(const PermissionDecided &decision)
{
    const bool allowed = decision.allowed;
    switch (decision.decider) {
    case Decider::Paths:
        return allowed ? Tr::tr("allowed by the project's paths") : Tr::tr("denied by the project's paths");
    case Decider::Rule:
        return allowed ? Tr::tr("allowed by a rule") : Tr::tr("denied by a rule");
    case Decider::Mode:
        return allowed ? Tr::tr("allowed by the mode") : Tr::tr("denied by the mode");
    case Decider::User:
        return allowed ? Tr::tr("allowed by you") : Tr::tr("denied by you");
    case Decider::Nobody:
        break;
    }
    return Tr::tr("denied, with nobody to ask");
}

QString stepSummary(const Step &step)
{
    QStringList parts = {stepName(step)};
    if (step.status != StepStatus::Done && (step.status != StepStatus::Denied || step.decisions.isEmpty()))
        parts.append(statusLook(step.status).name);
    if (!step.decisions.isEmpty())
        parts.append(decisionPhrase(step.decisions.first()));
    if (step.time.startMs > 0)
        parts.append(clockTime(step.time.startMs));
    if (hasDuration(step))
        parts.append(formatDuration(workingTime(step)));
    if (waitingTime(step) > 0)
        parts.append(Tr::tr("waited %1").arg(formatDuration(waitingTime(step))));
    return parts.join(u" · "_s);
}

QString clockTime(qint64 timeMs)
{
    return QDateTime::fromMSecsSinceEpoch(timeMs).toString(u"HH:mm:ss");
}

} // namespace sadna
