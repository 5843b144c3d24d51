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
    if (step.kind == Step::Kind::Call)
        return revealInvisible(firstLine(step.toolName, 100));
    return step.isCompaction() ? Tr::tr("Summary") : Tr::tr("Model");
}

QString stepSubject(const Step &step, const QString &project, bool namesModel)
{
    if (step.kind == Step::Kind::Call)
        return revealInvisible(callSubject(step, project));
    if (!step.failure.isEmpty())
        return firstLine(step.failure, 300);
    if (!step.charge || step.charge->usage == Usage())
        return step.model;
    const Usage &usage = step.charge->usage;
    const QString tokens = Tr::tr("%1 in · %2 out").arg(formatTokens(usage.prompt()), formatTokens(usage.output));
    return namesModel ? firstLine(step.model, 100) + u" · "_s + tokens : tokens;
}

QString stepFigure(const Step &step)
{
    if (step.charge)
        return (Spending() += *step.charge).toString();
    if (step.nested.requests > 0 && step.status != StepStatus::Waiting)
        return step.nested.toString();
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
    if (step.nested.requests > 0)
        parts.append(Tr::tr("%1 for %n request(s)", nullptr, step.nested.requests).arg(step.nested.toString()));
    return parts.join(u" · "_s);
}

QString clockTime(qint64 timeMs)
{
    return QDateTime::fromMSecsSinceEpoch(timeMs).toString(u"HH:mm:ss");
}

bool isTurningPoint(const ConversationState &state, const Event &event)
{
    if (const auto *notice = event.as<Notice>())
        return notice->callId.isEmpty() && event.seq > 1 && state.events()[event.seq - 2].as<RequestFailed>();
    if (event.as<Prompt>())
        return event.line.isEmpty();
    return event.as<Compacted>() || event.as<Rewound>() || event.as<FilesRestored>();
}

QString turningPointText(const Event &event)
{
    return std::visit(
        Overloaded{
            [](const Prompt &prompt) { return prompt.text.isEmpty() ? Tr::tr("An attachment") : prompt.text; },
            [](const Notice &notice) { return notice.text; },
            [](const Compacted &compacted) {
                if (compacted.tokensBefore == 0) // it was imported
                    return Tr::tr("Earlier turns were summarised to make room");
                return Tr::tr("Earlier turns were summarised: %1 tokens became about %2")
                    .arg(formatTokens(compacted.tokensBefore), formatTokens(compacted.tokensAfter));
            },
            [](const FilesRestored &restored) { return restored.description; },
            [](const Rewound &) { return Tr::tr("The conversation was rewound"); },
            [](const auto &) { return QString(); },
        },
        event.payload);
}

} // namespace sadna
