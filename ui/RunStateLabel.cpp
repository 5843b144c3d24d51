#include "ui/RunStateLabel.h"

#include "agentlib/loop/Session.h"
#include "ui/Controls.h"
#include "ui/RowPainter.h"
#include "ui/timeline/StepText.h"

namespace sadna {
namespace {

StatusLook worded(StepStatus status, const QString &words)
{
    StatusLook look = statusLook(status);
    look.name = words;
    return look;
}

StatusLook lookWhileRunning(const ConversationState &state)
{
    if (const Step *waiting = state.waitingStep())
        return worded(StepStatus::Waiting, waiting->pending ? RunStateLabel::tr("Waiting for your approval")
                                                            : RunStateLabel::tr("Waiting for your answer"));
    if (!state.events().isEmpty() && state.events().last().as<RequestFailed>())
        return worded(StepStatus::Running, RunStateLabel::tr("Waiting to try the request again"));
    for (const qsizetype index : state.openSteps()) {
        const Step &step = state.steps()[index];
        if (step.isCompaction())
            return worded(StepStatus::Running, RunStateLabel::tr("Summarising earlier turns"));
        if (step.kind == Step::Kind::Call && step.status == StepStatus::Running)
            return worded(StepStatus::Running, RunStateLabel::tr("Running %1").arg(stepName(step)));
    }
    return worded(StepStatus::Running, RunStateLabel::tr("The model is working"));
}

StatusLook lookAfterRun(const ConversationState &state)
{
    const RunEnded *ended = state.events().isEmpty() ? nullptr : state.events().last().as<RunEnded>();
    if (!ended)
        return worded(StepStatus::Queued, RunStateLabel::tr("Ready"));
    switch (ended->outcome) {
    case Outcome::Completed:
        return statusLook(StepStatus::Done);
    case Outcome::Stopped:
        return worded(StepStatus::Interrupted, RunStateLabel::tr("Stopped"));
    case Outcome::Crashed:
        return statusLook(StepStatus::Interrupted);
    case Outcome::MaxTurns:
    case Outcome::TimedOut:
    case Outcome::Truncated:

        return worded(StepStatus::Interrupted, RunStateLabel::tr("Stopped at a limit"));
    case Outcome::OverBudget:
        return worded(StepStatus::Waiting, RunStateLabel::tr("Paused at a budget"));
    case Outcome::Stuck:
        return worded(StepStatus::Failed, RunStateLabel::tr("Stopped after repeated failures"));
    default:
        return statusLook(StepStatus::Failed);
    }
}

} // namespace

RunStateLabel::RunStateLabel(QWidget *parent) : QWidget(parent), m_text(new PlainLabel)
{
    m_text->setObjectName("runState");
    m_text->setElided(true);
    m_text->setIndent(30);
    makeColumn(this)->addWidget(m_text);
}

void RunStateLabel::showState(const Session *session, bool runsElsewhere)
{
    if (!session)
        m_look = worded(StepStatus::Queued, tr("No folder is open"));
    else if (session->isReadOnly())
        m_look = worded(StepStatus::Queued, tr("A trail, to read only"));
    else if (session->isRunning())
        m_look = lookWhileRunning(session->state());
    else if (runsElsewhere)
        m_look = worded(StepStatus::Running, tr("Running in another process"));
    else
        m_look = lookAfterRun(session->state());
    m_text->setText(m_look.name);
    m_text->setColor(m_look.color);
    update();
}

void RunStateLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    RowPainter(painter, rect().adjusted(10, 0, -10, 0)).startIcon(m_look.icon, m_look.color);
}

} // namespace sadna
