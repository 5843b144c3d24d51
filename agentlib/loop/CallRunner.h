// Carries out the tool calls of one reply: those that only read side by side, the others in order.
#pragma once

#include "agentlib/loop/CallHost.h"
#include "agentlib/tools/CallTracker.h"
#include "agentlib/tools/Toolbox.h"

namespace sadna {

class CallRunner
{
public:
    CallRunner(Run &run, Toolbox &tools, Journal &journal, Gatekeeper &gatekeeper, const ModelCaller &caller);

    // Gives every open call a result, unless the run is stopped first.
    Result<> runOpenCalls(const QList<Block> &reply);

private:
    struct Admitted {
        std::shared_ptr<Tool> tool;
        ToolCall call;
        std::optional<PermissionDecided> unloggedDecision;

        QList<Payload> startEvents() const;
    };

    static bool canJoin(const std::vector<Admitted> &batch, const Tool &tool);
    // Empty if the call is not to run; then its result has been logged.
    Result<std::optional<Admitted>> admit(const Block &block, const Result<std::shared_ptr<Tool>> &tool);
    Result<> askProgram(const Step &call);
    Result<> runSideBySide(const std::vector<Admitted> &batch);
    Result<> runAlone(Admitted admitted);
    Result<> runInSharedTurn(std::vector<Admitted> batch);
    Result<bool> stillStands(Admitted &admitted);
    Result<> deny(const PermissionDecided &refusal);

    static void executeAll(const std::vector<Admitted> &batch,
                           const std::function<void(const ToolFinished &)> &onResult);
    static ToolFinished execute(const Admitted &admitted);

    Run &m_run;
    Toolbox &m_tools;
    Journal &m_journal;
    Gatekeeper &m_gatekeeper;
    CallHost m_host;

    const Cancellation &m_cancellation;
    CallTracker m_tracker;
};

} // namespace sadna
