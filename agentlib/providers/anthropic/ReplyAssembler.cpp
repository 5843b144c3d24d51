#include "agentlib/providers/anthropic/ReplyAssembler.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"
#include "agentlib/providers/anthropic/ApiErrors.h"

namespace sadna::anthropic {

void ReplyAssembler::take(QByteArrayView data)
{
    if (hasEnded() || data.isEmpty())
        return;
    const Result<QJsonObject> parsed = parseJsonObject(QByteArray::fromRawData(data.data(), data.size()));
    if (!parsed) {
        const QString message =
            Tr::tr("The server sent an event that is not valid JSON (%1).").arg(parsed.error().message);
        m_attempt.failure = {.error = {message, ErrorKind::Network}, .retryable = true};
        return;
    }
    const QJsonObject &event = *parsed;
    const QString type = event["type"_L1].toString();
    const qint64 index = event["index"_L1].toInteger();
    if (type == "content_block_delta"_L1) {
        extendBlock(index, event["delta"_L1].toObject());
    } else if (type == "content_block_start"_L1) {
        startBlock(index, event["content_block"_L1].toObject());
    } else if (type == "content_block_stop"_L1) {
        if (m_positions.contains(index))
            m_blocks[m_positions[index]].complete = true;
    } else if (type == "message_start"_L1) {
        takeUsage(event["message"_L1]["usage"_L1].toObject());
    } else if (type == "message_delta"_L1) {
        takeUsage(event["usage"_L1].toObject());
        takeStop(event["delta"_L1].toObject());
        m_attempt.usageIsFinal = true;
    } else if (type == "message_stop"_L1) {
        m_stopped = true;
    } else if (type == "error"_L1) {
        m_attempt.failure = streamFailure(event);
    }
}

void ReplyAssembler::startBlock(qint64 index, QJsonObject json)
{
    const QString type = json["type"_L1].toString();
    if (type.isEmpty())
        return;
    Block block{.kind = fromName<BlockKind>(type).value_or(BlockKind::Other)};
    QString text;
    if (block.kind != BlockKind::Other)
        json.remove("type"_L1);
    if (block.kind == BlockKind::ToolUse) {
        block.callId = json.take("id"_L1).toString();
        block.toolName = json.take("name"_L1).toString();
    } else if (block.kind != BlockKind::Other) {
        text = json.take(type).toString();
    }
    if (json["citations"_L1].isNull())
        json.remove("citations"_L1);
    block.wire = json;
    m_positions.insert(index, m_blocks.size());
    m_blocks.append({block});
    appendText(m_blocks.size() - 1, text);
}

void ReplyAssembler::extendBlock(qint64 index, const QJsonObject &delta)
{
    const qsizetype position = m_positions.value(index, -1);
    if (position < 0)
        return;
    Block &block = m_blocks[position].block;
    const QString type = delta["type"_L1].toString();
    if (type == "text_delta"_L1) {
        appendText(position, delta["text"_L1].toString());
    } else if (type == "thinking_delta"_L1) {
        appendText(position, delta["thinking"_L1].toString());
    } else if (type == "input_json_delta"_L1) {
        block.text += delta["partial_json"_L1].toString();
    } else if (type == "signature_delta"_L1) {
        block.wire["signature"_L1] = delta["signature"_L1];
    } else if (type == "citations_delta"_L1) {
        block.wire["citations"_L1] = block.wire["citations"_L1].toArray() + delta["citation"_L1];
    }
}

void ReplyAssembler::appendText(qsizetype position, const QString &text)
{
    Block &block = m_blocks[position].block;
    block.text += text;
    m_onDelta({.index = position, .kind = block.kind, .text = text, .toolName = block.toolName});
}

void ReplyAssembler::takeUsage(const QJsonObject &json)
{
    if (json.isEmpty())
        return;
    Usage &usage = m_attempt.usage ? *m_attempt.usage : m_attempt.usage.emplace();
    // Counts are cumulative, so a later one replaces an earlier one.
    const auto update = [](qint64 &count, const QJsonValue &given) {
        count = std::clamp<qint64>(given.toInteger(count), 0, 1'000'000'000);
    };
    qint64 written = usage.cacheWrite();
    update(usage.input, json["input_tokens"_L1]);
    update(usage.output, json["output_tokens"_L1]);
    update(usage.thinking, json["output_tokens_details"_L1]["thinking_tokens"_L1]);
    update(usage.cacheRead, json["cache_read_input_tokens"_L1]);
    update(usage.cacheWrite5m, json["cache_creation"_L1]["ephemeral_5m_input_tokens"_L1]);
    update(usage.cacheWrite1h, json["cache_creation"_L1]["ephemeral_1h_input_tokens"_L1]);
    update(written, json["cache_creation_input_tokens"_L1]);
    usage.cacheWrite5m = qMax(usage.cacheWrite5m, written - usage.cacheWrite1h);
}

void ReplyAssembler::takeStop(const QJsonObject &delta)
{
    const QString reason = delta["stop_reason"_L1].toString();
    if (reason == "compaction"_L1 || reason == "server_timeout"_L1)
        m_attempt.stopReason = StopReason::PauseTurn;
    else if (!reason.isEmpty())
        m_attempt.stopReason = fromName<StopReason>(reason).value_or(StopReason::EndTurn);
    const QJsonValue details = delta["stop_details"_L1];
    QStringList parts = {details["category"_L1].toString(), details["explanation"_L1].toString()};
    parts.removeAll(QString());
    if (!parts.isEmpty())
        m_attempt.stopDetail = parts.join(": "_L1);
}

Attempt ReplyAssembler::finish()
{
    for (auto &[block, complete] : m_blocks) {
        if (block.kind == BlockKind::ToolUse) {
            // Some servers send the arguments whole at the start of the block.
            const QJsonObject whole = block.wire.take("input"_L1).toObject();
            if (block.text.trimmed().isEmpty())
                block.text = QString::fromUtf8(compactJson(whole));
            if (!complete && m_attempt.stopReason <= StopReason::ToolUse)
                m_attempt.stopReason = StopReason::MaxTokens;
        } else if (block.kind == BlockKind::Other) {
            if (const Result<QJsonObject> input = parseJsonObject(std::exchange(block.text, {}).toUtf8()))
                block.wire["input"_L1] = *input;
            if (!complete)
                continue;
        } else if (block.kind == BlockKind::Thinking && block.wire["signature"_L1].toString().isEmpty()) {
            block.wire = {};
        }
        m_attempt.blocks.append(std::move(block));
    }
    if (!m_stopped)
        m_attempt.stopReason = StopReason::Interrupted;
    return std::move(m_attempt);
}

} // namespace sadna::anthropic
