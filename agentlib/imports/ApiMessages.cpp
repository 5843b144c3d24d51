#include "agentlib/imports/ApiMessages.h"

#include "agentlib/core/Json.h"

namespace sadna {
namespace {

// Neighbours of one role are one turn, whose results may be spread over them.
struct ApiTurn {
    QString role;
    QList<QJsonArray> messages;
};

Result<QList<ApiTurn>> turnsOf(const QJsonArray &messages)
{
    QList<ApiTurn> turns;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const auto bad = [index](const QString &cause) {
            return fail(Tr::tr("message %1: %2").arg(index + 1).arg(cause));
        };
        const QJsonValue message = messages[index];
        const QString role = message["role"_L1].toString();
        if (role != "user"_L1 && role != "assistant"_L1 && role != "system"_L1)
            return bad(Tr::tr("its “role” must be “user” or “assistant”, not “%1”").arg(role.left(40)));
        if (!message["tool_calls"_L1].toArray().isEmpty())
            return bad(Tr::tr("“tool_calls” belongs to another API than the Messages API"));
        const Result<QJsonArray> blocks = contentBlocks(message["content"_L1]);
        if (!blocks)
            return bad(blocks.error().message);
        if (turns.isEmpty() || turns.last().role != role)
            turns.append(ApiTurn{role});
        turns.last().messages.append(*blocks);
    }
    return turns;
}

} // namespace

Result<QJsonArray> contentBlocks(const QJsonValue &content)
{
    if (content.isString())
        return QJsonArray{QJsonObject{{"type", "text"}, {"text", content}}};
    if (!content.isArray())
        return fail(Tr::tr("its “content” must be text or a list of blocks"));
    for (const QJsonValue block : content.toArray()) {
        if (!block["type"_L1].isString())
            return fail(Tr::tr("a block of its “content” has no “type”"));
        if (block["type"_L1] == "text"_L1 && !block["text"_L1].isString())
            return fail(Tr::tr("a text block has no “text”"));
    }
    return content.toArray();
}

Prompt promptOf(const QJsonArray &blocks)
{
    QStringList texts;
    QList<Image> images;
    for (const QJsonValue block : blocks) {
        const QString type = block["type"_L1].toString();
        const QJsonValue source = block["source"_L1];
        if (type == "text"_L1)
            texts.append(block["text"_L1].toString());
        else if (source["type"_L1] == "base64"_L1)
            images.append({source["media_type"_L1].toString(), source["data"_L1].toString()});
        else if (type != "tool_result"_L1)
            texts.append(placeholderFor(type));
    }
    return {texts.join("\n\n"_L1), images};
}

QList<Block> replyBlocks(const QJsonArray &blocks)
{
    QList<Block> reply;
    for (const QJsonValue block : blocks) {
        const QString type = block["type"_L1].toString();
        if (type == "text"_L1 || type == "thinking"_L1)
            reply.append(
                {.kind = type == "text"_L1 ? BlockKind::Text : BlockKind::Thinking, .text = block[type].toString()});
        else if (type == "tool_use"_L1)
            reply.append({.kind = BlockKind::ToolUse,
                          .text = QString::fromUtf8(compactJson(block["input"_L1].toObject())),
                          .callId = block["id"_L1].toString(),
                          .toolName = block["name"_L1].toString()});
        else if (type != "redacted_thinking"_L1)
            reply.append({.kind = BlockKind::Text, .text = placeholderFor(type)});
    }
    return reply;
}

QList<ToolFinished> toolResults(const QJsonArray &blocks)
{
    QList<ToolFinished> results;
    for (const QJsonValue block : blocks) {
        if (block["type"_L1] != "tool_result"_L1)
            continue;
        const Prompt content = promptOf(contentBlocks(block["content"_L1]).value_or(QJsonArray()));
        results.append({.callId = block["tool_use_id"_L1].toString(),
                        .status = block["is_error"_L1].toBool() ? ToolStatus::Failed : ToolStatus::Done,
                        .text = content.text,
                        .images = content.images});
    }
    return results;
}

Result<> readApiMessages(const QJsonObject &request, HistoryBuilder &history)
{
    if (!request["messages"_L1].isArray())
        return fail(Tr::tr("“messages” must be a list"));
    const Result<QList<ApiTurn>> turns = turnsOf(request["messages"_L1].toArray());
    SADNA_TRY(turns);
    history.addContext(promptOf(contentBlocks(request["system"_L1]).value_or(QJsonArray())).text);
    for (const ApiTurn &turn : *turns) {
        if (turn.role == "assistant"_L1) {
            QList<Block> blocks;
            for (const QJsonArray &message : turn.messages)
                blocks += replyBlocks(message);
            history.addReply(request["model"_L1].toString(), blocks);
            continue;
        }
        for (const QJsonArray &message : turn.messages) {
            for (const ToolFinished &result : toolResults(message))
                history.addResult(result);
        }
        for (const QJsonArray &message : turn.messages) {
            if (turn.role == "system"_L1)
                history.addContext(promptOf(message).text);
            else
                history.addPrompt(promptOf(message));
        }
    }
    return {};
}

} // namespace sadna
