#include "agentlib/providers/anthropic/Messages.h"

#include "agentlib/core/Json.h"

namespace sadna {
namespace {

QJsonObject cacheMark()
{
    return {{"type", "ephemeral"}};
}

QJsonObject textBlock(const QString &text)
{
    return {{"type", "text"}, {"text", text}};
}

QJsonObject attachmentBlock(const Image &attachment)
{
    const QJsonObject source{{"type", "base64"}, {"media_type", attachment.mediaType}, {"data", attachment.base64}};
    return {{"type", isPdf(attachment) ? "document" : "image"}, {"source", source}};
}

QJsonObject resultBlock(const ToolFinished &result)
{
    QJsonObject block{{"type", "tool_result"}, {"tool_use_id", result.callId}, {"content", result.text}};
    if (!result.images.isEmpty()) {
        QJsonArray content{textBlock(result.text)};
        for (const Image &image : result.images)
            content.append(attachmentBlock(image));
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
    case BlockKind::ToolUse:
        json["type"_L1] = "tool_use";
        json["id"_L1] = block.callId;
        json["name"_L1] = block.toolName;
        return compactJson(json).chopped(1) + ",\"input\":" + callArguments(block) + '}';
    case BlockKind::Other:
        break;
    }
    return compactJson(json);
}

QByteArray encodeMessage(const Turn &turn, bool markForCache)
{
    QByteArrayList blocks;
    for (const ToolFinished &result : turn.results)
        blocks.append(compactJson(resultBlock(result)));
    for (const Image &image : turn.images)
        blocks.append(compactJson(attachmentBlock(image)));
    for (const QString &text : turn.texts)
        blocks.append(compactJson(textBlock(text)));
    for (const Block &block : turn.blocks)
        blocks.append(encodeBlock(block));
    if (blocks.isEmpty())
        return {};
    if (markForCache)
        blocks.last().insert(1, "\"cache_control\":" + compactJson(cacheMark()) + ',');
    const QByteArray role = turn.role == Turn::Role::User ? "user" : "assistant";
    return R"({"role":")" + role + R"(","content":[)" + blocks.join(',') + "]}";
}

QJsonObject searchTool(const WebSearch &search)
{
    QJsonObject tool{{"type", "web_search_20250305"}, {"name", "web_search"}, {"max_uses", search.mostSearches}};
    // The API takes one list or the other.
    if (!search.allowedDomains.isEmpty())
        tool["allowed_domains"_L1] = QJsonArray::fromStringList(search.allowedDomains);
    else if (!search.blockedDomains.isEmpty())
        tool["blocked_domains"_L1] = QJsonArray::fromStringList(search.blockedDomains);
    return tool;
}

// The cache looks back 20 blocks from a mark. After a step with many calls, the end of the previous
// request is out of reach unless it gets a mark of its own.
qsizetype turnNeedingMark(const QList<Turn> &turns)
{
    constexpr qsizetype lookBack = 20;
    qsizetype blocks = 0;
    for (qsizetype index = turns.size() - 1; index > 0; --index) {
        const Turn &turn = turns[index];
        blocks += turn.results.size() + turn.images.size() + turn.texts.size() + turn.blocks.size();
        if (turn.role == Turn::Role::Assistant && turns[index - 1].role == Turn::Role::User)
            return blocks >= lookBack ? index - 1 : -1;
    }
    return -1;
}

class MessagesEncoder : public RequestEncoder
{
public:
    using RequestEncoder::RequestEncoder;

private:
    Preamble preamble(const ModelRequest &request) const override
    {
        QJsonObject members;
        if (!request.history.system().trimmed().isEmpty()) {
            QJsonObject system = textBlock(request.history.system());
            system["cache_control"_L1] = cacheMark(); // lets the project's other conversations share this much
            members["system"_L1] = QJsonArray{system};
        }
        QJsonArray tools;
        for (const ToolDefinition &tool : request.history.tools())
            tools.append(QJsonObject{
                {"name", tool.name}, {"description", tool.description}, {"input_schema", tool.inputSchema}});
        if (request.webSearch)
            tools.append(searchTool(*request.webSearch));
        if (!tools.isEmpty())
            members["tools"_L1] = tools;
        return {members, "messages"};
    }

    QByteArrayList encodeTurn(const Turn &turn) const override { return {encodeMessage(turn, false)}; }

    std::optional<Revision> revision(const QList<Turn> &turns) const override
    {
        if (const qsizetype index = turnNeedingMark(turns); index >= 0)
            return Revision{index, encodeMessage(turns[index], true)};
        return std::nullopt;
    }

    QJsonObject parameters(const ModelRequest &request) const override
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
};

} // namespace

std::unique_ptr<RequestEncoder> newMessagesEncoder(const QString &protocol)
{
    return std::make_unique<MessagesEncoder>(protocol);
}

} // namespace sadna
