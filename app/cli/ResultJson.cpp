#include "app/cli/ResultJson.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"

namespace sadna::cli {
namespace {

QString subtypeOf(Outcome outcome)
{
    if (outcome == Outcome::Completed)
        return u"success"_s;
    if (outcome == Outcome::OverBudget)
        return u"error_max_budget_usd"_s;
    if (outcome == Outcome::InvalidOutput)
        return u"error_max_structured_output_retries"_s;
    return outcome == Outcome::MaxTurns ? u"error_max_turns"_s : u"error_during_execution"_s;
}

QJsonObject callJson(const ToolCallRecord &call)
{
    return {{"id", call.id},
            {"name", call.name},
            {"input", call.input},
            {"status", nameOf(call.status.value_or(ToolStatus::Interrupted))},
            {"is_error", call.status != ToolStatus::Done},
            {"result", call.result},
            {"duration_ms", call.durationMs}};
}

QJsonArray contentJson(const Reply &reply, const ConversationState &state)
{
    QJsonArray content;
    for (const Block &block : reply.blocks) {
        QJsonObject json = block.wire;
        if (block.kind != BlockKind::Other)
            json["type"_L1] = nameOf(block.kind);
        if (block.kind == BlockKind::ToolUse) {
            json["id"_L1] = block.callId;
            json["name"_L1] = block.toolName;
            json["input"_L1] = state.call(block.callId)->input;
        } else if (block.kind != BlockKind::Other) {
            json[nameOf(block.kind)] = block.text;
        }
        content.append(json);
    }
    return content;
}

QJsonObject messageLine(const QString &role, QJsonObject message)
{
    message["role"_L1] = role;
    return {{"type", role}, {"message", message}};
}

QJsonObject lineFor(const Event &event, const ConversationState &state)
{
    if (const auto *run = event.as<RunStarted>()) {
        QJsonArray tools;
        for (const ToolDefinition &tool : state.start().tools)
            tools.append(tool.name);
        return {{"type", "system"},    {"subtype", "init"}, {"cwd", state.project()},
                {"model", run->model}, {"tools", tools},    {"permissionMode", nameOf(run->mode)}};
    }
    if (const auto *reply = event.as<Reply>())
        return messageLine(u"assistant"_s, {{"model", state.steps()[state.stepIndexOf(event)].model},
                                            {"content", contentJson(*reply, state)},
                                            {"stop_reason", nameOf(reply->stopReason)},
                                            {"usage", usageJson(reply->charge.usage)}});
    if (const auto *result = event.as<ToolFinished>()) {
        const QJsonObject block{{"type", "tool_result"},
                                {"tool_use_id", result->callId},
                                {"content", result->text},
                                {"is_error", result->status != ToolStatus::Done}};
        return messageLine(u"user"_s, {{"content", QJsonArray{block}}});
    }
    if (const auto *compacted = event.as<Compacted>(); compacted && event.line.isEmpty())
        return {{"type", "system"},
                {"subtype", "compact_boundary"},
                {"compact_metadata", QJsonObject{{"pre_tokens", compacted->tokensBefore}}}};
    if (const auto *failed = event.as<RequestFailed>(); failed && failed->retryInMs)
        return {{"type", "system"},
                {"subtype", "api_retry"},
                {"attempt", failed->attempt},
                {"retry_delay_ms", *failed->retryInMs},
                {"error", failed->error.message}};
    return {};
}

} // namespace

QJsonValue costJson(const Spending &spending)
{
    return spending.cost() ? QJsonValue(spending.cost()->usd()) : QJsonValue::Null;
}

QJsonObject usageJson(const Usage &usage)
{
    return {{"input_tokens", usage.input},
            {"output_tokens", usage.output},
            {"cache_read_input_tokens", usage.cacheRead},
            {"cache_creation_input_tokens", usage.cacheWrite()},
            {"cache_creation", QJsonObject{{"ephemeral_5m_input_tokens", usage.cacheWrite5m},
                                           {"ephemeral_1h_input_tokens", usage.cacheWrite1h}}},
            {"output_tokens_details", QJsonObject{{"thinking_tokens", usage.thinking}}}};
}

QJsonObject resultJson(const AgentResult &result)
{
    const RunResult &run = resultSoFar(result);
    QJsonArray calls;
    QJsonArray denials;
    for (const ToolCallRecord &call : run.toolCalls) {
        calls.append(callJson(call));
        for (const QString &reason : call.denials)
            denials.append(QJsonObject{
                {"tool_name", call.name}, {"tool_use_id", call.id}, {"tool_input", call.input}, {"reason", reason}});
    }
    return {{"type", "result"},
            {"subtype", subtypeOf(run.outcome)},
            {"outcome", nameOf(run.outcome)},
            {"is_error", !result},
            {"result", run.text},
            {"errors", result ? QJsonArray() : QJsonArray{result.error().message}},
            {"session_id", run.conversationId},
            {"num_turns", run.turns},
            {"duration_ms", run.durationMs},
            {"duration_api_ms", run.modelMs},
            {"stop_reason", run.stopReason ? QJsonValue(nameOf(*run.stopReason)) : QJsonValue::Null},
            {"total_cost_usd", run.cost ? QJsonValue(run.cost->usd()) : QJsonValue::Null},
            {"usage", usageJson(run.usage)},
            {"permission_denials", denials},
            {"structured_output", run.output},
            {"tool_calls", calls}};
}

QJsonObject streamJson(const Event &event, const ConversationState &state, const QString &conversationId)
{
    QJsonObject line = event.line.endsWith(compactionLine) ? QJsonObject() : lineFor(event, state);
    if (line.contains("message"_L1))
        line["parent_tool_use_id"_L1] = event.line.isEmpty() ? QJsonValue() : event.line;
    if (!line.isEmpty())
        line["session_id"_L1] = conversationId;
    return line;
}

} // namespace sadna::cli
