#include "app/cli/RunArguments.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Names.h"
#include "agentlib/loop/AgentLoop.h"
#include "agentlib/policy/ResolvePath.h"
#include "app/cli/McpCommands.h"

#include <QDir>

#include <unistd.h>

namespace sadna::cli {
namespace {

void addRunOptions(QCommandLineParser &parser)
{
    parser.addPositionalArgument(u"PROMPT"_s, Tr::tr("The task, or - to read it from standard input."),
                                 u"[PROMPT | -]"_s);
    parser.addOptions({
        {"project", Tr::tr("The project folder. Default: the current one."), "DIR"},
        {"model", Tr::tr("The model's id."), "ID"},
        {"fallback-model", Tr::tr("The model to go on with when the first is overloaded or unavailable."), "ID"},
        {"effort", Tr::tr("low, medium, high, xhigh or max."), "LEVEL"},
        {"provider", Tr::tr("anthropic, openai-chat, openai-responses, or the name of a saved connection."), "NAME"},
        {"base-url", Tr::tr("The address of the model's API."), "URL"},
        {"max-turns", Tr::tr("End after this many replies."), "N"},
        {"max-tokens", Tr::tr("The most tokens in one reply."), "N"},
        {"timeout", Tr::tr("End the run after this long."), "SECONDS"},
        {"max-budget-usd", Tr::tr("The most that the run may cost."), "X"},
        {"permission-mode", Tr::tr("plan, ask, accept-edits or bypass."), "MODE"},
        {"allow", Tr::tr("Allow without asking, as \"Bash(npm test *)\". Repeats."), "RULE"},
        {"deny", Tr::tr("Refuse in every mode. Repeats."), "RULE"},
        {"tools", Tr::tr("The only tools that exist for the run."), "A,B"},
        {"disallowed-tools", Tr::tr("Tools to leave out."), "A,B"},
        {"allowed-path", Tr::tr("Where the agent may read and write, in place of the project folder. Repeats."), "DIR"},
        {"allowed-domain", Tr::tr("A host that commands may reach. Repeats."), "HOST"},
        {"no-sandbox", Tr::tr("Run commands with all your rights.")},
        {"mcp-config", Tr::tr("MCP servers to start besides the saved ones: a JSON file, or JSON. Repeats."), "FILE"},
        {"append-system-prompt", Tr::tr("Extra instructions."), "TEXT"},
        {"json-schema", Tr::tr("The answer must be JSON that matches the schema in this file."), "FILE"},
        {"resume", Tr::tr("Carry on with this conversation."), "ID"},
        {"continue", Tr::tr("Carry on with the project's latest conversation.")},
        {"output-format", Tr::tr("text, json or stream-json."), "FORMAT"},
    });
}

Result<qsizetype> choice(const QCommandLineParser &parser, const QString &name, const QStringList &choices)
{
    const qsizetype index = parser.isSet(name) ? choices.indexOf(parser.value(name)) : 0;
    if (index < 0)
        return fail(Tr::tr("--%1 must be one of: %2.").arg(name, choices.join(", "_L1)), ErrorKind::Usage);
    return index;
}

Result<> readCount(const QCommandLineParser &parser, const QString &name, qint64 &count)
{
    const Result<int> given = parser.isSet(name) ? countOption(parser, name) : 0;
    SADNA_TRY(given);
    count = *given;
    return {};
}

QStringList commaList(const QCommandLineParser &parser, const QString &name)
{
    static const QRegularExpression item(uR"([^,\s(]+(?:\([^)]*\))?)"_s);
    QStringList items;
    for (const QRegularExpressionMatch &match : item.globalMatch(parser.values(name).join(u',')))
        items.append(match.captured());
    return items;
}

Result<AgentOptions> readOptions(const QCommandLineParser &parser)
{
    AgentOptions options{.model = parser.value("model"),
                         .disallowedTools = commaList(parser, "disallowed-tools"),
                         .sandbox = !parser.isSet("no-sandbox"),
                         .permissionMode = fromName<PermissionMode>(parser.value("permission-mode")),
                         .fallbackModel = parser.value("fallback-model"),
                         .maxBudgetUsd = parser.value("max-budget-usd").toDouble(),
                         .appendSystemPrompt = parser.value("append-system-prompt"),
                         .provider = parser.value("provider"),
                         .baseUrl = parser.value("base-url"),
                         .effort = parser.value("effort"),
                         .allowRules = parser.values("allow"),
                         .denyRules = parser.values("deny"),
                         .allowedDomains = parser.values("allowed-domain")};
    qint64 timeoutSeconds = 0;
    SADNA_TRY(readCount(parser, "max-turns", options.maxTurns));
    SADNA_TRY(readCount(parser, "max-tokens", options.maxTokens));
    SADNA_TRY(readCount(parser, "timeout", timeoutSeconds));
    options.timeout = std::chrono::seconds(timeoutSeconds);
    SADNA_TRY(choice(parser, "permission-mode", {enumNames<PermissionMode>.begin(), enumNames<PermissionMode>.end()}));
    if (parser.isSet("max-budget-usd") && Money::fromBudget(options.maxBudgetUsd) <= Money())
        return fail(Tr::tr("--max-budget-usd must be a number above 0, such as 0.50, not “%1”.")
                        .arg(parser.value("max-budget-usd")),
                    ErrorKind::Usage);
    if (parser.isSet("tools"))
        options.allowedTools = commaList(parser, "tools");
    for (const QString &given : parser.values("allowed-path"))
        options.allowedPaths.append(absolutePath(given, QDir::currentPath()));
    return options;
}

Result<std::optional<QJsonObject>> readSchema(const QCommandLineParser &parser)
{
    if (!parser.isSet("json-schema"))
        return std::nullopt;
    const QString path = parser.value("json-schema");
    const Result<std::optional<QByteArray>> text = readOwnFile(path);
    if (!text || !*text)
        return fail(text ? Tr::tr("The schema file %1 does not exist.").arg(path) : text.error().message,
                    ErrorKind::Usage);
    const Result<QJsonObject> schema = parseJsonObject(**text);
    if (!schema)
        return fail(u"%1: %2"_s.arg(path, schema.error().message), ErrorKind::Usage);
    return *schema;
}

QString readPrompt(const QStringList &positional, bool resumes)
{
    const bool isPiped = positional.isEmpty() && !resumes && !isatty(STDIN_FILENO);
    return isPiped || positional.value(0) == u'-' ? QTextStream(stdin).read(longestPrompt + 1) : positional.value(0);
}

} // namespace

Result<RunArguments> parseRunArguments(QCommandLineParser &parser, const QStringList &arguments)
{
    addRunOptions(parser);
    const Result<QStringList> positional = parseArguments(parser, arguments, 0, 1);
    SADNA_TRY(positional);
    if (parser.isSet("resume") && parser.isSet("continue"))
        return fail(Tr::tr("Give --resume or --continue, not both."), ErrorKind::Usage);
    const Result<qsizetype> format = choice(parser, "output-format", {"text", "json", "stream-json"});
    SADNA_TRY(format);
    Result<AgentOptions> options = readOptions(parser);
    SADNA_TRY(options);
    const Result<QString> project = projectFolder(parser.isSet("project") ? parser.value("project") : u"."_s);
    SADNA_TRY(project);
    const Result<std::optional<QJsonObject>> schema = readSchema(parser);
    SADNA_TRY(schema);
    const Result<QList<mcp::ServerConfig>> servers = readMcpConfigs(parser.values("mcp-config"));
    SADNA_TRY(servers);
    options->outputSchema = *schema;
    options->mcpServers = {.given = *servers};
    // A conversation that is named brings its own folder.
    if (parser.isSet("project") || !parser.isSet("resume"))
        options->workingDirectory = *project;
    return RunArguments{.prompt = readPrompt(*positional, parser.isSet("resume") || parser.isSet("continue")),
                        .resumeId = parser.isSet("resume") ? std::optional(parser.value("resume")) : std::nullopt,
                        .continuesLatest = parser.isSet("continue"),
                        .format = OutputFormat(*format),
                        .options = *options};
}

} // namespace sadna::cli
