#include "agentlib/loop/AgentLoop.h"

#include "agentlib/loop/Briefing.h"
#include "agentlib/loop/PromptExpansion.h"
#include "agentlib/loop/RunTools.h"
#include "agentlib/loop/SubagentTool.h"
#include "agentlib/loop/TurnLoop.h"
#include "agentlib/mcp/ServerPool.h"
#include "agentlib/workspace/LateChanges.h"

namespace sadna {
namespace {

bool isEmpty(const Prompt &prompt)
{
    return prompt.text.isEmpty() && prompt.images.isEmpty();
}

Result<std::optional<OutputSchema>> outputSchemaOf(const RunOptions &options)
{
    if (!options.outputSchema)
        return std::nullopt;
    return OutputSchema::create(*options.outputSchema);
}

QList<Payload> openingEvents(const Run &run, const Journal &journal, const Gatekeeper &gatekeeper, const Toolbox &tools,
                             const ModelAccess &access)
{
    const Policy &policy = *gatekeeper.policy();
    QList<Payload> events;
    if (journal.state().start().system.isEmpty())
        events.append(ConversationStarted{run.conversation.project, systemPrompt(policy, run.options.systemPrompt),
                                          tools.definitions(run.cancellation())});

    events.append(
        RunStarted{access.model.id, gatekeeper.situation().mode, access.connectionName, !policy.settings().sandbox});
    if (!access.warning.isEmpty())
        events.append(Notice{access.warning});
    return events;
}

// In a large project the first command waits for a look at every file. That fits in the wait for the model.
void prepareForCommands(Conversation &conversation, const std::shared_ptr<const Policy> &policy)
{
    if (!conversation.changes.hasSnapshots())
        return;
    conversation.changes.prepare(policy);
    if (policy->settings().sandbox)
        conversation.sandbox->prepare(policy);
}

// Whatever can be checked is checked before anything is logged.
Result<> runOnce(Run &run, Journal &journal, const RunRequest &request)
{
    Gatekeeper gatekeeper(run.conversation, run.options.settings, journal, run.control, run.isAttended);
    SADNA_TRY(gatekeeper.refresh());
    const ProjectSettings settings = gatekeeper.policy()->settings();
    if (settings.timeoutSeconds > 0)
        run.control.cancellation().setDeadline(QDeadlineTimer(settings.timeoutSeconds * 1000, Qt::PreciseTimer));
    const Result<ModelChoice> model = chooseModel(run.options, settings, journal.state(), run.cancellation());
    SADNA_TRY(model);
    run.model = *model;
    for (const QString &secret : model->access.secrets)
        journal.redactor().addSecret(secret);
    journal.redactor().addEnvironment();
    const Result<Caps> caps = Caps::load(settings);
    SADNA_TRY(caps);
    SADNA_TRY(caps->bind(model->access.model));
    const Result<std::optional<OutputSchema>> schema = outputSchemaOf(run.options);
    SADNA_TRY(schema);
    run.conversation.servers = mcp::ServerPool::of(run.conversation.project, run.options.mcpServers);
    Result<Toolbox> tools = runTools(run, makeSubagentTool(run, journal), settings);
    SADNA_TRY(tools);
    if (request.onlyChecks)
        return {};

    const Result<Prompt> prompt =
        request.onlyCompacts ? Prompt() : expandPrompt(run, *gatekeeper.policy(), request.prompt);
    SADNA_TRY(prompt);

    QList<Payload> events = openingEvents(run, journal, gatekeeper, *tools, model->access);
    if (!isEmpty(*prompt))
        events.append(*prompt);
    else if (!request.onlyCompacts && TurnLoop::isModelsTurnLast(journal.history()))
        events.append(Note{u"continue"_s, u"Continue from where you stopped."_s});

    SADNA_TRY(journal.append(events));

    if (tools->has(u"Bash"_s) && !request.onlyCompacts)
        prepareForCommands(run.conversation, gatekeeper.policy());
    TurnLoop loop(run, journal, gatekeeper, *tools, *model);
    const Result<RunEnded> end = request.onlyCompacts ? loop.compactOnly(request.prompt.text) : loop.takeTurns(*schema);
    SADNA_TRY(end);
    return journal.append({*end});
}

} // namespace

Result<> runAgent(Conversation &conversation, RunRequest request, RunControl &control, const RunObserver &observer)
{
    if (request.prompt.text.trimmed().isEmpty())
        request.prompt.text.clear();
    if (request.prompt.text.size() > longestPrompt)
        return fail(Tr::tr("The prompt has more than %L1 characters. Save it as a file and name that instead.")
                        .arg(longestPrompt),
                    ErrorKind::Usage);
    const Result<std::unique_ptr<Store>> store = Store::open();
    SADNA_TRY(store);
    const qsizetype knownEvents = request.known.lastSeq();
    const auto writer = ConversationWriter::open(**store, conversation.id, std::move(request.known));
    SADNA_TRY(writer);
    if (hasJustCrashed((*writer)->state()))
        std::ignore = logLateChanges(**writer, conversation.id); // an undo tries again, and says what fails
    const ConversationState &state = (*writer)->state();
    if (state.lastSeq() > knownEvents)
        observer.onEvents(state.events().sliced(knownEvents));
    else if (state.lastSeq() == 0 && request.onlyCompacts)
        return fail(Tr::tr("There is nothing to compact yet."), ErrorKind::Usage);
    else if (state.lastSeq() == 0 && isEmpty(request.prompt) && !request.onlyChecks)
        return fail(Tr::tr("The prompt is empty."), ErrorKind::Usage);
    Run run{conversation, request.options, control, observer.isAttended, Budget(state)};
    Journal journal(**writer, observer, std::exchange(conversation.lastRun, {}));
    const Result<> result = runOnce(run, journal, request);
    conversation.lastRun = journal.memory();
    return result;
}

} // namespace sadna
