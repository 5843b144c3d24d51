// What a run of an Agent gives back.
#pragma once

#include "agentlib/Messages.h"

namespace sadna {

struct ToolCallRecord {
    QString id;
    QString name;
    QJsonObject input;
    std::optional<ToolStatus> status; // empty until it has ended
    QString result;
    QStringList denials; // the reasons, if the call or something that it came to need was denied
    qint64 durationMs = 0;
    QString parentId; // of the call that started the subagent which made this one

    static ToolCallRecord of(const Step &call);
};

struct RunResult {
    QString text;       // of the last reply
    QJsonValue output;  // what matched the output schema; null without one
    QString outputJson; // the same, as the model wrote it
    QList<ToolCallRecord> toolCalls;
    Usage usage;               // retries, subagents and compactions included
    std::optional<Money> cost; // empty if a price is unknown
    Messages messages;

    QString conversationId; // empty if nothing was stored
    Outcome outcome = Outcome::Failed;
    std::optional<StopReason> stopReason;
    qint64 turns = 0;
    qint64 durationMs = 0;
    qint64 modelMs = 0;
};

struct AgentError {
    enum class Kind {
        Other,
        Usage, // a wrong option or setting
        Authentication,
        Network,
        UnknownModel,
        Overloaded, // a rate limit or a server failure that outlasted the retries
        ContextOverflow,
        Rejected, // the API refused the request
        Storage,
        Busy, // the conversation is running elsewhere
        Stopped,
        MaxTurns,
        TimedOut,
        OverBudget,
        Truncated, // at maxTokens
        Refused,   // by the model
        Stuck,     // the same steps kept failing
        InvalidOutput,
        CircuitOpen,
    };

    Kind kind = Kind::Other;
    QString message;
    RunResult partial; // what was done and spent until then

    static AgentError of(const Error &error, RunResult partial = {});
};

using AgentResult = std::expected<RunResult, AgentError>;

// The result, or the partial one.
inline const RunResult &resultSoFar(const AgentResult &result)
{
    return result ? *result : result.error().partial;
}

} // namespace sadna
