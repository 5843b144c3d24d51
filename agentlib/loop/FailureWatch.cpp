#include "agentlib/loop/FailureWatch.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

namespace sadna {
namespace {

bool wasDeniedByUser(const Step &call)
{
    return std::ranges::any_of(call.decisions, [](const PermissionDecided &decision) {
        return !decision.allowed && decision.decider == Decider::User;
    });
}

bool changedFiles(const Step &call, const ConversationState &state)
{
    const auto later = state.steps() | std::views::drop(state.indexOfCall(call.callId));
    return std::ranges::any_of(later, [&](const Step &step) {
        return !step.changes.isEmpty() && (step.callId == call.callId || step.line == call.callId);
    });
}

// A command that exits with an error has still told the agent something, as a failing test does.
bool ranCommand(const Step &call)
{
    const PermissionDecided decision = call.decisions.value(0);
    return decision.allowed &&
           (decision.access.kind == AccessKind::Command || decision.access.kind == AccessKind::UnsandboxedCommand);
}

} // namespace

std::optional<Error> FailureWatch::note(const ConversationState &state, const QList<Block> &reply, qint64 limit)
{
    const Step *failure = nullptr;
    bool gotSomewhere = false;
    for (const Block &block : reply) {
        const Step *call = block.kind == BlockKind::ToolUse ? state.call(block.callId) : nullptr;
        if (!call || !call->result || limit <= 0)
            continue;
        if (changedFiles(*call, state))
            m_repeats.clear();
        const bool failed =
            (call->status == StepStatus::Failed || call->status == StepStatus::Denied) && !wasDeniedByUser(*call);
        gotSomewhere |= !failed || ranCommand(*call);
        if (!failed)
            continue;
        failure = call;
        const qint64 repeats = ++m_repeats[qHashMulti(0, call->toolName, compactJson(call->input))];
        if (repeats >= 2 * limit)
            return Error{Tr::tr("The same call failed %1 times with no file changed in between: %2 %3. Tell the agent "
                                "what to do differently, or continue.")
                             .arg(QString::number(repeats), call->toolName, callSubject(*call, state.project()))};
    }
    if (!failure || gotSomewhere) {
        m_failedSteps = 0;
        return std::nullopt;
    }
    if (++m_failedSteps < limit)
        return std::nullopt;
    return Error{Tr::tr("%n step(s) in a row failed. The last was %1: %2\nTell the agent what to do differently, or "
                        "continue.",
                        nullptr, int(m_failedSteps))
                     .arg(failure->toolName, firstLine(failure->result->text, 300))};
}

} // namespace sadna
