#include "tests/support/ReplyStream.h"

#include "tests/support/StrictRules.h"

#include <QJsonDocument>
#include <QUuid>

namespace sadna::test {
namespace {

QByteArray serialized(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

class EventList
{
public:
    void add(const QString &type, QJsonObject event = {})
    {
        event["type"] = type;
        events.append("event: " + type.toUtf8() + "\ndata: " + serialized(event) + "\n\n");
    }

    void addBlock(const QJsonObject &start, const QList<QJsonObject> &deltas)
    {
        add("content_block_start", {{"index", m_index}, {"content_block", start}});
        for (const QJsonObject &delta : deltas)
            add("content_block_delta", {{"index", m_index}, {"delta", delta}});
        add("content_block_stop", {{"index", m_index++}});
    }

    QByteArrayList events;

private:
    int m_index = 0;
};

QList<QJsonObject> deltas(const QString &type, const QString &key, const QString &text, qsizetype length)
{
    QList<QJsonObject> pieces;
    length = length > 0 ? length : text.size();
    for (qsizetype start = 0; start < text.size(); start += length)
        pieces.append({{"type", type}, {key, text.mid(start, length)}});
    return pieces;
}

} // namespace

QByteArrayList streamEvents(const ApiReply &reply, const QJsonObject &request)
{
    QJsonObject usage{{"input_tokens", 100}, {"output_tokens", 10}};
    for (const QString &key : reply.usage.keys())
        usage[key] = reply.usage[key];
    const QJsonObject finalUsage{{"output_tokens", usage["output_tokens"]},
                                 {"input_tokens", QJsonValue::Null},
                                 {"server_tool_use", usage.take("server_tool_use")},
                                 {"output_tokens_details", usage.take("output_tokens_details")}};
    usage["output_tokens"] = 1;

    EventList list;
    list.add("message_start",
             {{"message", QJsonObject{{"role", "assistant"}, {"model", request["model"]}, {"usage", usage}}}});
    for (const auto &block : reply.rawBlocks)
        list.addBlock(block.toObject(), {});
    if (!reply.thinking.isEmpty()) {
        const QString signature =
            thinkingSignature(requestPrefix(request, request["messages"].toArray().size()), reply.thinking);
        list.addBlock({{"type", "thinking"}, {"thinking", ""}, {"signature", ""}},
                      deltas("thinking_delta", "thinking", reply.thinking, reply.deltaChars) +
                          deltas("signature_delta", "signature", signature, 0));
    }
    if (!reply.text.isEmpty())
        list.addBlock({{"type", "text"}, {"text", ""}}, deltas("text_delta", "text", reply.text, reply.deltaChars));
    for (const ApiCall &call : reply.calls) {
        const QString id = call.id.isEmpty() ? "toolu_" + QUuid::createUuid().toString(QUuid::Id128) : call.id;
        const QString input = call.rawInput.isEmpty() ? QString::fromUtf8(serialized(call.input)) : call.rawInput;
        list.addBlock({{"type", "tool_use"}, {"id", id}, {"name", call.name}, {"input", QJsonObject()}},
                      deltas("input_json_delta", "partial_json", input, input.size() / 2 + 1));
    }
    list.add("ping");
    const QString usualStop = reply.calls.isEmpty() ? "end_turn" : "tool_use";
    list.add("message_delta",
             {{"delta", QJsonObject{{"stop_reason", reply.stopReason.isEmpty() ? usualStop : reply.stopReason},
                                    {"stop_details", reply.stopDetails}}},
              {"usage", finalUsage}});
    list.add("message_stop");
    return list.events;
}

QByteArray errorJson(int status, const QString &message)
{
    static const QMap<int, QString> types = {{400, "invalid_request_error"},
                                             {401, "authentication_error"},
                                             {404, "not_found_error"},
                                             {429, "rate_limit_error"},
                                             {529, "overloaded_error"}};
    return serialized(
        {{"type", "error"}, {"error", QJsonObject{{"type", types.value(status, "api_error")}, {"message", message}}}});
}

} // namespace sadna::test
