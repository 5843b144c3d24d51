#include "agentlib/automation/AgentFields.h"

#include "agentlib/core/Names.h"
#include "agentlib/loop/OutputSchema.h"
#include "agentlib/policy/Rule.h"

namespace sadna::automation {
namespace {

QStringList readRules(Fields &fields, const char *key)
{
    const QStringList rules = fields.commaList(key);
    for (const QString &rule : rules) {
        if (const Result<Rule> parsed = Rule::parse(rule, u"/"_s); !parsed)
            fields.complain(key, parsed.error().message);
    }
    return rules;
}

std::optional<QJsonObject> readSchema(Fields &fields)
{
    const Yaml &given = fields.value("output_schema");
    if (given.isNothing())
        return std::nullopt;
    QJsonObject schema = given.toJson().toObject();
    if (given.kind != Yaml::Kind::Map)
        fields.complain("output_schema", Tr::tr("expected a JSON Schema, as YAML or as JSON without quotes around it"));
    else if (const Result<OutputSchema> compiled = OutputSchema::create(schema); !compiled)
        fields.complain("output_schema", compiled.error().message);
    return schema;
}

} // namespace

void readStageOptions(Fields &fields, AgentOptions &options)
{
    for (const auto &[key, option] : {std::pair("model", &options.model), {"effort", &options.effort}}) {
        if (const QString given = fields.text(key); !given.isEmpty())
            *option = given;
    }
    options.maxTurns = fields.count("max_turns", options.maxTurns);
    options.maxTokens = fields.count("max_tokens", options.maxTokens);
    if (const auto mode =
            fields.choice("permission_mode", {enumNames<PermissionMode>.begin(), enumNames<PermissionMode>.end()}))
        options.permissionMode = PermissionMode(*mode);
}

AgentOptions readAgentOptions(Fields &fields)
{
    constexpr qint64 defaultTimeoutSeconds = 3600;
    AgentOptions options;
    options.provider = fields.text("provider");
    readStageOptions(fields, options);
    options.fallbackModel = fields.text("fallback_model");
    options.timeout = std::chrono::seconds(fields.count("timeout_seconds", defaultTimeoutSeconds));
    options.maxBudgetUsd = fields.dollars("max_budget_usd").value_or(0);
    options.retry.maxAttempts = fields.count("max_attempts", options.retry.maxAttempts);
    if (const QStringList tools = fields.commaList("tools"); fields.has("tools"))
        options.allowedTools = tools;
    options.disallowedTools = readRules(fields, "disallowed_tools");
    options.allowedPaths = fields.commaList("allowed_paths");
    if (fields.has("allowed_paths") && options.allowedPaths.isEmpty())
        fields.complain("allowed_paths", Tr::tr("name at least one, or remove the line to allow the project folder"));
    options.allowedDomains = fields.commaList("allowed_domains");
    options.allowRules = readRules(fields, "allow");
    options.denyRules = readRules(fields, "deny");
    options.systemPrompt = fields.text("system_prompt");
    options.appendSystemPrompt = fields.text("append_system_prompt");
    options.outputSchema = readSchema(fields);
    return options;
}

} // namespace sadna::automation
