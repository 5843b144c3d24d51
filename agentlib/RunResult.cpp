#include "agentlib/RunResult.h"

#include <map>

namespace sadna {

ToolCallRecord ToolCallRecord::of(const Step &call)
{
    ToolCallRecord record{.id = call.callId,
                          .name = call.toolName,
                          .input = call.input,
                          .durationMs = qMax<qint64>(0, call.time.endMs - call.time.startMs),
                          .parentId = call.parentCallId()};
    if (call.result) {
        record.status = call.result->status;
        record.result = call.result->text;
    }
    for (const PermissionDecided &decision : call.decisions) {
        if (!decision.allowed)
            record.denials.append(decision.reason);
    }
    return record;
}

AgentError AgentError::of(const Error &error, RunResult partial)
{
    static const std::map<ErrorKind, Kind> causes = {{ErrorKind::Usage, Kind::Usage},
                                                     {ErrorKind::Authentication, Kind::Authentication},
                                                     {ErrorKind::Network, Kind::Network},
                                                     {ErrorKind::UnknownModel, Kind::UnknownModel},
                                                     {ErrorKind::Overloaded, Kind::Overloaded},
                                                     {ErrorKind::ContextOverflow, Kind::ContextOverflow},
                                                     {ErrorKind::Rejected, Kind::Rejected},
                                                     {ErrorKind::Storage, Kind::Storage},
                                                     {ErrorKind::Busy, Kind::Busy}};
    static const std::map<Outcome, Kind> limits = {
        {Outcome::Stopped, Kind::Stopped},     {Outcome::MaxTurns, Kind::MaxTurns},
        {Outcome::TimedOut, Kind::TimedOut},   {Outcome::OverBudget, Kind::OverBudget},
        {Outcome::Truncated, Kind::Truncated}, {Outcome::Refused, Kind::Refused},
        {Outcome::Stuck, Kind::Stuck},         {Outcome::InvalidOutput, Kind::InvalidOutput}};
    const Kind kind = causes.contains(error.kind)        ? causes.at(error.kind)
                      : limits.contains(partial.outcome) ? limits.at(partial.outcome)
                                                         : Kind::Other;
    return {kind, error.message, std::move(partial)};
}

} // namespace sadna
