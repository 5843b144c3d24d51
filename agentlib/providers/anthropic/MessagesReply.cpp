#include "agentlib/providers/anthropic/Messages.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"

namespace sadna {
namespace {

class MessagesAssembler : public ReplyAssembler
{
public:
    using ReplyAssembler::ReplyAssembler;

private:
    struct Progress {
        QJsonArray citations;
        bool complete = false;
    };

    void takeEvent(const JsonView &event) override
    {
        const JsonView type = event["type"_L1];
        if (type == "content_block_delta"_L1) {
            extend(positionOf(event), event["delta"_L1]);
        } else if (type == "content_block_start"_L1) {
            start(count(event["index"_L1]), keep(event["content_block"_L1]).toObject());
        } else if (type == "content_block_stop"_L1) {
            if (const qsizetype position = positionOf(event); position >= 0)
                m_progress[position].complete = true;
        } else if (type == "message_start"_L1) {
            takeUsage(event["message"_L1]["usage"_L1]);
        } else if (type == "message_delta"_L1) {
            takeUsage(event["usage"_L1]);
            takeStop(event["delta"_L1]);
            attempt().usageIsFinal = true;
        } else if (type == "message_stop"_L1) {
            end();
        } else if (type == "error"_L1 || (type.isNull() && event["error"_L1].isObject())) {
            takeError(event);
        }
    }

    qsizetype positionOf(const JsonView &event) const { return m_positions.value(count(event["index"_L1]), -1); }

    void start(qint64 index, QJsonObject json)
    {
        const QString type = json.value("type"_L1).toString();
        if (type.isEmpty())
            return;
        Block started{.kind = fromName<BlockKind>(type).value_or(BlockKind::Other)};
        QString text;
        if (started.kind != BlockKind::Other)
            json.remove("type"_L1);
        if (started.kind == BlockKind::ToolUse) {
            started.callId = json.take("id"_L1).toString();
            started.toolName = json.take("name"_L1).toString();
        } else if (started.kind != BlockKind::Other) {
            text = json.take(type).toString();
        }
        m_progress.append({started.kind == BlockKind::Text ? json.take("citations"_L1).toArray() : QJsonArray()});
        started.wire = json;
        const qsizetype position = startBlock(started);
        m_positions.insert(index, position);
        appendText(position, text);
    }

    void extend(qsizetype position, const JsonView &delta)
    {
        if (position < 0)
            return;
        const JsonView type = delta["type"_L1];
        if (type == "text_delta"_L1)
            appendText(position, delta["text"_L1].text());
        else if (type == "thinking_delta"_L1)
            appendText(position, delta["thinking"_L1].text());
        else if (type == "input_json_delta"_L1)
            appendText(position, delta["partial_json"_L1].text());
        else if (type == "signature_delta"_L1)
            block(position).wire["signature"_L1] = keepText(delta["signature"_L1]);
        else if (type == "citations_delta"_L1)
            m_progress[position].citations.append(keep(delta["citation"_L1]));
    }

    void takeUsage(const JsonView &json)
    {
        if (!json.isObject())
            return;
        Usage usage = attempt().usage.value_or(Usage());
        // Counts are cumulative, so a later one replaces an earlier one.
        const auto update = [](qint64 &known, const JsonView &given) { known = count(given, known); };
        qint64 written = usage.cacheWrite();
        update(usage.input, json["input_tokens"_L1]);
        update(usage.output, json["output_tokens"_L1]);
        update(usage.thinking, json["output_tokens_details"_L1]["thinking_tokens"_L1]);
        update(usage.cacheRead, json["cache_read_input_tokens"_L1]);
        update(usage.cacheWrite5m, json["cache_creation"_L1]["ephemeral_5m_input_tokens"_L1]);
        update(usage.cacheWrite1h, json["cache_creation"_L1]["ephemeral_1h_input_tokens"_L1]);
        update(usage.webSearches, json["server_tool_use"_L1]["web_search_requests"_L1]);
        update(written, json["cache_creation_input_tokens"_L1]);
        usage.cacheWrite5m = qMax(usage.cacheWrite5m, written - usage.cacheWrite1h);
        attempt().usage = usage;
        // A workspace's settings may ask for it on every request.
        if (json["inference_geo"_L1] == "us"_L1)
            setPricePercent(110);
    }

    void takeStop(const JsonView &delta)
    {
        const QString reason = delta["stop_reason"_L1].text();
        if (reason == "compaction"_L1 || reason == "server_timeout"_L1)
            attempt().stopReason = StopReason::PauseTurn;
        else if (!reason.isEmpty())
            attempt().stopReason = fromName<StopReason>(reason).value_or(StopReason::EndTurn);
        const JsonView details = delta["stop_details"_L1];
        QStringList parts = {details["category"_L1].text(), details["explanation"_L1].text()};
        parts.removeAll(QString());
        if (!parts.isEmpty())
            attempt().stopDetail = parts.join(": "_L1);
    }

    void closeBlocks() override
    {
        QList<Block> blocks = std::exchange(attempt().blocks, {});
        for (qsizetype position = 0; position < blocks.size(); ++position) {
            if (close(blocks[position], m_progress[position]))
                attempt().blocks.append(blocks[position]);
        }
    }

    // Whether the block is worth keeping.
    bool close(Block &open, const Progress &progress)
    {
        switch (open.kind) {
        case BlockKind::Text:
            if (!progress.citations.isEmpty())
                open.wire["citations"_L1] = progress.citations;
            break;
        case BlockKind::Thinking:
            if (open.wire.value("signature"_L1).toString().isEmpty())
                open.wire = {};
            break;
        case BlockKind::ToolUse: {
            // Some servers send the arguments whole at the start of the block.
            const QJsonObject whole = open.wire.take("input"_L1).toObject();
            if (QStringView(open.text).trimmed().isEmpty())
                open.text = QString::fromUtf8(compactJson(whole));
            if (!progress.complete && attempt().stopReason <= StopReason::ToolUse)
                attempt().stopReason = StopReason::MaxTokens;
            break;
        }
        case BlockKind::Other:
            JsonReader reader;
            if (const Result<JsonView> input = readServerJson(reader, std::exchange(open.text, {}).toUtf8()))
                open.wire["input"_L1] = input->toJson();
            return progress.complete;
        }
        return true;
    }

    QList<Progress> m_progress;           // by position
    QHash<qint64, qsizetype> m_positions; // by the server's index, which may be any number
};

} // namespace

std::unique_ptr<ReplyAssembler> newMessagesAssembler(const ModelRequest &request, const DeltaHandler &onDelta)
{
    return std::make_unique<MessagesAssembler>(request, onDelta);
}

} // namespace sadna
