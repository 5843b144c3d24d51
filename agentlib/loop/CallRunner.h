// Carries out the tool calls of one reply: those that only read side by side, the others in order.
#pragma once

#include "agentlib/loop/Gatekeeper.h"
#include "agentlib/loop/ModelCaller.h"
#include "agentlib/tools/CallTracker.h"
#include "agentlib/tools/Toolbox.h"

namespace sadna {

class CallRunner : private ToolHost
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
    Result<bool> reconsider(ToolCall &call, const QString &toolName);
    static void executeAll(const std::vector<Admitted> &batch,
                           const std::function<void(const ToolFinished &)> &onResult);
    static ToolFinished execute(const Admitted &admitted);

    QString seenHash(const QString &path) const override;
    Result<> recordChanges(const QList<FileChanged> &changes, const QByteArrayList &contents) override;
    Result<> authorize(const QString &callId, const Access &access) override;
    QuestionAnswered ask(const QuestionAsked &question) override;
    PermissionMode mode() const override { return m_gatekeeper.situation().mode; }
    void changeMode(PermissionMode mode) override { m_run.control.setMode(mode); }
    Store &store() override { return m_journal.store(); }
    Result<Reply> askModel(const QString &callId, const QString &prompt,
                           const std::optional<WebSearch> &search) override;
    Sandbox &sandbox() override { return m_gatekeeper.sandbox(); }

    void showOutput(const QString &callId, const QString &recentOutput) override;
    void tellUser(const Notice &notice) override;

    Run &m_run;
    Toolbox &m_tools;
    Journal &m_journal;
    Gatekeeper &m_gatekeeper;
    const ModelCaller &m_caller;
    const Cancellation &m_cancellation;
    CallTracker m_tracker;
    QObject m_thread;
    QMutex m_asking;
};

} // namespace sadna
