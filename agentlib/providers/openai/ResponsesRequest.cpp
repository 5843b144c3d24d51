#include "agentlib/providers/openai/Responses.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"

namespace sadna {
namespace {

QJsonArray inputParts(const QList<Image> &attachments, const QStringList &texts)
{
    QJsonArray parts;
    for (const Image &each : attachments) {
        parts.append(
            isPdf(each)
                ? QJsonObject{{"type", "input_file"}, {"filename", "document.pdf"}, {"file_data", dataUrl(each)}}
                : QJsonObject{{"type", "input_image"}, {"detail", "auto"}, {"image_url", dataUrl(each)}});
    }
    for (const QString &text : texts)
        parts.append(QJsonObject{{"type", "input_text"}, {"text", text}});
    return parts;
}

QJsonObject resultItem(const ToolFinished &result)
{
    return {{"type", "function_call_output"},
            {"call_id", result.callId},
            {"output", result.images.isEmpty() ? QJsonValue(result.text) : inputParts(result.images, {result.text})}};
}

QJsonObject outputItem(const Block &block)
{
    QJsonObject item = block.wire;
    if (block.kind == BlockKind::ToolUse) {
        item["type"_L1] = "function_call";
        item["call_id"_L1] = block.callId;
        item["name"_L1] = block.toolName;
        item["arguments"_L1] = QString::fromUtf8(callArguments(block));
    } else if (block.kind == BlockKind::Text) {
        const QJsonObject part{
            {"type", "output_text"}, {"text", block.text}, {"annotations", item.take("annotations"_L1).toArray()}};
        item["type"_L1] = "message";
        item["role"_L1] = "assistant";
        // Without an id it counts as an input message, whose parts cannot be output_text.
        item["content"_L1] = item.contains("id"_L1) ? QJsonValue(QJsonArray{part}) : block.text;
    }
    return item;
}

class ResponsesEncoder : public RequestEncoder
{
public:
    using RequestEncoder::RequestEncoder;

private:
    Preamble preamble(const ModelRequest &request) const override
    {
        const History &history = request.history;
        Preamble start{.listName = "input"};
        if (!history.system().trimmed().isEmpty())
            start.members["instructions"_L1] = history.system();
        // Requests with the same key go to the machine that has their start in its cache.
        start.members["prompt_cache_key"_L1] = sha256(history.system().toUtf8()).left(32);
        QJsonArray tools;
        for (const ToolDefinition &tool : history.tools()) {
            // Strict, the default, would make every optional parameter a required one.
            tools.append(QJsonObject{{"type", "function"},
                                     {"name", tool.name},
                                     {"description", tool.description},
                                     {"parameters", tool.inputSchema},
                                     {"strict", false}});
        }
        if (request.webSearch)
            tools.append(searchTool(*request.webSearch, start));
        if (!tools.isEmpty())
            start.members["tools"_L1] = tools;
        return start;
    }

    static QJsonObject searchTool(const WebSearch &search, Preamble &start)
    {
        // With no location at all, the API assumes the United States.
        QJsonObject tool{{"type", "web_search"}, {"user_location", QJsonObject{{"type", "approximate"}}}};
        if (!search.allowedDomains.isEmpty())
            tool["filters"_L1] = QJsonObject{{"allowed_domains", QJsonArray::fromStringList(search.allowedDomains)}};
        // The API has no list of blocked domains.
        if (!search.blockedDomains.isEmpty())
            start.firstItem = {{"role", "developer"},
                               {"content", "Use nothing from these sites: " + search.blockedDomains.join(", "_L1)}};
        start.members["max_tool_calls"_L1] = search.mostSearches;
        return tool;
    }

    QByteArrayList encodeTurn(const Turn &turn) const override
    {
        QByteArrayList items;
        for (const ToolFinished &result : turn.results)
            items.append(compactJson(resultItem(result)));
        if (const QJsonArray parts = inputParts(turn.images, turn.texts); !parts.isEmpty())
            items.append(compactJson({{"type", "message"}, {"role", "user"}, {"content", parts}}));
        for (const Block &block : turn.blocks)
            items.append(compactJson(outputItem(block)));
        return items;
    }

    QJsonObject parameters(const ModelRequest &request) const override
    {
        constexpr qint64 smallestLimit = 16;
        QJsonObject json{{"model", request.model.id},
                         {"max_output_tokens", qMax(smallestLimit, request.maxTokens)},
                         {"stream", true},
                         {"store", false}};
        QJsonObject reasoning;
        if (!request.effort.isEmpty())
            reasoning["effort"_L1] = request.effort;
        if (request.model.thinking == ThinkingStyle::AdaptiveSummarized)
            reasoning["summary"_L1] = "auto";
        if (!reasoning.isEmpty())
            json["reasoning"_L1] = reasoning;
        QJsonArray extras;
        if (request.model.thinking != ThinkingStyle::None)
            extras.append("reasoning.encrypted_content");
        if (request.webSearch)
            extras.append("web_search_call.action.sources");
        if (!extras.isEmpty())
            json["include"_L1] = extras;
        return json;
    }
};

} // namespace

std::unique_ptr<RequestEncoder> newResponsesEncoder(const QString &protocol)
{
    return std::make_unique<ResponsesEncoder>(protocol);
}

} // namespace sadna
