#include "agentlib/AgentRun.h"

#include "agentlib/core/Redactor.h"
#include "agentlib/loop/AgentLoop.h"
#include "agentlib/loop/OutputSchema.h"
#include "agentlib/policy/ResolvePath.h"
#include "agentlib/store/ConversationWriter.h"

#include <QDateTime>
#include <QFileInfo>

namespace sadna {
namespace {

Result<> setLimit(const char *name, qint64 value, std::optional<qint64> &limit)
{
    constexpr qint64 most = std::numeric_limits<int>::max();
    if (value < 0 || value > most)
        return fail(Tr::tr("%1 must be from 0 to %L2.").arg(QLatin1StringView(name)).arg(most), ErrorKind::Usage);
    if (value > 0)
        limit = value;
    return {};
}

Result<SettingsOverrides> overridesOf(const AgentOptions &options, const QString &project)
{
    SettingsOverrides settings{.provider = options.provider,
                               .model = options.model,
                               .fallbackModel = options.fallbackModel,
                               .effort = options.effort,
                               .mode = options.permissionMode,
                               .disallowedTools = options.disallowedTools,
                               .allowRules = options.allowRules,
                               .denyRules = options.denyRules,
                               .allowedDomains = options.allowedDomains,
                               .noSandbox = !options.sandbox,
                               .extraInstructions = options.appendSystemPrompt};
    SADNA_TRY(setLimit("maxTurns", options.maxTurns, settings.maxTurns));
    SADNA_TRY(setLimit("maxTokens", options.maxTokens, settings.maxTokens));
    SADNA_TRY(setLimit("timeout", options.timeout.count(), settings.timeoutSeconds));
    if (options.maxBudgetUsd != 0) {
        settings.runBudget = Money::fromBudget(options.maxBudgetUsd);
        if (!settings.runBudget)
            return fail(Tr::tr("maxBudgetUsd must be from 0 to a million."), ErrorKind::Usage);
    }
    if (!options.allowedTools.contains(u"*"_s)) {
        settings.tools = options.allowedTools;
        for (const CustomTool &tool : options.customTools)
            settings.tools->append(tool.name);
    }
    for (const QString &given : options.allowedPaths) {
        settings.allowedPaths.append(absolutePath(given, project));
        if (!QFileInfo::exists(settings.allowedPaths.last()))
            return fail(Tr::tr("The allowed path %1 does not exist.").arg(settings.allowedPaths.last()),
                        ErrorKind::Usage);
    }
    return settings;
}

} // namespace

AgentRun::AgentRun(std::shared_ptr<const AgentOptions> options, const Listener &listener)
    : m_options(std::move(options)), m_listener(listener),
      m_control(listener.control ? listener.control : std::make_shared<RunControl>())
{
}

AgentResult AgentRun::start(const QString &prompt, const Messages &earlier)
{
    return run(prompt, [&]() -> Result<> {
        SADNA_TRY(chooseProject());
        m_id = newConversationId();
        return earlier.isEmpty() ? Result<>() : takeMessages(earlier);
    });
}

AgentResult AgentRun::resume(const QString &conversationId, const QString &prompt)
{
    return run(prompt, [&] { return takeStored(conversationId); });
}

Result<> AgentRun::check()
{
    SADNA_TRY(chooseProject());
    const Result<RunOptions> options = runOptions();
    SADNA_TRY(options);
    Conversation conversation(newConversationId(), m_project);
    return runAgent(conversation, {.options = *options, .onlyChecks = true}, *m_control, {});
}

AgentResult AgentRun::run(const QString &prompt, const std::function<Result<>()> &findConversation)
{
    if (!QCoreApplication::instance())
        return sumUp(fail(Tr::tr("Create a QCoreApplication before running an agent."), ErrorKind::Usage));
    CircuitBreaker *breaker = m_options->circuitBreaker.get();
    if (breaker && !breaker->allow())
        return std::unexpected(
            AgentError{AgentError::Kind::CircuitOpen,
                       Tr::tr("The last runs failed, so the circuit breaker lets none start until %1.")
                           .arg(QDateTime::fromMSecsSinceEpoch(breaker->pauseEndsMs()).toString(Qt::ISODate))});

    RunObserver observer{.onEvents = [this](const QList<Event> &events) { takeEvents(events); },
                         .isAttended = m_listener.answersQuestions || m_options->onPermission};
    observer.onDelta = [this](const Delta &delta) {
        if (delta.text.isEmpty()) // it only announces a block
            return;
        if (delta.kind == BlockKind::Text && m_listener.onText)
            m_listener.onText(delta.text);
        else if (delta.kind == BlockKind::Thinking && m_listener.onThinking)
            m_listener.onThinking(delta.text);
    };
    AgentResult result = sumUp([&]() -> Result<> {
        SADNA_TRY(findConversation());
        const Result<RunOptions> options = runOptions();
        SADNA_TRY(options);
        Conversation conversation(m_id, m_project);
        return runAgent(conversation, {.prompt = {prompt}, .options = *options, .known = m_state}, *m_control,
                        observer);
    }());
    if (breaker && result)
        breaker->recordSuccess();
    else if (breaker && result.error().kind != AgentError::Kind::Stopped)
        breaker->recordFailure();
    return result;
}

Result<RunOptions> AgentRun::runOptions() const
{
    const AgentOptions &given = *m_options;
    const Result<SettingsOverrides> settings = overridesOf(given, m_project);
    SADNA_TRY(settings);
    RunOptions options;
    options.settings = *settings;
    options.connection.baseUrl = given.baseUrl;
    options.connection.apiKey = given.apiKey;
    options.retry = given.retry;
    options.provider = given.customProvider;
    options.outputSchema = given.outputSchema;
    options.systemPrompt = given.systemPrompt;
    options.mcpServers = given.mcpServers;
    for (const CustomTool &custom : given.customTools) {
        const Result<std::shared_ptr<Tool>> tool = makeTool(custom);
        SADNA_TRY(tool);
        options.customTools.append(*tool);
    }
    if (given.beforeToolCall)
        options.beforeCall = [&given](const Step &call) { return given.beforeToolCall(ToolCallRecord::of(call)); };

    return options;
}

Result<> AgentRun::chooseProject()
{
    const QString &given = m_options->workingDirectory;
    const QFileInfo folder(given.isEmpty() ? u"."_s : given);
    if (!folder.isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(given), ErrorKind::Usage);
    m_project = folder.canonicalFilePath();
    return {};
}

Result<> AgentRun::takeStored(const QString &id)
{
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<ConversationInfo> info = (*store)->conversation(id);
    SADNA_TRY(info);
    if (!m_options->workingDirectory.isEmpty()) {
        SADNA_TRY(chooseProject());
        if (m_project != info->project)
            return fail(Tr::tr("That conversation belongs to %1, not to %2.").arg(info->project, m_project),
                        ErrorKind::Usage);
    }
    m_id = info->id;
    m_project = info->project;
    m_expectsHistory = info->lastSeq > 0;
    return {};
}

Result<> AgentRun::takeMessages(const Messages &earlier)
{
    const auto store = Store::open();
    SADNA_TRY(store);
    if (Messages::Origin *origin = earlier.m_origin.get();
        origin && origin->agent.lock() == m_options && !origin->isTaken.exchange(true)) {
        const Result<ConversationInfo> info = (*store)->conversation(origin->conversationId);
        if (info && info->project == m_project && info->lastSeq == origin->state.lastSeq()) {
            m_id = info->id;
            m_state = origin->state;

            return {};
        }
    }
    Result<QList<Event>> history = earlier.toHistory();
    SADNA_TRY(history);
    if (history->isEmpty())
        return {};
    // No system prompt and no tools: the run supplies this agent's.
    history->prepend(Event{.timeMs = history->first().timeMs, .payload = ConversationStarted{.project = m_project}});
    Redactor redactor;
    redactor.addEnvironment();
    redactor.addSecret(m_options->apiKey);
    for (Event &event : *history)
        redactor.redact(event.payload);
    const auto writer = ConversationWriter::open(**store, m_id);
    SADNA_TRY(writer);
    SADNA_TRY((*writer)->appendHistory(*history));
    m_state = (*writer)->state();

    return {};
}

void AgentRun::takeEvents(const QList<Event> &events)
{
    const bool isHistory = std::exchange(m_expectsHistory, false);
    for (const Event &event : events) {
        m_state.apply(event);
        if (isHistory)
            continue;
        m_summary.apply(event, m_state);
        tell(event);
    }
    if (!m_listener.keepsTranscript)
        m_state.forgetCompacted();
}

void AgentRun::tell(const Event &event)
{
    if (m_listener.onEvent)
        m_listener.onEvent(m_id, event, m_state);
    if (const auto *finished = event.as<ToolFinished>()) {
        for (const auto *callback : {&m_options->afterToolCall, &m_listener.onToolCall}) {
            if (*callback)
                (*callback)(ToolCallRecord::of(*m_state.call(finished->callId)));
        }
    }
    if (!m_listener.answersQuestions)
        answer(event);
}

void AgentRun::answer(const Event &event)
{
    if (const auto *asked = event.as<PermissionAsked>()) {
        const PermissionRequest request{ToolCallRecord::of(*m_state.call(asked->callId)), asked->access, asked->reason,
                                        asked->preview};
        m_control->answer(event.seq, m_options->onPermission ? m_options->onPermission(request) : PermissionAnswer());
    } else if (event.as<QuestionAsked>()) {
        m_control->answerQuestion(event.seq, {});
    }
}

AgentResult AgentRun::sumUp(const Result<> &ran)
{
    const RunSummary &summary = m_summary;
    Spending spending = summary.spending;
    for (const qsizetype index : m_state.openSteps()) { // left open by a store that failed
        if (m_state.steps()[index].kind == Step::Kind::Request)
            spending += Charge();
    }

    RunResult result{.text = summary.text,
                     .output = parseJsonValue(summary.end.output.toUtf8()).value_or(QJsonValue()),
                     .outputJson = summary.end.output,
                     .usage = spending.usage,
                     .cost = spending.cost(),
                     .outcome = ran ? summary.end.outcome : Outcome::Failed,
                     .stopReason = summary.stopReason,
                     .turns = summary.turns,
                     .durationMs = summary.durationMs,
                     .modelMs = summary.modelMs};
    if (m_state.lastSeq() > 0)
        result.conversationId = m_id;
    if (m_state.lastSeq() > 0 && m_listener.keepsTranscript) {
        for (const Step &step : m_state.steps()) {
            if (summary.startSeq > 0 && step.firstSeq > summary.startSeq && step.kind == Step::Kind::Call)
                result.toolCalls.append(ToolCallRecord::of(step));
        }

        result.messages.m_origin = std::make_shared<Messages::Origin>(m_id, std::move(m_state), m_options);
    }
    if (result.outcome == Outcome::Completed)
        return result;
    return std::unexpected(AgentError::of(ran ? summary.end.error : ran.error(), std::move(result)));
}

} // namespace sadna
