#include "tests/support/StrictRules.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

namespace sadna::test {
namespace {

struct Violation {
    QString message;
};

void require(bool condition, const QString &message)
{
    if (!condition)
        throw Violation{message};
}

void checkStrings(const QJsonValue &value)
{
    require(QStringView(value.toString()).isValidUtf16(), "The request body has a lone surrogate");
    for (const auto &item : value.toArray())
        checkStrings(item);
    for (const auto &item : value.toObject())
        checkStrings(item);
}

void checkParameters(const QJsonObject &body)
{
    static const QStringList known = {"model",  "max_tokens", "messages",      "system",        "tools",
                                      "stream", "thinking",   "output_config", "cache_control", "tool_choice"};
    for (const QString &key : body.keys())
        require(known.contains(key), key + ": Extra inputs are not permitted");
    require(body["max_tokens"].toInteger() > 0, "max_tokens: Field required");
    require(!body["messages"].toArray().isEmpty(), "messages: at least one message is required");
    const QString model = body["model"].toString();
    const QString thinking = body["thinking"]["type"].toString();
    require(thinking.isEmpty() || thinking == (model.contains("haiku-4") ? "enabled" : "adaptive"),
            "thinking.type: not supported");
    require(!(model.endsWith("4-6") && body["output_config"]["effort"] == "xhigh"), "effort: not supported");
    static const QRegularExpression validName("\\A[a-zA-Z0-9_-]{1,64}\\z");
    QSet<QString> names;
    for (const QJsonValue tool : body["tools"].toArray()) {
        const QString name = tool["name"].toString();
        require(validName.match(name).hasMatch() && !names.contains(name), "tools: bad or repeated name " + name);
        require(tool["input_schema"]["type"] == "object" || tool["type"] == "web_search_20250305",
                "tools: input_schema.type must be object");
        require(tool["allowed_domains"].isUndefined() || tool["blocked_domains"].isUndefined(),
                "tools: use allowed_domains or blocked_domains, not both");
        for (const char *keyword : {"oneOf", "anyOf", "allOf"})
            require(tool["input_schema"][keyword].isUndefined(),
                    "tools: input_schema does not support a union at the top level");
        names.insert(name);
    }
}

void checkBlock(const QJsonObject &body, qsizetype messageIndex, const QJsonValue &block)
{
    static const QStringList types = {
        "text",     "thinking",        "redacted_thinking",      "tool_use",    "tool_result", "image",
        "document", "server_tool_use", "web_search_tool_result", "future_block"};
    const QString type = block["type"].toString();
    const QString where = QString("messages.%1.content: ").arg(messageIndex);
    require(types.contains(type), where + "unknown block type " + type);
    if (type == "text")
        require(!block["text"].toString().trimmed().isEmpty(), where + "text blocks must contain non-whitespace text");
    if (type == "image")
        require(block["source"]["media_type"].toString().startsWith("image/"), where + "not an image's media_type");
    if (type == "thinking")
        require(block["signature"] ==
                    thinkingSignature(requestPrefix(body, messageIndex), block["thinking"].toString()),
                where + "Invalid `signature` in `thinking` block: bound to a different conversation");
    if (type == "tool_use")
        require(block["input"].isObject() && !block["name"].toString().isEmpty() && !block["id"].toString().isEmpty(),
                where + "tool_use needs an id, a name and an input object");
    for (const auto &inner : block["content"].toArray()) {
        if (type == "tool_result")
            checkBlock(body, messageIndex, inner);
    }
}

void checkMessages(const QJsonObject &body)
{
    const QJsonArray messages = body["messages"].toArray();
    QSet<QString> usedIds;
    QSet<QString> unanswered;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const QJsonArray content = messages[index]["content"].toArray();
        const QString role = messages[index]["role"].toString();
        require(role == "user" || (role == "assistant" && index > 0), "messages: unexpected role " + role);
        require(!content.isEmpty(), "messages: all messages must have non-empty content");
        require(content.last()["type"] != "thinking", "messages: the final block cannot be `thinking`");
        QSet<QString> asked;
        for (const QJsonValue block : content) {
            checkBlock(body, index, block);
            if (block["type"] == "tool_result")
                require(role == "user" && unanswered.remove(block["tool_use_id"].toString()),
                        "`tool_result` without its `tool_use`");
            else
                require(unanswered.isEmpty(), "`tool_use` ids were found without `tool_result` right after");
            if (block["type"] == "tool_use") {
                require(role == "assistant" && !usedIds.contains(block["id"].toString()),
                        "`tool_use` ids must be unique");
                usedIds.insert(block["id"].toString());
                asked.insert(block["id"].toString());
            }
        }
        require(std::exchange(unanswered, asked).isEmpty(),
                "`tool_use` ids were found without `tool_result` right after");
    }
    require(unanswered.isEmpty(), "the last `tool_use` has no `tool_result`");
}

} // namespace

QString findViolation(const ApiRequest &request)
{
    try {
        const QJsonObject body = request.body();
        require(!body.isEmpty(), "The request body is not valid JSON");
        require(request.headers.contains("anthropic-version"), "anthropic-version: header is required");
        require(request.raw.count("\"cache_control\":{") <= 4,
                "A maximum of 4 blocks with cache_control may be provided");
        checkStrings(body);
        checkParameters(body);
        checkMessages(body);
        return {};
    } catch (const Violation &violation) {
        return violation.message;
    }
}

QJsonObject requestPrefix(const QJsonObject &body, qsizetype messageCount)
{
    const QJsonArray all = body["messages"].toArray();
    QJsonArray messages;
    for (qsizetype index = 0; index < qMin(messageCount, all.size()); ++index) {
        QJsonArray content;
        for (const QJsonValue block : all[index]["content"].toArray()) {
            QJsonObject unmarked = block.toObject();
            unmarked.remove("cache_control");
            content.append(unmarked);
        }
        messages.append(QJsonObject{{"role", all[index]["role"]}, {"content", content}});
    }
    return {{"system", body["system"]}, {"tools", body["tools"]}, {"messages", messages}};
}

QString thinkingSignature(const QJsonObject &prefix, const QString &thinking)
{
    const QByteArray signedBytes = QJsonDocument(prefix).toJson(QJsonDocument::Compact) + thinking.toUtf8();
    return QCryptographicHash::hash(signedBytes, QCryptographicHash::Md5).toBase64();
}

} // namespace sadna::test
