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
        const Result<JsonView> event = m_reader.read(data);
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
    closeBlocks();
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
    m_size += overhead + compactJson({{QString(), json}}).size();
    return json;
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
