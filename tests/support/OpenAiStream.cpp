#include "tests/support/OpenAiStream.h"

#include "agentlib/core/Json.h"

#include <QUuid>

namespace sadna::test {
namespace {

QByteArray dataLine(const QJsonObject &event)
{
    return "data: " + compactJson(event) + "\n\n";
}

QStringList cutUp(const QString &text, qsizetype length)
{
    QStringList pieces;
    length = length > 0 ? length : text.size();
    for (qsizetype start = 0; start < text.size(); start += length)
        pieces.append(text.mid(start, length));
    return pieces;
}

QString newId(const QString &prefix)
{
    return prefix + QUuid::createUuid().toString(QUuid::Id128);
}

QJsonObject usageNamed(const QString &in, const QString &out)
{
    return {{in + "_tokens", 100},
            {in + "_tokens_details", QJsonObject{{"cached_tokens", 60}, {"cache_write_tokens", 10}}},
            {out + "_tokens", 10},
            {out + "_tokens_details", QJsonObject{{"reasoning_tokens", 4}}}};
}

QString argumentsOf(const ApiCall &call)
{
    return call.rawInput.isEmpty() ? QString::fromUtf8(compactJson(call.input)) : call.rawInput;
}

} // namespace

QByteArrayList chatEvents(const ApiReply &reply)
{
    QByteArrayList events;
    const auto add = [&events](const QJsonObject &delta, const QJsonValue &finish = {}) {
        const QJsonObject choice{{"index", 0}, {"delta", delta}, {"finish_reason", finish}};
        events.append(dataLine({{"choices", QJsonArray{choice}}, {"usage", QJsonValue()}}));
    };
    add({{"role", "assistant"}, {"content", QJsonValue()}});
    for (const QString &piece : cutUp(reply.thinking, reply.deltaChars))
        add({{"reasoning_content", piece}});
    for (const QString &piece : cutUp(reply.text, reply.deltaChars))
        add({{"content", piece}});
    for (qsizetype index = 0; index < reply.calls.size(); ++index) {
        const QJsonObject named{{"name", reply.calls[index].name}, {"arguments", ""}};
        add({{"tool_calls", QJsonArray{QJsonObject{{"index", index}, {"id", newId("call_")}, {"function", named}}}}});
        for (const QString &piece : cutUp(argumentsOf(reply.calls[index]), reply.deltaChars))
            add({{"tool_calls",
                  QJsonArray{QJsonObject{{"index", index}, {"function", QJsonObject{{"arguments", piece}}}}}}});
    }
    const QString usualStop = reply.calls.isEmpty() ? "stop" : "tool_calls";
    add({}, reply.stopReason == "max_tokens" ? "length" : usualStop);
    events.append(dataLine({{"choices", QJsonArray()}, {"usage", usageNamed("prompt", "completion")}}));
    return events << "data: [DONE]\n\n";
}

QByteArrayList responsesEvents(const ApiReply &reply)
{
    QByteArrayList events = {dataLine({{"type", "response.created"}})};
    QJsonArray output;
    const auto add = [&](QJsonObject item, const QString &deltaType, const QString &text, const QJsonObject &atEnd) {
        const qsizetype index = output.size();
        events.append(dataLine({{"type", "response.output_item.added"}, {"output_index", index}, {"item", item}}));
        for (const QString &piece : cutUp(text, reply.deltaChars))
            events.append(dataLine({{"type", "response." + deltaType}, {"output_index", index}, {"delta", piece}}));
        for (const QString &key : atEnd.keys())
            item[key] = atEnd[key];
        events.append(dataLine({{"type", "response.output_item.done"}, {"output_index", index}, {"item", item}}));
        output.append(item);
    };
    if (const QString id = newId("rs_"); !reply.thinking.isEmpty()) {
        add({{"type", "reasoning"}, {"id", id}, {"encrypted_content", "incomplete"}}, "reasoning_summary_text.delta",
            reply.thinking,
            {{"summary", QJsonArray{QJsonObject{{"type", "summary_text"}, {"text", reply.thinking}}}},
             {"encrypted_content", "sealed " + id}});
    }
    for (const auto &item : reply.rawBlocks)
        add(item.toObject(), {}, {}, {});
    if (!reply.text.isEmpty()) {
        add({{"type", "message"}, {"id", newId("msg_")}, {"role", "assistant"}}, "output_text.delta", reply.text,
            {{"content", QJsonArray{QJsonObject{{"type", "output_text"}, {"text", reply.text}}}},
             {"status", "completed"},
             {"phase", reply.calls.isEmpty() ? "final_answer" : "commentary"}});
    }
    for (const ApiCall &call : reply.calls) {
        add({{"type", "function_call"}, {"id", newId("fc_")}, {"call_id", newId("call_")}, {"name", call.name}},
            "function_call_arguments.delta", argumentsOf(call), {{"arguments", argumentsOf(call)}});
    }
    QJsonObject response{{"output", output}, {"usage", usageNamed("input", "output")}, {"error", QJsonValue()}};
    const bool isCut = reply.stopReason == "max_tokens";
    if (isCut)
        response["incomplete_details"] = QJsonObject{{"reason", "max_output_tokens"}};
    return events << dataLine({{"type", isCut ? "response.incomplete" : "response.completed"}, {"response", response}});
}

} // namespace sadna::test
