#include "agentlib/providers/openai/Responses.h"

#include "agentlib/providers/openai/OpenAiAssembler.h"

#include <QSet>

namespace sadna {
namespace {

BlockKind kindOfItem(const JsonView &item)
{
    const JsonView type = item["type"_L1];
    return type == "message"_L1         ? BlockKind::Text
           : type == "reasoning"_L1     ? BlockKind::Thinking
           : type == "function_call"_L1 ? BlockKind::ToolUse
                                        : BlockKind::Other;
}

QString joinedTexts(const JsonView &parts, QLatin1StringView separator)
{
    QStringList texts;
    for (const JsonView &part : parts.items())
        texts.append(part["text"_L1].text());
    return texts.join(separator);
}

class ResponsesAssembler : public OpenAiAssembler
{
public:
    using OpenAiAssembler::OpenAiAssembler;

private:
    void takeEvent(const JsonView &event) override
    {
        const JsonView type = event["type"_L1];
        if (type == "response.output_text.delta"_L1) {
            extend(event, BlockKind::Text, event["delta"_L1].text());
        } else if (type == "response.function_call_arguments.delta"_L1) {
            extend(event, BlockKind::ToolUse, event["delta"_L1].text());
        } else if (type == "response.reasoning_summary_text.delta"_L1 || type == "response.reasoning_text.delta"_L1) {
            extend(event, BlockKind::Thinking, event["delta"_L1].text());
        } else if (type == "response.reasoning_summary_part.added"_L1) {
            extend(event, BlockKind::Thinking, count(event["summary_index"_L1]) > 0 ? u"\n\n"_s : QString());
        } else if (type == "response.output_item.added"_L1) {
            add(event["item"_L1], event["output_index"_L1].integer());
        } else if (type == "response.output_item.done"_L1) {
            complete(event["item"_L1], event["output_index"_L1].integer());
        } else if (type == "response.completed"_L1 || type == "response.incomplete"_L1 ||
                   type == "response.failed"_L1) {
            takeEnd(event["response"_L1], type == "response.failed"_L1);
        } else if (type == "error"_L1 || event["error"_L1].isObject()) {
            takeError(event);
        }
    }

    // llama.cpp gives no index, only the item's id.
    qsizetype positionOf(std::optional<qint64> index, const JsonView &id) const
    {
        return index ? m_byIndex.value(*index, -1) : m_byId.value(id.text(), -1);
    }

    void extend(const JsonView &event, BlockKind kind, const QString &text)
    {
        const qsizetype position = positionOf(event["output_index"_L1].integer(), event["item_id"_L1]);
        if (position >= 0 && block(position).kind == kind)
            appendText(position, text);
    }

    qsizetype add(const JsonView &item, std::optional<qint64> index)
    {
        Block added{
            .kind = kindOfItem(item), .callId = keepText(item["call_id"_L1]), .toolName = keepText(item["name"_L1])};
        const QString id = keepText(item["id"_L1]);
        // The reasoning before a message is refused without the message's id, even if that was cut short.
        if (added.kind == BlockKind::Text && !id.isEmpty())
            added.wire = {{"id", id}, {"status", "incomplete"}};
        const qsizetype position = startBlock(added);
        if (index)
            m_byIndex.insert(*index, position);
        m_byId.insert(id, position);
        return position;
    }

    void complete(const JsonView &item, std::optional<qint64> index)
    {
        qsizetype position = positionOf(index, item["id"_L1]);
        if (position < 0 || block(position).kind != kindOfItem(item))
            position = add(item, index);
        m_complete.insert(position);
        switch (block(position).kind) {
        case BlockKind::Text:
            return completeMessage(position, item);
        case BlockKind::Thinking:
            return completeReasoning(position, item);
        case BlockKind::ToolUse:
            return completeCall(position, item);
        case BlockKind::Other:
            block(position).wire = keep(item).toObject();
            m_searches += item["type"_L1] == "web_search_call"_L1 && item["action"_L1]["type"_L1] == "search"_L1;
        }
    }

    // The finished item has the last word: a server need not send deltas at all.
    void settleText(qsizetype position, const QString &text)
    {
        if (text.isEmpty() || block(position).text == text)
            return;
        if (!text.startsWith(block(position).text))
            block(position).text.clear();
        appendText(position, text.sliced(block(position).text.size()));
    }

    QJsonObject keepMembers(const JsonView &item, std::initializer_list<QLatin1StringView> keys)
    {
        QJsonObject members;
        for (const QLatin1StringView key : keys) {
            if (!item[key].isNull())
                members[key] = keep(item[key]);
        }
        return members;
    }

    void completeMessage(qsizetype position, const JsonView &item)
    {
        settleText(position, joinedTexts(item["content"_L1], {}));
        QJsonObject wire = keepMembers(item, {"id"_L1, "status"_L1, "phase"_L1});
        QJsonArray annotations;
        for (const JsonView &part : item["content"_L1].items()) {
            for (const JsonView &annotation : part["annotations"_L1].items())
                annotations.append(keep(annotation));
            if (part["type"_L1] == "refusal"_L1) {
                attempt().stopReason = StopReason::Refusal;
                attempt().stopDetail = part["refusal"_L1].text();
            }
        }
        if (!annotations.isEmpty())
            wire["annotations"_L1] = annotations;
        block(position).wire = wire;
    }

    void completeReasoning(qsizetype position, const JsonView &item)
    {
        const QString content = joinedTexts(item["content"_L1], "\n\n"_L1);
        if (block(position).text.isEmpty())
            appendText(position, content.isEmpty() ? joinedTexts(item["summary"_L1], "\n\n"_L1) : content);
        // An item with only an id would have the server look for something that it has not stored.
        if (!content.isEmpty() || !item["encrypted_content"_L1].text().isEmpty())
            block(position).wire =
                keepMembers(item, {"type"_L1, "id"_L1, "summary"_L1, "content"_L1, "encrypted_content"_L1});
    }

    void completeCall(qsizetype position, const JsonView &item)
    {
        settleText(position, argumentsText(item["arguments"_L1]));
        Block &call = block(position);
        call.callId = keepText(item["call_id"_L1]);
        call.toolName = keepText(item["name"_L1]);
        call.wire = keepMembers(item, {"id"_L1, "namespace"_L1});
        if (item["status"_L1] == "incomplete"_L1)
            m_complete.remove(position);
    }

    void takeEnd(const JsonView &response, bool failed)
    {
        const QList<JsonView> output = response["output"_L1].items();
        for (qsizetype index = 0; index < qMin(output.size(), mostBlocks + 1); ++index) {
            const std::optional<qint64> key =
                m_byIndex.isEmpty() && !m_byId.isEmpty() ? std::nullopt : std::optional(index);
            if (!m_complete.contains(positionOf(key, output[index]["id"_L1])))
                complete(output[index], key);
        }
        takeUsage(response["usage"_L1], "input"_L1, "output"_L1);
        takeServiceTier(response["service_tier"_L1]);
        attempt().usageIsFinal = attempt().usage.has_value();
        if (std::optional<Usage> &usage = attempt().usage)
            usage->webSearches = count(response["tool_usage"_L1]["web_search"_L1]["num_requests"_L1], m_searches);
        const QString cutBy = response["incomplete_details"_L1]["reason"_L1].text();
        // llama.cpp calls a reply that met the limit completed.
        const bool metLimit = response["incomplete_details"_L1].toJson().isUndefined() &&
                              attempt().usage.value_or(Usage()).output >= request().maxTokens;
        if (failed) {
            takeError(response);
        } else if (cutBy == "content_filter"_L1) {
            attempt().stopReason = StopReason::Refusal;
            attempt().stopDetail = cutBy;
        } else if (!cutBy.isEmpty() || metLimit || response["status"_L1] == "incomplete"_L1) {
            attempt().stopReason = StopReason::MaxTokens;
        }
        end();
    }

    void closeBlocks() override
    {
        for (qsizetype position = 0; position < attempt().blocks.size(); ++position) {
            if (block(position).kind == BlockKind::ToolUse && !m_complete.contains(position) &&
                attempt().stopReason == StopReason::EndTurn)
                attempt().stopReason = StopReason::MaxTokens;
        }
        attempt().blocks.removeIf(
            [](const Block &each) { return each.kind == BlockKind::Other && each.wire.isEmpty(); });
        fillEmptyArguments();
    }

    QHash<qint64, qsizetype> m_byIndex; // positions
    QHash<QString, qsizetype> m_byId;
    QSet<qsizetype> m_complete;
    qint64 m_searches = 0;
};

} // namespace

std::unique_ptr<ReplyAssembler> newResponsesAssembler(const ModelRequest &request, const DeltaHandler &onDelta)
{
    return std::make_unique<ResponsesAssembler>(request, onDelta);
}

} // namespace sadna
