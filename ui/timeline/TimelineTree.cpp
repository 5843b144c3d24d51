#include "ui/timeline/TimelineTree.h"

#include "agentlib/core/StepTree.h"
#include "ui/timeline/StepText.h"

namespace sadna {
namespace {

// As in a tree: a call, then what stands under it, then the next.
bool standsBefore(TimelineRow first, TimelineRow second, const ConversationState &state)
{
    // A parent has a lower index than anything under it, so the row with the later parent is the one to climb from.
    bool secondClimbed = false;
    while (first.parent != second.parent) {
        secondClimbed = second.parent > first.parent;
        TimelineRow &deeper = secondClimbed ? second : first;
        deeper = TimelineRow::ofStep(state, deeper.parent);
    }
    const auto key = [](const TimelineRow &row) { return std::tuple(row.step, row.bandSeq == 0, row.bandSeq); };
    return key(first) == key(second) ? secondClimbed : key(first) < key(second);
}

} // namespace

TimelineRow TimelineRow::ofStep(const ConversationState &state, qsizetype step)
{
    return {step, 0, parentStep(state, step)};
}

int TimelineRow::placeAmong(const QList<TimelineRow> &rows, const ConversationState &state) const
{
    const auto isEarlier = [&](const TimelineRow &other) { return standsBefore(other, *this, state); };
    if (rows.isEmpty() || isEarlier(rows.last()))
        return int(rows.size());
    return int(std::ranges::partition_point(rows, isEarlier) - rows.begin());
}

QList<TimelineRow> TimelineTree::catchUp(const ConversationState &state)
{
    QList<TimelineRow> added;
    while (eventCount < state.events().size()) {
        const Event &event = state.events()[eventCount++];
        axis.apply(event);
        if (const auto *run = event.as<RunStarted>())
            m_runModel = run->model;
        if (isTurningPoint(state, event))
            added.append(
                {stepCount, event.seq, event.line.isEmpty() ? -1 : state.indexOfCall(event.line.section(u'/', 0, 0))});
        while (stepCount < state.steps().size() && state.steps()[stepCount].firstSeq <= event.seq)
            added.append(takeStep(state));
    }
    for (const TimelineRow &row : std::as_const(added))
        rows.insert(row.placeAmong(rows, state), row);
    return added;
}

TimelineRow TimelineTree::takeStep(const ConversationState &state)
{
    const TimelineRow row = TimelineRow::ofStep(state, stepCount++);
    const Step &step = state.steps()[row.step];
    if (row.parent >= 0)
        parents.insert(row.parent);
    if (step.kind == Step::Kind::Call) {
        if (!toolNames.contains(step.toolName))
            toolNames.append(step.toolName);
    } else if (step.model != m_runModel && !m_runModel.isEmpty()) {
        otherModels.insert(row.step);
    }
    return row;
}

} // namespace sadna
