#include "agentlib/loop/ModelCaller.h"

#include "agentlib/core/Text.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace sadna {
namespace {

Charge chargeFor(const Attempt &attempt, const ModelInfo &model)
{
    if (!attempt.usage)
        return model.isFree() ? Charge{.cost = Money()} : Charge();
    if (*attempt.usage == Usage() && attempt.failure)
        return {.cost = Money()};
    Charge charge = model.charge(*attempt.usage);
    charge.partial = !attempt.usageIsFinal;
    return charge;
}

} // namespace

ModelCaller::ModelCaller(Provider &provider, RetryPolicy retry, Journal &journal, const Cancellation &cancellation,
                         const RunObserver &observer)
    : m_provider(provider), m_retry(retry), m_journal(journal), m_cancellation(cancellation), m_observer(observer)
{
}

Result<ModelAnswer> ModelCaller::ask(const ModelRequest &request)
{
    for (qint64 number = 1; !m_cancellation.shouldStop(); ++number) {
        SADNA_TRY(m_journal.append({RequestStarted{request.model.id, m_provider.protocol()}}));
        qint64 thinkingMs = 0;
        Attempt attempt = send(request, thinkingMs);
        const Charge charge = chargeFor(attempt, request.model);
        if (!attempt.failure)
            return logReply({std::move(attempt.blocks), attempt.stopReason, attempt.stopDetail, charge, thinkingMs});

        const Error &error = attempt.failure->error;
        if (attempt.failure->blamesHistory && m_journal.history().hasDroppableItems()) {
            SADNA_TRY(m_journal.append(
                {RequestFailed{error, charge, 0, number}, ItemsDropped{error.message},
                 Notice{Tr::tr("The API refused something from an earlier reply. Sadna carries on without the earlier "
                               "thinking and images.")}}));
            continue;
        }
        const std::optional<qint64> delay = retryDelay(*attempt.failure, number);
        SADNA_TRY(m_journal.append({RequestFailed{error, charge, delay, number}}));
        if (!delay)
            return ModelAnswer{.failure = error};
        m_cancellation.waitUntil([] { return false; }, QDeadlineTimer(*delay, Qt::PreciseTimer));
    }
    return ModelAnswer();
}

Attempt ModelCaller::send(const ModelRequest &request, qint64 &thinkingMs)
{
    QElapsedTimer sinceLastDelta;
    sinceLastDelta.start();
    bool wasThinking = false;
    Attempt attempt = m_provider.send(
        request,
        [&](const Delta &delta) {
            const qint64 elapsed = sinceLastDelta.restart();
            const bool isThinking = delta.kind == BlockKind::Thinking;
            thinkingMs += std::exchange(wasThinking, isThinking) || isThinking ? elapsed : 0;
            m_observer.onDelta(delta);
        },
        m_cancellation);
    thinkingMs += wasThinking ? sinceLastDelta.elapsed() : 0;
    return attempt;
}

Result<ModelAnswer> ModelCaller::logReply(Reply reply)
{
    // Whatever else ended the reply may have cut its plan short, so even its complete calls are not run.
    const bool isWhole = reply.stopReason == StopReason::EndTurn || reply.stopReason == StopReason::ToolUse ||
                         reply.stopReason == StopReason::PauseTurn;
    const qsizetype lost =
        reply.blocks.removeIf([&](const Block &block) { return !isWhole && block.kind == BlockKind::ToolUse; });
    mendCalls(reply.blocks);
    SADNA_TRY(m_journal.append({reply}));
    return ModelAnswer{.reply = reply, .lostCalls = lost > 0};
}

// A missing or repeated id, or a missing name, would make the API refuse every later request.
void ModelCaller::mendCalls(QList<Block> &blocks) const
{
    static const QRegularExpression validId(uR"(\A[a-zA-Z0-9_-]{1,128}\z)"_s);
    QSet<QString> ids;
    for (Block &block : blocks) {
        if (block.kind != BlockKind::ToolUse)
            continue;
        if (!validId.match(block.callId).hasMatch() || ids.contains(block.callId) ||
            m_journal.state().call(block.callId))
            block.callId = "toolu_"_L1 + QUuid::createUuid().toString(QUuid::Id128);
        ids.insert(block.callId);
        block.toolName = block.toolName.trimmed().isEmpty() ? u"unnamed"_s : leftWhole(block.toolName, 128);
    }
}

std::optional<qint64> ModelCaller::retryDelay(const AttemptFailure &failure, qint64 attempt) const
{
    if (!failure.retryable || attempt >= m_retry.maxAttempts || failure.retryAfterMs > m_retry.longestServerDelayMs)
        return std::nullopt;
    return failure.retryAfterMs.value_or(m_retry.backoffMs(attempt));
}

} // namespace sadna
