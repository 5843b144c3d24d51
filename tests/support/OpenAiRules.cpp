#include "tests/support/OpenAiRules.h"

#include "agentlib/core/Json.h"

#include <QSet>

namespace sadna::test {
namespace {

QString strayKey(const QJsonValue &object, const QString &known)
{
    for (const QString &key : object.toObject().keys()) {
        if (!known.split(' ').contains(key))
            return "Unknown parameter: " + key;
    }
    return {};
}

QString chatViolation(const QJsonObject &body)
{
    QSet<QString> unanswered;
    for (const QJsonValue message : body["messages"].toArray()) {
        if (const QString stray = strayKey(message, "role content tool_calls tool_call_id reasoning reasoning_content "
                                                    "reasoning_details");
            !stray.isEmpty())
            return stray;
        if (message["role"] == "tool") {
            if (!unanswered.remove(message["tool_call_id"].toString()) || !message["content"].isString())
                return "A message with role 'tool' must be text that answers a preceding call";
            continue;
        }
        if (!unanswered.isEmpty())
            return "tool_calls must be followed by tool messages";
        if (message["content"].isNull() && message["tool_calls"].toArray().isEmpty())
            return "A message needs content or tool_calls";
        for (const QJsonValue call : message["tool_calls"].toArray()) {
            if (const QString stray = strayKey(call, "id type function extra_content"); !stray.isEmpty())
                return stray;
            if (!parseJsonObject(call["function"]["arguments"].toString().toUtf8()) ||
                call["id"].toString().size() > 40)
                return "A call needs a short id, and JSON as its arguments";
            unanswered.insert(call["id"].toString());
        }
    }
    return !unanswered.isEmpty()
               ? "tool_calls must be followed by tool messages"
               : strayKey(body, "model messages tools max_tokens stream stream_options reasoning_effort");
}

QString responsesViolation(const QJsonObject &body)
{
    static const QMap<QString, QString> members = {{"message", "type role content id status phase"},
                                                   {"reasoning", "type id summary content encrypted_content"},
                                                   {"function_call", "type id call_id name arguments"},
                                                   {"function_call_output", "type call_id output"},
                                                   {"web_search_call", "type id status action"}};
    const QJsonArray input = body["input"].toArray();
    QSet<QString> unanswered;
    for (qsizetype index = 0; index < input.size(); ++index) {
        const QJsonValue item = input[index];
        const QString type = item["type"].toString("message");
        if (const QString stray = strayKey(item, members.value(type)); !stray.isEmpty())
            return stray;
        if (type == "reasoning" && item["encrypted_content"] != "sealed " + item["id"].toString())
            return "The encrypted content could not be verified";
        if (type == "reasoning" && !input.at(index + 1)["id"].isString())
            return "An item of type 'reasoning' was provided without its required following item";
        if (type == "function_call")
            unanswered.insert(item["call_id"].toString());
        if (type == "function_call_output" && !unanswered.remove(item["call_id"].toString()))
            return "No tool call found for function call output";
    }
    if (!unanswered.isEmpty())
        return "No tool output found for function call";
    if (body["store"] != false)
        return "The request would be stored";
    return strayKey(body, "model input instructions tools max_output_tokens max_tool_calls stream store reasoning "
                          "include prompt_cache_key");
}

} // namespace

QString findOpenAiViolation(const ApiRequest &request)
{
    const QJsonObject body = request.body();
    if (body["model"].toString().isEmpty() || request.headers.contains("x-api-key"))
        return "The request names no model, or is meant for another API";
    return request.path == "/v1/responses" ? responsesViolation(body) : chatViolation(body);
}

} // namespace sadna::test
