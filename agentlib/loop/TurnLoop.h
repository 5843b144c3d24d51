// Asks the model, carries out its calls, and goes round until something ends it. The agent and each subagent has one.
#pragma once

#include "agentlib/loop/CallRunner.h"
#include "agentlib/loop/Compactor.h"
#include "agentlib/loop/FailureWatch.h"
#include "agentlib/loop/OutputSchema.h"

namespace sadna {

class TurnLoop
{
public:
    // The gatekeeper must have been refreshed.
    TurnLoop(Run &run, Journal &journal, Gatekeeper &gatekeeper, Toolbox &tools, const ModelChoice &model);

    // These leave no call open, and fail only if the log does. The caller logs the end.
    Result<RunEnded> takeTurns(const std::optional<OutputSchema> &schema = {});
    Result<RunEnded> compactOnly(const QString &focus);

    static bool isModelsTurnLast(const History &history);

private:
    using Ending = Result<std::optional<RunEnded>>; // empty: the run goes on

    const ProjectSettings &settings() const { return m_gatekeeper.policy()->settings(); }
    bool isSubagent() const { return !m_journal.line().isEmpty(); }
    Ending takeTurn();
    Ending prepareRequest();
    Result<> steer(const QList<Prompt> &prompts);
    Ending compact(const QString &focus, bool hasOverflowed);
    Ending recoverFromOverflow();
    Ending followUp(const ModelAnswer &answer);
    Ending afterCutOff(const ModelAnswer &answer);
    Ending complete(const Reply &reply);
    Ending tell(const QString &topic, const QString &text);
    Result<RunEnded> close(const Ending &ending);

    Run &m_run;
    Journal &m_journal;
    Gatekeeper &m_gatekeeper;
    Toolbox &m_tools;
    ModelCaller m_caller;
    CallRunner m_calls;
    Compactor m_compactor;
    FailureWatch m_failures;
    std::optional<OutputSchema> m_schema;
    qint64 m_turns = 0;
    int m_cutOffs = 0;
    int m_overflows = 0;
    int m_mismatches = 0;
    bool m_isPaused = false;
    bool m_isBriefed = false; // on what is read from the project's files: once a run, and again after a compaction
};

} // namespace sadna
