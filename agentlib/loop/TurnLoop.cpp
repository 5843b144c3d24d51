#include "agentlib/loop/TurnLoop.h"

#include "agentlib/loop/Briefing.h"
#include "agentlib/loop/PromptExpansion.h"
#include "agentlib/loop/RunSummary.h"
#include "agentlib/loop/SubagentTool.h"
#include "agentlib/tools/extensions/Invocation.h"

namespace sadna {
namespace {

constexpr int mostCutOffsInARow = 2;
constexpr int mostOverflowsInARow = 2;
constexpr int mostSchemaRetries = 3;

} // namespace

TurnLoop::TurnLoop(Run &run, Journal &journal, Gatekeeper &gatekeeper, Toolbox &tools, const ModelChoice &model)
    : m_run(run), m_journal(journal), m_gatekeeper(gatekeeper), m_tools(tools), m_caller(run, journal, model),
      m_calls(run, tools, journal, gatekeeper, m_caller), m_compactor(run, journal, m_caller)
{
}

Result<RunEnded> TurnLoop::takeTurns(const std::optional<OutputSchema> &schema)
{
    m_schema = schema;
    Ending ending;
    while (ending && !*ending && !m_run.cancellation().shouldStop())
        ending = takeTurn();
    return close(ending);
}

Result<RunEnded> TurnLoop::compactOnly(const QString &focus)
{
    const Ending ending = compact(focus, false);
    return close(ending && !*ending ? RunEnded{Outcome::Completed} : ending);
}

bool TurnLoop::isModelsTurnLast(const History &history)
{
    return !history.turns().isEmpty() && history.turns().last().role == Turn::Role::Assistant;
}

Result<RunEnded> TurnLoop::close(const Ending &ending)
{
    if (!ending && ending.error().kind == ErrorKind::Storage)
        return fail(ending.error()); // the next writer closes what is open
    SADNA_TRY(m_journal.append(interruptOpenCalls(m_journal.state())));
    if (!ending)
        return RunEnded{Outcome::Failed, ending.error()};
    if (*ending && ((*ending)->outcome != Outcome::Failed || !m_run.cancellation().shouldStop()))
        return **ending;
    if (m_run.cancellation().wasCancelled())
        return RunEnded{Outcome::Stopped, {Tr::tr("Stopped.")}};
    return RunEnded{Outcome::TimedOut,
                    {Tr::tr("The run reached its time limit of %1 s.").arg(settings().timeoutSeconds)}};
}

TurnLoop::Ending TurnLoop::takeTurn()
{
    if (settings().maxTurns > 0 && m_turns >= settings().maxTurns)
        return RunEnded{Outcome::MaxTurns, {Tr::tr("The run reached its limit of %n turn(s).", nullptr, int(m_turns))}};
    // A paused turn must be sent back with nothing after it.
    if (Ending ending = m_isPaused ? Ending() : prepareRequest(); !ending || *ending)
        return ending;
    const Result<ModelAnswer> answer = m_caller.ask(settings(), {.countedTokens = m_journal.state().contextTokens()});
    SADNA_TRY(answer);
    if (!answer->reply)
        return answer->failure.error.kind == ErrorKind::ContextOverflow ? recoverFromOverflow() : answer->failure;
    ++m_turns;
    return followUp(*answer);
}

TurnLoop::Ending TurnLoop::prepareRequest()
{
    const std::optional<QString> focus = isSubagent() ? std::nullopt : m_run.control.takeCompactionRequest();
    if (Ending ending = focus || m_compactor.isDue() ? compact(focus.value_or(QString()), false) : Ending();
        !ending || *ending)
        return ending;
    const ConversationState &state = m_journal.state();
    const Policy &policy = *m_gatekeeper.policy();
    QList<Payload> notes = situationNotes(state, policy, m_gatekeeper.situation()) + m_tools.news(state);
    if (!std::exchange(m_isBriefed, true)) {
        notes += projectNotes(state, policy);
        if (m_tools.has(u"Skill"_s))
            notes += skillNews(state, policy);
        if (m_tools.has(subagentToolName))
            notes += subagentNews(state, policy);
    }
    if (!isSubagent())
        notes += outputNotes(state, m_run.options.outputSchema);
    SADNA_TRY(m_journal.append(notes));
    if (!isSubagent())
        SADNA_TRY(m_run.conversation.queue.deliverSteering(std::bind_front(&TurnLoop::steer, this)));
    return std::nullopt;
}

Result<> TurnLoop::steer(const QList<Prompt> &prompts)
{
    QList<Payload> events;
    for (const Prompt &prompt : prompts) {
        const Result<Prompt> expanded = expandPrompt(m_run, *m_gatekeeper.policy(), prompt);
        if (!expanded) // a mistyped command is no reason to end the run
            events.append(Notice{expanded.error().message});
        events.append(expanded.value_or(prompt));
    }
    return m_journal.append(events);
}

TurnLoop::Ending TurnLoop::compact(const QString &focus, bool hasOverflowed)
{
    Ending ending = m_compactor.compact(settings(), focus, hasOverflowed);
    if (!ending || *ending)
        return ending;
    m_isPaused = m_isBriefed = false;
    return std::nullopt;
}

TurnLoop::Ending TurnLoop::recoverFromOverflow()
{
    if (m_journal.history().turns().size() > 1 && ++m_overflows <= mostOverflowsInARow)
        return compact({}, true);
    return RunEnded{Outcome::Failed,
                    {Tr::tr("The request does not fit the context of %1, and a summary would not make it fit. Send a "
                            "shorter message, switch off some tools, or choose a model with a larger context.")
                         .arg(m_caller.model().name),
                     ErrorKind::ContextOverflow}};
}

TurnLoop::Ending TurnLoop::followUp(const ModelAnswer &answer)
{
    const Reply &reply = *answer.reply;
    const bool hasCalls = std::ranges::count(reply.blocks, BlockKind::ToolUse, &Block::kind) > 0;
    m_isPaused = reply.stopReason == StopReason::PauseTurn && !hasCalls;
    switch (reply.stopReason) {
    case StopReason::MaxTokens:
    case StopReason::SchemaFailed:
        return afterCutOff(answer);
    case StopReason::ContextWindowExceeded:
        return recoverFromOverflow();
    case StopReason::Refusal:
        return RunEnded{Outcome::Refused,
                        {Tr::tr("The model declined (%1). Reword the request, or choose another model.")
                             .arg(reply.stopDetail.isEmpty() ? Tr::tr("no reason given") : reply.stopDetail)}};
    case StopReason::Interrupted:
        return std::nullopt;
    case StopReason::EndTurn:
    case StopReason::ToolUse:
    case StopReason::PauseTurn:
        break;
    }
    m_cutOffs = m_overflows = 0;
    if (!hasCalls)
        return m_isPaused ? Ending() : complete(reply);
    SADNA_TRY(m_calls.runOpenCalls(reply.blocks));
    if (!isSubagent() && m_run.conversation.queue.hasSteering())
        m_failures = {};
    else if (const std::optional<Error> stuck =
                 m_failures.note(m_journal.state(), reply.blocks, settings().maxFailures))
        return RunEnded{Outcome::Stuck, *stuck};
    return std::nullopt;
}

TurnLoop::Ending TurnLoop::afterCutOff(const ModelAnswer &answer)
{
    const bool mayTryAgain = ++m_cutOffs <= mostCutOffsInARow;
    if (answer.lostCalls)
        SADNA_TRY(tell(u"cut-off"_s, u"Your reply was cut off, so none of its tool calls ran. If it was long, do the "
                                     "work in smaller steps."_s));
    if (answer.failure.outcome == Outcome::OverBudget)
        return answer.failure;
    if (answer.reply->stopReason == StopReason::SchemaFailed)
        return mayTryAgain
                   ? Ending()
                   : RunEnded{Outcome::Failed, {Tr::tr("The model's replies kept failing the API's schema check.")}};
    if (answer.lostCalls && mayTryAgain)
        return std::nullopt;
    return RunEnded{Outcome::Truncated,
                    {Tr::tr("The reply was cut off at the limit of %1 tokens. Continue, or raise the limit.")
                         .arg(maxTokensFor(m_caller.model(), settings()))}};
}

TurnLoop::Ending TurnLoop::complete(const Reply &reply)
{
    if (!isSubagent() && m_run.conversation.queue.hasSteering())
        return tell(u"steering"_s, u"The user wrote while you were replying."_s);
    if (!m_schema)
        return RunEnded{Outcome::Completed};
    const Result<QString> output = m_schema->match(replyText(reply));
    if (output)
        return RunEnded{.output = *output};
    if (++m_mismatches > mostSchemaRetries)
        return RunEnded{Outcome::InvalidOutput,
                        {Tr::tr("None of %1 answers matched the output schema. Of the last: %2")
                             .arg(QString::number(m_mismatches), output.error().message)}};
    return tell(u"mismatch"_s, u"Your reply does not match the schema. Reply again, with the JSON alone.\n"_s +
                                   output.error().message);
}

TurnLoop::Ending TurnLoop::tell(const QString &topic, const QString &text)
{
    SADNA_TRY(m_journal.append({Note{topic, text}}));
    return std::nullopt;
}

} // namespace sadna
