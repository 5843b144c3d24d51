#include "agentlib/providers/openai/Chat.h"

#include "agentlib/core/Json.h"

namespace sadna {
namespace {

QJsonObject chatAttachment(const Image &attachment)
{
    if (isPdf(attachment))
        return {{"type", "file"},
                {"file", QJsonObject{{"filename", "document.pdf"}, {"file_data", dataUrl(attachment)}}}};
    return {{"type", "image_url"}, {"image_url", QJsonObject{{"url", dataUrl(attachment)}}}};
}

QJsonObject chatText(const QString &text)
{
    return {{"type", "text"}, {"text", text}};
}

QByteArrayList userMessages(const Turn &turn)
{
    QByteArrayList messages;
    QJsonArray parts;
    for (const ToolFinished &result : turn.results) {
        messages.append(compactJson({{"role", "tool"}, {"tool_call_id", result.callId}, {"content", result.text}}));
        // A tool message holds only text.
        if (!result.images.isEmpty())
            parts.append(chatText(u"<sadna>This belongs to the result of the call %1.</sadna>"_s.arg(result.callId)));
        for (const Image &image : result.images)
            parts.append(chatAttachment(image));
    }
    for (const Image &image : turn.images)
        parts.append(chatAttachment(image));
    const QString text = turn.texts.join("\n\n"_L1);
    if (!parts.isEmpty() && !text.isEmpty())
        parts.append(chatText(text));
    // Every server takes a plain string; not every one takes a list.
    if (!parts.isEmpty() || !text.isEmpty())
        messages.append(compactJson({{"role", "user"}, {"content", parts.isEmpty() ? QJsonValue(text) : parts}}));
    return messages;
}

QJsonObject chatCall(const Block &block)
{
    QJsonObject call = block.wire;
    call["id"_L1] = block.callId;
    call["type"_L1] = "function";
    call["function"_L1] = QJsonObject{{"name", block.toolName}, {"arguments", QString::fromUtf8(callArguments(block))}};
    return call;
}

QByteArray assistantMessage(const Turn &turn)
{
    QJsonObject message{{"role", "assistant"}};
    QString content;
    QJsonArray calls;
    for (const Block &block : turn.blocks) {
        const QString field = block.wire[reasoningField].toString();
        if (block.kind == BlockKind::Text)
            content += block.text;
        else if (block.kind == BlockKind::ToolUse)
            calls.append(chatCall(block));
        else if (block.wire.contains("reasoning_details"_L1))
            message["reasoning_details"_L1] = block.wire["reasoning_details"_L1];
        else if (field == thinkOpening)
            content += thinkOpening + block.text + thinkClosing;
        else if (!field.isEmpty())
            message[field] = block.text;
    }
    message["content"_L1] = content.isEmpty() ? QJsonValue() : content;
    if (!calls.isEmpty())
        message["tool_calls"_L1] = calls;
    return content.isEmpty() && calls.isEmpty() ? QByteArray() : compactJson(message);
}

class ChatEncoder : public RequestEncoder
{
public:
    ChatEncoder(const QString &protocol, QString host) : RequestEncoder(protocol), m_host(std::move(host)) {}

private:
    Preamble preamble(const ModelRequest &request) const override
    {
        Preamble start{.listName = "messages"};
        if (!request.history.system().trimmed().isEmpty())
            start.firstItem = {{"role", "system"}, {"content", request.history.system()}};
        QJsonArray tools;
        for (const ToolDefinition &tool : request.history.tools()) {
            const QJsonObject function{
                {"name", tool.name}, {"description", tool.description}, {"parameters", tool.inputSchema}};
            tools.append(QJsonObject{{"type", "function"}, {"function", function}});
        }
        if (!tools.isEmpty())
            start.members["tools"_L1] = tools;
        return start;
    }

    QByteArrayList encodeTurn(const Turn &turn) const override
    {
        return turn.role == Turn::Role::User ? userMessages(turn) : QByteArrayList{assistantMessage(turn)};
    }

    QJsonObject parameters(const ModelRequest &request) const override
    {
        // OpenAI refuses the old name of the limit, and Ollama ignores the new one.
        const bool isOpenAi = m_host == "api.openai.com"_L1 || m_host.endsWith(".openai.azure.com"_L1);
        QJsonObject json{{"model", request.model.id},
                         {isOpenAi ? "max_completion_tokens" : "max_tokens", request.maxTokens},
                         {"stream", true},
                         {"stream_options", QJsonObject{{"include_usage", true}}}};
        if (!request.effort.isEmpty())
            json["reasoning_effort"_L1] = request.effort;
        // Anthropic's models cache only when asked to.
        if (m_host == "openrouter.ai"_L1 && request.model.id.startsWith("anthropic/"_L1))
            json["cache_control"_L1] = QJsonObject{{"type", "ephemeral"}};
        return json;
    }

    QString m_host;
};

} // namespace

std::unique_ptr<RequestEncoder> newChatEncoder(const QString &protocol, const QString &host)
{
    return std::make_unique<ChatEncoder>(protocol, host);
}

} // namespace sadna
