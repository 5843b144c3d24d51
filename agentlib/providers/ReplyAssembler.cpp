#include "agentlib/providers/ReplyAssembler.h"

#include "agentlib/core/Json.h"
#include "agentlib/providers/ApiErrors.h"

namespace sadna {

ReplyAssembler::ReplyAssembler(const ModelRequest &request, DeltaHandler onDelta)
    : m_request(request), m_onDelta(std::move(onDelta))
{
}

void ReplyAssembler::take(QByteArrayView eventName, QByteArrayView data)
{
    if (hasEnded() || data.isEmpty())
        return;
    m_eventSize = data.size();
    if (data.startsWith("[DONE]"))
        return takeDone();
    if (m_eventSize <= largestReply) {
        const Result<JsonView> event = readServerJson(m_reader, data);
        if (!event)
            m_attempt.failure = {.error = event.error(), .retryable = event.error().kind == ErrorKind::Network};
        else if (eventName == QByteArrayView("error"))
            takeError(*event);
        else
            takeEvent(*event);
    }
    if (qMax(m_size, m_eventSize) > largestReply)
        m_attempt.failure = {.error = {Tr::tr("The reply is larger than %1 MB.").arg(largestReply >> 20)}};
    else if (m_attempt.blocks.size() > mostBlocks)
        m_attempt.failure = {.error = {Tr::tr("The reply has more than %L1 parts.").arg(mostBlocks)}};
}

Attempt ReplyAssembler::finish()
{
    for (Block &each : m_attempt.blocks) {
        const bool holdsJson = each.kind == BlockKind::ToolUse || each.kind == BlockKind::Other;
        if (holdsJson && !isWithinLimits(each.text.toUtf8()))
            each.text.clear();
    }
    closeBlocks();
    applyPricePercent();
    const bool hasCalls = std::ranges::count(m_attempt.blocks, BlockKind::ToolUse, &Block::kind) > 0;
    if (hasCalls && m_attempt.stopReason == StopReason::EndTurn)
        m_attempt.stopReason = StopReason::ToolUse;
    // Most servers give the same reason for a full context as for the limit that the request set.
    const Usage usage = m_attempt.usage.value_or(Usage());
    const qint64 context = m_request.model.contextTokens;
    if (m_attempt.stopReason == StopReason::MaxTokens && usage.output < m_request.maxTokens && context > 0 &&
        usage.prompt() + usage.output >= context - context / 100)
        m_attempt.stopReason = StopReason::ContextWindowExceeded;
    if (!isWhole() || m_attempt.failure)
        m_attempt.stopReason = StopReason::Interrupted;
    return m_attempt;
}

bool ReplyAssembler::isWithinLimits(QByteArrayView json)
{
    const Result<> added = m_kept.add(json);
    if (!added)
        m_attempt.failure = {.error = added.error()};
    return added.has_value();
}

void ReplyAssembler::applyPricePercent()
{
    if (m_pricePercent == 100 || !m_attempt.usage || m_attempt.billed || m_request.model.prices.isEmpty())
        return;
    Usage tokens = *m_attempt.usage;
    const Usage searches{.webSearches = std::exchange(tokens.webSearches, 0)};
    const qint64 listed = m_request.model.charge(tokens).cost.value_or(Money()).picoUsd;
    Money billed{qMin(listed, std::numeric_limits<qint64>::max() / m_pricePercent) * m_pricePercent / 100};
    billed += m_request.model.charge(searches).cost.value_or(Money());
    m_attempt.billed = billed;
}

qsizetype ReplyAssembler::startBlock(Block block)
{
    const qsizetype position = m_attempt.blocks.size();
    if (position <= mostBlocks)
        m_onDelta({.index = position, .kind = block.kind, .toolName = block.toolName});
    m_attempt.blocks.append(std::move(block));
    return position;
}

void ReplyAssembler::appendText(qsizetype position, const QString &text)
{
    Block &growing = block(position);
    growing.text += text;
    m_size += text.size();
    if (!text.isEmpty() && (growing.kind == BlockKind::Text || growing.kind == BlockKind::Thinking))
        m_onDelta({.index = position, .kind = growing.kind, .text = text});
}

QJsonValue ReplyAssembler::keep(const JsonView &value)
{
    constexpr qsizetype overhead = 64; // so that an endless stream of tiny values meets the limit soon
    const QJsonValue json = value.toJson();
    const QByteArray text = compactJson({{QString(), json}});
    m_size += overhead + text.size();
    return isWithinLimits(text) ? json : QJsonValue();
}

QString ReplyAssembler::keepText(const JsonView &value)
{
    const QString text = value.text();
    m_size += text.size();
    return text;
}

void ReplyAssembler::takeError(const JsonView &event)
{
    m_attempt.failure = streamFailure(event.toJson().toObject(), m_request.model.id);
}

qint64 ReplyAssembler::count(const JsonView &value, qint64 otherwise)
{
    return std::clamp<qint64>(value.integer().value_or(otherwise), 0, 1'000'000'000);
}

} // namespace sadna
