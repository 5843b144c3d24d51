#include "agentlib/loop/CallRunner.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"

#include <QThreadPool>

namespace sadna {
namespace {

ToolFinished failedResult(const QString &callId, const Error &error)
{
    return {.callId = callId, .status = ToolStatus::Failed, .text = error.message, .summary = UserTr::tr("failed")};
}

// Apart from the global pool, whose few threads would make calls that mostly wait stand in line.
QThreadPool *toolPool()
{
    static QThreadPool *const pool = [] {
        auto *created = new QThreadPool;
        created->setMaxThreadCount(qMax(8, QThread::idealThreadCount()));
        qAddPostRoutine([] { toolPool()->waitForDone(); });
        return created;
    }();
    return pool;
}

} // namespace

CallRunner::CallRunner(Run &run, Toolbox &tools, Journal &journal, Gatekeeper &gatekeeper, const ModelCaller &caller)
    : m_run(run), m_tools(tools), m_journal(journal), m_gatekeeper(gatekeeper),
      m_host(run, journal, gatekeeper, caller), m_cancellation(run.cancellation()), m_tracker(run.conversation.changes)
{
}

Result<> CallRunner::runOpenCalls(const QList<Block> &reply)
{
    std::vector<Admitted> batch;
    for (const Block &block : reply) {
        if (block.kind != BlockKind::ToolUse)
            continue;
        const Result<std::shared_ptr<Tool>> tool =
            m_tools.find(m_journal.state().call(block.callId)->toolName, m_cancellation);
        const bool isParallel = !tool || (*tool)->runsInParallel();
        if (tool && !canJoin(batch, **tool))
            SADNA_TRY(runSideBySide(std::exchange(batch, {})));
        if (m_cancellation.shouldStop())
            return {};
        Result<std::optional<Admitted>> admitted = admit(block, tool);
        SADNA_TRY(admitted);
        if (*admitted && isParallel)
            batch.push_back(std::move(**admitted));
        else if (*admitted)
            SADNA_TRY(runAlone(**admitted));
    }
    return runSideBySide(batch);
}

// A batch that holds a turn must have no subagent in it, whose calls would wait for that turn.
bool CallRunner::canJoin(const std::vector<Admitted> &batch, const Tool &tool)
{
    constexpr std::size_t mostSharingTurn = 8;
    const bool shares = tool.sharesTurn();
    return tool.runsInParallel() && (batch.empty() || batch.front().tool->sharesTurn() == shares) &&
           (!shares || batch.size() < mostSharingTurn);
}

Result<std::optional<CallRunner::Admitted>> CallRunner::admit(const Block &block,
                                                              const Result<std::shared_ptr<Tool>> &tool)
{
    const InEnglish english;
    const auto refused = [](const Result<> &logged) -> Result<std::optional<Admitted>> {
        SADNA_TRY(logged);
        return std::nullopt;
    };
    const auto reject = [&](const Error &error) {
        return refused(m_journal.append({failedResult(block.callId, error)}));
    };

    SADNA_TRY(m_gatekeeper.refresh());

    if (!tool)
        return reject(tool.error());
    const Step step = *m_journal.state().call(block.callId);
    if (const auto input = step.input.isEmpty() ? parseJsonObject(block.text.toUtf8()) : step.input; !input)
        return reject(
            {u"The arguments are not a valid JSON object (%1). Send the call again."_s.arg(input.error().message)});
    if (const Result<> checked = (*tool)->checkInput(step.input); !checked)
        return reject(checked.error());
    ToolCall call{.id = block.callId,
                  .input = step.input,
                  .workingDirectory = m_journal.state().workingDirectory(),
                  .policy = m_gatekeeper.policy(),
                  .cancellation = m_cancellation,
                  .redactor = m_journal.redactor(),
                  .host = m_host};
    const Result<Access> access = (*tool)->access(call);
    if (!access)
        return reject(access.error());
    call.access = *access;
    if (const Result<> agreed = askProgram(step); !agreed)
        return refused(deny({call.id, call.access, false, Decider::Rule, agreed.error().message}));

    const Verdict verdict = call.policy->decide((*tool)->name(), call.access, m_gatekeeper.situation());
    // A call that would fail anyway is not worth a question.
    const Result<QString> preview = verdict.kind == Verdict::Kind::Ask ? (*tool)->preview(call) : QString();
    if (!preview)
        return reject(preview.error());
    const Result<PermissionDecided> decision =
        m_gatekeeper.settle(call.id, (*tool)->name(), call.access, verdict, *preview);
    SADNA_TRY(decision);
    if (m_cancellation.shouldStop())
        return std::nullopt;
    if (!decision->allowed)
        return refused(deny(*decision));
    call.policy = m_gatekeeper.policy();
    call.readOnly = m_gatekeeper.runsReadOnly(call.access, verdict);
    // The user's answer is logged at once, which takes its card away while other calls are still being judged.
    if (decision->decider != Decider::User)
        return Admitted{*tool, call, *decision};
    SADNA_TRY(m_journal.append({*decision}));
    return Admitted{*tool, call};
}

Result<> CallRunner::deny(const PermissionDecided &refusal)
{
    return m_journal.append({refusal, ToolFinished{refusal.callId, ToolStatus::Denied, denialText(refusal),
                                                   firstLine(refusal.reason, 80)}});
}

Result<> CallRunner::askProgram(const Step &call)
{
    Result<> agreed;
    if (m_run.options.beforeCall)
        m_journal.onRunThread([&](const ConversationWriter &) { agreed = m_run.options.beforeCall(call); });
    return agreed;
}

Result<> CallRunner::runSideBySide(const std::vector<Admitted> &batch)
{
    if (batch.empty() || m_cancellation.shouldStop())
        return {};
    if (batch.front().tool->sharesTurn())
        return runInSharedTurn(batch);
    if (batch.size() == 1)
        return runAlone(batch.front());
    for (const Admitted &admitted : batch)
        SADNA_TRY(m_journal.append(admitted.startEvents()));
    Result<> logged;
    executeAll(batch, [&](const ToolFinished &result) { logged = logged ? m_journal.append({result}) : logged; });
    return logged;
}

Result<> CallRunner::runInSharedTurn(std::vector<Admitted> batch)
{
    SharedTurn &shared = m_run.sharedTurn;
    bool isGuest = shared.tryJoin();
    while (!isGuest && !m_run.changing.tryAcquire(1, 10)) {
        if (m_cancellation.shouldStop())
            return {};
        isGuest = shared.tryJoin();
    }
    const auto leave = qScopeGuard([&] { isGuest ? shared.leave() : m_run.changing.release(); });
    std::vector<Admitted> standing;
    QList<Payload> starts;
    for (Admitted &admitted : batch) {
        const Result<bool> stands = stillStands(admitted);
        SADNA_TRY(stands);
        if (*stands)
            starts += standing.emplace_back(admitted).startEvents();
    }
    if (standing.empty() || m_cancellation.shouldStop())
        return {};
    SADNA_TRY(m_journal.append(starts, Database::Durability::Synced));

    // The first call answers for what changes meanwhile, so its result comes last.
    const ToolCall &first = standing.front().call;
    Result<> logged;
    const auto run = [&] {
        ToolFinished ofFirst;
        executeAll(standing, [&](const ToolFinished &result) {
            if (result.callId == first.id)
                ofFirst = result;
            else if (logged)
                logged = m_journal.append({result});
        });
        return ofFirst;
    };
    const auto host = [&] {
        shared.open();
        const auto close = qScopeGuard([&] { shared.close(); });
        return run();
    };
    SADNA_TRY(m_journal.append({isGuest ? run() : m_tracker.run(first, host)}));
    return logged;
}

// `onResult` is called on this thread.
void CallRunner::executeAll(const std::vector<Admitted> &batch,
                            const std::function<void(const ToolFinished &)> &onResult)
{
    if (batch.size() == 1)
        return onResult(execute(batch.front()));
    std::size_t finished = 0;
    QObject thisThread;
    for (const Admitted &admitted : batch) {
        toolPool()->start([&] {
            const bool leavesPool = admitted.tool->makesCalls() || admitted.tool->sharesTurn();
            if (leavesPool)
                toolPool()->releaseThread();
            const ToolFinished result = execute(admitted);
            if (leavesPool)
                toolPool()->reserveThread();
            QMetaObject::invokeMethod(&thisThread, [&, result] {
                onResult(result);
                ++finished;
            });
        });
    }
    // The calls watch the cancellation themselves, and must be over before what they refer to is gone.
    Cancellation().waitUntil([&] { return finished == batch.size(); });
}

// A subagent's call may have waited long for its turn, and the settings may have been tightened meanwhile.
Result<bool> CallRunner::stillStands(Admitted &admitted)
{
    if (m_journal.line().isEmpty())
        return true;
    ToolCall &call = admitted.call;

    const InEnglish english;
    SADNA_TRY(m_gatekeeper.refresh());
    call.policy = m_gatekeeper.policy();
    const Verdict verdict = call.policy->decide(admitted.tool->name(), call.access, m_gatekeeper.situation());
    call.readOnly |= m_gatekeeper.runsReadOnly(call.access, verdict);
    if (verdict.kind != Verdict::Kind::Deny)
        return true;
    SADNA_TRY(deny({call.id, call.access, false, verdict.decider, verdict.reason}));

    return false;
}

Result<> CallRunner::runAlone(Admitted admitted)
{
    if (admitted.tool->sharesTurn())
        return runInSharedTurn({admitted});
    const AccessKind kind = admitted.call.access.kind;
    const bool takesTurn =
        !admitted.tool->runsInParallel() && kind != AccessKind::Domain && kind != AccessKind::PrivateAddress;
    const QSemaphoreReleaser turn = takesTurn ? m_run.waitFor(m_run.changing) : QSemaphoreReleaser();
    if (m_cancellation.shouldStop())
        return {};
    const Result<bool> stands = takesTurn ? stillStands(admitted) : true;
    SADNA_TRY(stands);
    if (!*stands)
        return {};

    // An edit syncs the log itself, together with the file's old content.
    const bool syncs = kind > AccessKind::Edit && !admitted.call.readOnly;
    SADNA_TRY(m_journal.append(admitted.startEvents(),
                               syncs ? Database::Durability::Synced : Database::Durability::Committed));
    const auto run = [&] { return execute(admitted); };
    return m_journal.append({takesTurn ? m_tracker.run(admitted.call, run) : run()});
}

QList<Payload> CallRunner::Admitted::startEvents() const
{
    return unloggedDecision ? QList<Payload>{*unloggedDecision, ToolStarted{call.id}}
                            : QList<Payload>{ToolStarted{call.id}};
}

ToolFinished CallRunner::execute(const Admitted &admitted)
{
    const InEnglish english;
    const ToolCall &call = admitted.call;
    Result<ToolFinished> result = admitted.tool->run(call);
    if (result) {
        result->callId = call.id;
        return *result;
    }
    if (call.cancellation.shouldStop())
        return {call.id, ToolStatus::Interrupted, "The call was interrupted. "_L1 + result.error().message,
                UserTr::tr("stopped")};
    return failedResult(call.id, result.error());
}

} // namespace sadna
