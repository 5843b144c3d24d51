#include "agentlib/providers/anthropic/RequestEncoder.h"

#include "agentlib/core/Json.h"

namespace sadna::anthropic {
namespace {

QJsonObject cacheMark()
{
    return {{"type", "ephemeral"}};
}

QJsonObject textBlock(const QString &text)
{
    return {{"type", "text"}, {"text", text}};
}

QJsonObject resultBlock(const ToolFinished &result)
{
    QJsonObject block{{"type", "tool_result"}, {"tool_use_id", result.callId}, {"content", result.text}};
    if (!result.images.isEmpty()) {
        QJsonArray content{textBlock(result.text)};
        for (const Image &image : result.images) {
            const QJsonObject source{{"type", "base64"}, {"media_type", image.mediaType}, {"data", image.base64}};
            content.append(QJsonObject{{"type", "image"}, {"source", source}});
        }
        block["content"_L1] = content;
    }
    if (result.status != ToolStatus::Done)
        block["is_error"_L1] = true;
    return block;
}

QByteArray encodeBlock(const Block &block)
{
    QJsonObject json = block.wire;
    switch (block.kind) {
    case BlockKind::Text:
        json["type"_L1] = "text";
        json["text"_L1] = block.text;
        break;
    case BlockKind::Thinking:
        json["type"_L1] = "thinking";
        json["thinking"_L1] = block.text;
        break;
    case BlockKind::ToolUse: {
        json["type"_L1] = "tool_use";
        json["id"_L1] = block.callId;
        json["name"_L1] = block.toolName;
        // The model's own bytes: a round trip through QJsonObject would round large numbers.
        const QByteArray input = block.text.toUtf8();
        return compactJson(json).chopped(1) + ",\"input\":" + (parseJsonObject(input) ? input : "{}") + '}';
    }
    case BlockKind::Other:
        break;
    }
    return compactJson(json);
}

QByteArray encodeTurn(const Turn &turn, bool markForCache = false)
{
    QByteArrayList blocks;
    for (const ToolFinished &result : turn.results)
        blocks.append(compactJson(resultBlock(result)));
    for (const QString &text : turn.texts)
        blocks.append(compactJson(textBlock(text)));
    for (const Block &block : turn.blocks)
        blocks.append(encodeBlock(block));
    if (markForCache)
        blocks.last().insert(1, "\"cache_control\":" + compactJson(cacheMark()) + ',');
    const QByteArray role = turn.role == Turn::Role::User ? "user" : "assistant";
    return withoutLoneSurrogates(R"({"role":")" + role + R"(","content":[)" + blocks.join(',') + "]}");
}

QByteArray encodePrefix(const History &history)
{
    QJsonObject prefix;
    if (!history.system().trimmed().isEmpty()) {
        QJsonObject system = textBlock(history.system());
        system["cache_control"_L1] = cacheMark(); // lets the project's other conversations share this much
        prefix["system"_L1] = QJsonArray{system};
    }
    QJsonArray tools;
    for (const ToolDefinition &tool : history.tools())
        tools.append(
            QJsonObject{{"name", tool.name}, {"description", tool.description}, {"input_schema", tool.inputSchema}});
    if (!tools.isEmpty())
        prefix["tools"_L1] = tools;
    const QByteArray members = withoutLoneSurrogates(compactJson(prefix)).chopped(1);
    return members + (prefix.isEmpty() ? "" : ",") + "\"messages\":[";
}

QJsonObject parameters(const ModelRequest &request)
{
    QJsonObject json{{"model", request.model.id},
                     {"max_tokens", request.maxTokens},
                     {"stream", true},
                     {"cache_control", cacheMark()}};
    constexpr qint64 smallestBudget = 1024;
    switch (request.model.thinking) {
    case ThinkingStyle::Adaptive:
        json["thinking"_L1] = QJsonObject{{"type", "adaptive"}};
        break;
    case ThinkingStyle::AdaptiveSummarized:
        json["thinking"_L1] = QJsonObject{{"type", "adaptive"}, {"display", "summarized"}};
        break;
    case ThinkingStyle::Budget:
        if (const qint64 budget = request.maxTokens / 4; budget >= smallestBudget)
            json["thinking"_L1] = QJsonObject{{"type", "enabled"}, {"budget_tokens", budget}};
        break;
    case ThinkingStyle::None:
        break;
    }
    if (!request.effort.isEmpty())
        json["output_config"_L1] = QJsonObject{{"effort", request.effort}};
    return json;
}

// The cache looks back 20 blocks from a mark. After a step with many calls, the end of the previous
// request is out of reach unless it gets a mark of its own.
qsizetype turnNeedingMark(const QList<Turn> &turns)
{
    constexpr qsizetype lookBack = 20;
    qsizetype blocks = 0;
    for (qsizetype index = turns.size() - 1; index > 0; --index) {
        const Turn &turn = turns[index];
        blocks += turn.results.size() + turn.texts.size() + turn.blocks.size();
        if (turn.role == Turn::Role::Assistant && turns[index - 1].role == Turn::Role::User)
            return blocks >= lookBack ? index - 1 : -1;
    }
    return -1;
}

} // namespace

QByteArray RequestEncoder::encode(const ModelRequest &request)
{
    const QList<Turn> &turns = request.history.turns();
    if (std::exchange(m_generation, request.history.generation()) != request.history.generation()) {
        m_prefix = encodePrefix(request.history);
        m_turns.clear();
    }
    while (m_turns.size() < turns.size())
        m_turns.append(encodeTurn(turns[m_turns.size()]));

    QByteArrayList parts = m_turns;
    if (const qsizetype index = turnNeedingMark(turns); index >= 0)
        parts[index] = encodeTurn(turns[index], true);
    if (parts.isEmpty())
        parts.emplace_back();
    parts.first().prepend(m_prefix);
    parts.last().append(']');
    parts.append(compactJson(parameters(request)).sliced(1));
    return parts.join(',');
}

} // namespace sadna::anthropic
