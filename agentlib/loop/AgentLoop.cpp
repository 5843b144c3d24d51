#include "agentlib/loop/AgentLoop.h"

#include "agentlib/loop/Briefing.h"
#include "agentlib/loop/CallRunner.h"
#include "agentlib/loop/ModelCaller.h"
#include "agentlib/loop/RunSetup.h"

namespace sadna {
namespace {

constexpr int mostCutOffsInARow = 2;

class AgentLoop
{
public:
    AgentLoop(Conversation &conversation, const RunOptions &options, ConversationWriter &writer, RunControl &control,
              const RunObserver &observer)
        : m_conversation(conversation), m_options(options), m_control(control), m_cancellation(control.cancellation()),
          m_observer(observer), m_journal(writer, observer),
          m_gatekeeper(conversation.project, options.settings, m_journal, control, observer.isAttended)
    {
    }

    Result<> run(const QString &prompt)
    {
        SADNA_TRY(m_gatekeeper.refresh());
        Result<RunSetup> setup =
            setUpRun(m_conversation, m_options, settings(), m_journal.state(), m_journal.redactor(), m_cancellation);
        SADNA_TRY(setup);
        m_setup = std::move(*setup);
        SADNA_TRY(begin(prompt));
        const Result<RunEnded> ended = takeTurns();
        const RunEnded end = ended ? *ended : RunEnded{Outcome::Failed, ended.error()};
        if (!ended && end.error.kind == ErrorKind::Storage)
            return fail(end.error); // the next writer closes what is open
        return m_journal.append(interruptOpenCalls(m_journal.state()) << end);
    }

private:
    const ProjectSettings &settings() const { return m_gatekeeper.policy()->settings(); }

    Result<> begin(const QString &prompt)
    {
        const Policy &policy = *m_gatekeeper.policy();
        QList<Payload> events;
        if (m_journal.state().start().system.isEmpty()) {
            events.append(ConversationStarted{m_conversation.project, systemPrompt(policy),
                                              m_setup.tools.definitions(m_cancellation)});
        } else {
            events = projectNotes(m_journal.state(), policy);
        }
        events.append(
            RunStarted{m_setup.access.model.id, m_gatekeeper.situation().mode, m_setup.access.connectionName});
        if (!m_setup.access.warning.isEmpty())
            events.append(Notice{m_setup.access.warning});
        if (!prompt.isEmpty())
            events.append(Prompt{prompt});
        else if (isModelsTurnLast())
            events.append(Note{u"continue"_s, u"Continue from where you stopped."_s});
        if (settings().timeoutSeconds > 0)
            m_cancellation.setDeadline(QDeadlineTimer(settings().timeoutSeconds * 1000, Qt::PreciseTimer));
        return m_journal.append(events);
    }

    bool isModelsTurnLast() const
    {
        const QList<Turn> &turns = m_journal.history().turns();
        return !turns.isEmpty() && turns.last().role == Turn::Role::Assistant;
    }

    Result<RunEnded> takeTurns()
    {
        ModelCaller model(*m_setup.provider, m_options.retry, m_journal, m_cancellation, m_observer);
        CallRunner calls(m_setup.tools, m_journal, m_gatekeeper, m_control, m_observer);
        for (qint64 turn = 0; !m_cancellation.shouldStop(); ++turn) {
            if (settings().maxTurns > 0 && turn >= settings().maxTurns)
                return RunEnded{Outcome::MaxTurns,
                                {Tr::tr("The run reached its limit of %n turn(s).", nullptr, int(turn))}};
            // A paused turn must be sent back with nothing after it.
            if (!isModelsTurnLast())
                SADNA_TRY(m_journal.append(
                    situationNotes(m_journal.state(), *m_gatekeeper.policy(), m_gatekeeper.situation()) +
                    m_setup.tools.news(m_journal.state())));
            const Result<ModelAnswer> answer = model.ask({.history = m_journal.history(),
                                                          .model = m_setup.access.model,
                                                          .maxTokens = maxTokensFor(m_setup.access.model, settings()),
                                                          .effort = m_setup.effort,
                                                          .stallTimeoutMs = m_options.retry.stallTimeoutMs});
            SADNA_TRY(answer);
            if (!answer->reply && !m_cancellation.shouldStop())
                return RunEnded{Outcome::Failed, answer->failure};
            if (!answer->reply)
                break;
            if (const std::optional<RunEnded> end = endAfter(*answer))
                return *end;
            if (answer->lostCalls)
                SADNA_TRY(m_journal.append(
                    {Note{u"cut-off"_s, u"Your reply was cut off, so none of its tool calls ran. If it "
                                        "was long, do the work in smaller steps."_s}}));
            SADNA_TRY(calls.runOpenCalls(answer->reply->blocks));
        }
        if (m_cancellation.wasCancelled())
            return RunEnded{Outcome::Stopped, {Tr::tr("Stopped.")}};
        return RunEnded{Outcome::TimedOut,
                        {Tr::tr("The run reached its time limit of %1 s.").arg(settings().timeoutSeconds)}};
    }

    // Empty if the run goes on.
    std::optional<RunEnded> endAfter(const ModelAnswer &answer)
    {
        const Reply &reply = *answer.reply;
        const bool wasCutOff =
            reply.stopReason == StopReason::MaxTokens || reply.stopReason == StopReason::SchemaFailed;
        m_cutOffs = wasCutOff ? m_cutOffs + 1 : 0;
        const bool mayTryAgain = m_cutOffs <= mostCutOffsInARow;
        switch (reply.stopReason) {
        case StopReason::EndTurn:
        case StopReason::ToolUse:
            if (std::ranges::count(reply.blocks, BlockKind::ToolUse, &Block::kind) == 0)
                return RunEnded{Outcome::Completed};
            break;
        case StopReason::MaxTokens:
            if (!answer.lostCalls || !mayTryAgain)
                return RunEnded{Outcome::Truncated,
                                {Tr::tr("The reply was cut off at the limit of %1 tokens. Continue, or raise "
                                        "the limit.")
                                     .arg(maxTokensFor(m_setup.access.model, settings()))}};
            break;
        case StopReason::SchemaFailed:
            if (!mayTryAgain)
                return RunEnded{Outcome::Failed, {Tr::tr("The model's replies kept failing the API's schema check.")}};
            break;
        case StopReason::ContextWindowExceeded:
            return RunEnded{Outcome::Truncated,
                            {Tr::tr("The model's context is full. Choose a model with a larger one, or start "
                                    "a new conversation."),
                             ErrorKind::ContextOverflow}};
        case StopReason::Refusal:
            return RunEnded{Outcome::Refused,
                            {Tr::tr("The model declined (%1). Reword the request, or choose another model.")
                                 .arg(reply.stopDetail.isEmpty() ? Tr::tr("no reason given") : reply.stopDetail)}};
        case StopReason::PauseTurn:
        case StopReason::Interrupted:
            break;
        }
        return std::nullopt;
    }

    Conversation &m_conversation;
    const RunOptions &m_options;
    RunControl &m_control;
    Cancellation &m_cancellation;
    const RunObserver &m_observer;
    Journal m_journal;
    Gatekeeper m_gatekeeper;
    RunSetup m_setup;
    int m_cutOffs = 0;
};

} // namespace

Result<> runAgent(Conversation &conversation, RunRequest request, RunControl &control, const RunObserver &observer)
{
    const QString prompt = request.prompt.trimmed().isEmpty() ? QString() : request.prompt;
    if (prompt.size() > longestPrompt)
        return fail(Tr::tr("The prompt has more than %L1 characters. Save it as a file and name that instead.")
                        .arg(longestPrompt),
                    ErrorKind::Usage);
    const Result<std::unique_ptr<Store>> store = Store::open();
    SADNA_TRY(store);
    const qsizetype knownEvents = request.known.events().size();
    const auto writer = ConversationWriter::open(**store, conversation.id, std::move(request.known));
    SADNA_TRY(writer);
    const QList<Event> &events = (*writer)->state().events();
    if (events.size() > knownEvents)
        observer.onEvents(events.sliced(knownEvents));
    else if (events.isEmpty() && prompt.isEmpty())
        return fail(Tr::tr("The prompt is empty."), ErrorKind::Usage);
    return AgentLoop(conversation, request.options, **writer, control, observer).run(prompt);
}

} // namespace sadna
