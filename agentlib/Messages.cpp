#include "agentlib/Messages.h"

#include "agentlib/core/Json.h"
#include "agentlib/imports/ApiMessages.h"
#include "agentlib/providers/History.h"
#include "agentlib/workspace/TextFile.h"

#include <QJsonDocument>

namespace sadna {
namespace {

QJsonArray savedContent(const QStringList &texts, const QList<Image> &images)
{
    QJsonArray content;
    for (const QString &text : texts)
        content.append(QJsonObject{{"type", "text"}, {"text", text}});
    for (const Image &image : images) {
        const QJsonObject source{{"type", "base64"}, {"media_type", image.mediaType}, {"data", image.base64}};
        content.append(
            QJsonObject{{"type", image.mediaType.startsWith("image/"_L1) ? "image" : "document"}, {"source", source}});
    }
    return content;
}

QJsonArray savedUserTurn(Turn turn)
{
    QJsonArray content;
    for (const ToolFinished &result : std::as_const(turn.results))
        content.append(QJsonObject{{"type", "tool_result"},
                                   {"tool_use_id", result.callId},
                                   {"content", savedContent({result.text}, result.images)},
                                   {"is_error", result.status != ToolStatus::Done}});
    // Notes on the date, the mode and the paths would be stale in a later run, which makes its own.
    turn.texts.removeIf(
        [](const QString &text) { return text.startsWith("<sadna>"_L1) && text.endsWith("</sadna>"_L1); });
    for (const auto &block : savedContent(turn.texts, turn.images))
        content.append(block);
    return content;
}

QJsonArray savedReply(const Turn &turn)
{
    QJsonArray content;
    for (const Block &block : turn.blocks) {
        if (block.kind == BlockKind::Text)
            content.append(QJsonObject{{"type", "text"}, {"text", block.text}});
        else if (block.kind == BlockKind::ToolUse)
            content.append(QJsonObject{{"type", "tool_use"},
                                       {"id", block.callId},
                                       {"name", block.toolName},
                                       {"input", parseJsonObject(block.text.toUtf8()).value_or(QJsonObject())}});
    }
    return content;
}

std::unexpected<Error> unreadableMessages(const QString &cause)
{
    return fail(Tr::tr("Cannot read the messages: %1.").arg(cause), ErrorKind::Usage);
}

} // namespace

QByteArray Messages::toJson() const
{
    return withoutLoneSurrogates(QJsonDocument(toJsonArray()).toJson());
}

QJsonArray Messages::toJsonArray() const
{
    if (!m_origin)
        return m_loaded;
    QJsonArray messages;
    const History history(m_origin->state);
    for (const Turn &turn : history.turns()) {
        const bool isUser = turn.role == Turn::Role::User;
        if (const QJsonArray content = isUser ? savedUserTurn(turn) : savedReply(turn); !content.isEmpty())
            messages.append(QJsonObject{{"role", isUser ? "user" : "assistant"}, {"content", content}});
    }
    return messages;
}

Result<Messages> Messages::fromJson(const QByteArray &json)
{
    const QByteArray text = withoutLoneSurrogates(TextFile::fromBytes(json).value_or(TextFile{json}).text);
    const QJsonDocument document = QJsonDocument::fromJson(text);
    if (document.isArray())
        return fromJsonArray(document.array());
    return unreadableMessages(document.isObject() ? Tr::tr("expected a list in [ ]")
                                                  : parseJsonObject(text).error().message);
}

Result<Messages> Messages::fromJsonArray(const QJsonArray &messages)
{
    Messages loaded;
    loaded.m_loaded = messages;
    SADNA_TRY(loaded.toHistory());
    return loaded;
}

Result<QList<Event>> Messages::toHistory() const
{
    HistoryBuilder history;
    if (const Result<> read = readApiMessages({{"messages", toJsonArray()}}, history); !read)
        return unreadableMessages(read.error().message);
    return history.finish();
}

} // namespace sadna
