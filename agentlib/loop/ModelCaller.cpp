#include "agentlib/loop/ModelCaller.h"

#include "agentlib/core/Text.h"
#include "agentlib/loop/ContextSize.h"
#include "agentlib/loop/Estimate.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QUuid>

namespace sadna {
namespace {

constexpr qint64 attemptsBeforeFallback = 2;
constexpr qint64 mostTokensPerSearch = 40'000;

Charge chargeFor(const Attempt &attempt, const ModelInfo &model)
{
    if (!attempt.usage)
        return model.isFree() ? Charge{.cost = Money()} : Charge();
    if (*attempt.usage == Usage() && attempt.failure)
        return {.cost = Money()};
    Charge charge = model.charge(*attempt.usage);
    if (attempt.billed)
        charge.cost = attempt.billed;
    charge.partial = !attempt.usageIsFinal;
    return charge;
}

} // namespace

ModelCaller::ModelCaller(Run &run, Journal &journal, ModelChoice choice)
    : m_run(run), m_journal(journal), m_choice(std::move(choice)), m_provider(m_choice.access.newProvider())
{
}

Result<ModelAnswer> ModelCaller::ask(const ProjectSettings &settings, const AskOptions &options)
{
    for (qint64 number = 1; !m_run.cancellation().shouldStop();) {
        Result<Allowance> allowed = allowance(settings, options);
        SADNA_TRY(allowed);
        if (allowed->mustWait)
            break;
        if (allowed->maxTokens == 0)
            return ModelAnswer{.failure = {Outcome::OverBudget, allowed->shortage}};
        SADNA_TRY(m_journal.append({RequestStarted{model().id, m_provider->protocol()}}));
        qint64 thinkingMs = 0;
        Attempt attempt = send({.history = m_journal.history(),
                                .model = model(),
                                .maxTokens = allowed->maxTokens,
                                .effort = m_choice.effort,
                                .stallTimeoutMs = m_run.options.retry.stallTimeoutMs,
                                .webSearch = options.webSearch,
                                .encoded = &m_journal.encodedTurns()},
                               thinkingMs);
        Charge charge = chargeFor(attempt, model());
        const Result<> isCountable = allowed->heldInRun && (!charge.cost || charge.partial)
                                         ? assumeUnreported(attempt, charge, options)
                                         : Result<>();
        if (!isCountable) {
            SADNA_TRY(logReply({std::move(attempt.blocks), attempt.stopReason, {}, charge, thinkingMs}, false, {}));
            return ModelAnswer{.failure = {Outcome::OverBudget, isCountable.error()}};
        }
        if (!attempt.failure)
            return logReply({std::move(attempt.blocks), attempt.stopReason, attempt.stopDetail, charge, thinkingMs},
                            options.runsCalls, allowed->shortage);
        const Result<bool> goesOn = recover(*attempt.failure, charge, number, settings);
        SADNA_TRY(goesOn);
        if (!*goesOn)
            return ModelAnswer{.failure = {Outcome::Failed, attempt.failure->error}};
    }
    return ModelAnswer();
}

// Some servers refuse a request whose reply could overflow the context.
qint64 ModelCaller::wantedTokens(const ProjectSettings &settings, const AskOptions &options) const
{
    qint64 wanted = maxTokensFor(model(), settings);
    if (options.longestReply > 0)
        wanted = qMin(wanted, options.longestReply);
    if (const qint64 context = model().contextTokens; context > 0) {
        const qint64 room = context - promptTokens(m_journal.history(), options.countedTokens) * 11 / 10;
        wanted = qMin(wanted, qMax(room, context / 16));
    }
    return wanted;
}

// It is still told to wait only if the run has been stopped.
Result<Allowance> ModelCaller::allowance(const ProjectSettings &settings, const AskOptions &options)
{
    const Result<Caps> caps = Caps::load(settings);
    SADNA_TRY(caps);
    const Result<bool> binds = caps->bind(model());
    SADNA_TRY(binds);
    if (!*binds)
        return Allowance{.maxTokens = wantedTokens(settings, options)};

    // Another model's count says little: tokenisers differ.
    const Step *last = lastAnsweredRequest(m_journal.state());
    const qint64 counted = last && last->model != model().id ? 0 : options.countedTokens;
    Usage most{.input = promptTokens(m_journal.history(), counted, Guess::Highest),
               .output = wantedTokens(settings, options)};
    if (model().contextTokens > 0)
        most.input = qMin(most.input, model().contextTokens);
    if (options.webSearch) {
        most.webSearches = options.webSearch->mostSearches;
        most.input += most.webSearches * (most.input + mostTokensPerSearch);
    }
    while (true) {
        Result<Allowance> allowed;
        m_journal.onRunThread(
            [&](ConversationWriter &writer) { allowed = m_run.budget.allow(*caps, model(), most, writer); });
        if (!allowed || !allowed->mustWait || !pause(20))
            return allowed;
    }
}

// A stream that broke off has been billed for more than its counts say. A server that never counts can keep no budget.
Result<> ModelCaller::assumeUnreported(const Attempt &attempt, Charge &charge, const AskOptions &options) const
{
    if (!attempt.failure && !attempt.usage && attempt.stopReason != StopReason::Interrupted)
        return fail(Tr::tr("The server does not say how many tokens it used, so a dollar budget cannot be kept. Remove "
                           "the budget to go on."));
    Usage unreported;
    if (charge.usage.prompt() == 0)
        unreported.input = promptTokens(m_journal.history(), options.countedTokens, Guess::Highest);
    for (const Block &block : attempt.blocks)
        unreported.output += textTokens(block.text, Guess::Highest);
    charge.unreported = model().charge(unreported).cost.value_or(Money());

    return {};
}

// Logs a failed attempt, and prepares for the next. False if there is none.
Result<bool> ModelCaller::recover(const AttemptFailure &failure, const Charge &charge, qint64 &attempt,
                                  const ProjectSettings &settings)
{
    RequestFailed failed{failure.error, charge, 0, attempt++};
    if (failure.blamesHistory && m_journal.history().hasDroppableItems()) {
        SADNA_TRY(m_journal.append({failed, ItemsDropped{failure.error.message},
                                    Notice{Tr::tr("The API refused something from earlier in the conversation. Sadna "
                                                  "carries on without the earlier thinking and images.")}}));
        return true;
    }
    const std::optional<qint64> delay = retryDelay(failure, failed.attempt);
    if (const auto other = fallback(failure, !delay || failed.attempt >= attemptsBeforeFallback, settings)) {
        SADNA_TRY(m_journal.append({failed, Notice{Tr::tr("%1 is unavailable. The run goes on with the fallback, %2.")
                                                       .arg(model().name, other->access.model.name)}}));
        m_choice = *other;
        if (m_journal.line().isEmpty())
            m_run.model = m_choice;
        m_provider = m_choice.access.newProvider();
        attempt = 1;
        return true;
    }
    failed.retryInMs = delay;
    SADNA_TRY(m_journal.append({failed}));
    if (delay)
        pause(*delay);
    return delay.has_value();
}

std::optional<ModelChoice> ModelCaller::fallback(const AttemptFailure &failure, bool isLastStraw,
                                                 const ProjectSettings &settings)
{
    const ErrorKind kind = failure.error.kind;
    if (!isLastStraw || (kind != ErrorKind::Overloaded && kind != ErrorKind::UnknownModel) ||
        settings.fallbackModel.isEmpty() || settings.fallbackModel == model().id)
        return std::nullopt;
    const Result<ModelChoice> other =
        chooseOtherModel(m_choice, settings.fallbackModel, m_run.options, m_run.cancellation());
    return other && other->access.model.id != model().id ? std::optional(*other) : std::nullopt;
}

bool ModelCaller::pause(qint64 ms) const
{
    return m_run.cancellation().waitUntil([] { return false; }, QDeadlineTimer(ms, Qt::PreciseTimer)) !=
           Cancellation::Wait::Stopped;
}

Attempt ModelCaller::send(const ModelRequest &request, qint64 &thinkingMs)
{
    QElapsedTimer sinceLastDelta;
    sinceLastDelta.start();
    bool wasThinking = false;
    Attempt attempt = m_provider->send(
        request,
        [&](const Delta &delta) {
            const qint64 elapsed = sinceLastDelta.restart();
            const bool isThinking = delta.kind == BlockKind::Thinking;
            thinkingMs += std::exchange(wasThinking, isThinking) || isThinking ? elapsed : 0;
            m_journal.showDelta(delta);
        },
        m_run.cancellation());
    thinkingMs += wasThinking ? sinceLastDelta.elapsed() : 0;
    return attempt;
}

Result<ModelAnswer> ModelCaller::logReply(Reply reply, bool runsCalls, const Error &shortage)
{
    // Whatever else ended the reply may have cut its plan short, so even its complete calls are not run.
    const bool isWhole = reply.stopReason == StopReason::EndTurn || reply.stopReason == StopReason::ToolUse ||
                         reply.stopReason == StopReason::PauseTurn;
    const qsizetype lost = reply.blocks.removeIf(
        [&](const Block &block) { return !(isWhole && runsCalls) && block.kind == BlockKind::ToolUse; });
    mendCalls(reply.blocks);
    SADNA_TRY(m_journal.append({reply}));
    ModelAnswer answer{.reply = reply, .lostCalls = lost > 0};
    if (reply.stopReason == StopReason::MaxTokens && !shortage.message.isEmpty())
        answer.failure = {Outcome::OverBudget, shortage};
    return answer;
}

// A missing or repeated id, or a missing name, would make the API refuse every later request.
void ModelCaller::mendCalls(QList<Block> &blocks) const
{
    static const QRegularExpression validId(uR"(\A[a-zA-Z0-9_-]{1,128}\z)"_s);
    for (Block &block : blocks) {
        if (block.kind != BlockKind::ToolUse)
            continue;
        if (!validId.match(block.callId).hasMatch() || !m_journal.claimCallId(block.callId))
            block.callId = "toolu_"_L1 + QUuid::createUuid().toString(QUuid::Id128);
        block.toolName = block.toolName.trimmed().isEmpty() ? u"unnamed"_s : leftWhole(block.toolName, 128);
    }
}

std::optional<qint64> ModelCaller::retryDelay(const AttemptFailure &failure, qint64 attempt) const
{
    const RetryPolicy &retry = m_run.options.retry;
    if (!failure.retryable || attempt >= retry.maxAttempts || failure.retryAfterMs > retry.longestServerDelayMs)
        return std::nullopt;
    return failure.retryAfterMs.value_or(retry.backoffMs(attempt));
}

} // namespace sadna
