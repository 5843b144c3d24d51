#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/mcp/PromptCommands.h"
#include "app/cli/McpCommands.h"

namespace sadna::cli {
namespace {

using namespace mcp;

bool printStatus(const ServerConfig &config, const ServerStatus &status, bool namesTools)
{
    if (status.state != ServerState::Connected) {
        printLine(notConnectedText(config.name, status));
        return false;
    }
    const PoolEntry entry{.config = config, .status = status};
    printLine(u"%1: %2"_s.arg(config.name, connectedText(entry)));
    for (const QString &warning : status.catalogue.warnings)
        printLine("  "_L1 + warning);
    if (!namesTools)
        return true;
    for (const ToolInfo &tool : status.catalogue.tools) {
        const QString cost =
            config.disabledTools.contains(tool.name) ? Tr::tr("off") : QString::number(estimateTokens(tool.bytes));
        printLine(u"  %1 %2  %3"_s.arg(tool.name.leftJustified(32), cost.rightJustified(5),
                                       firstLine(tool.definition.description, 70)));
    }
    for (const PromptCommand &command : promptCommands({{entry}}))
        printLine(u"  /%1 %2"_s.arg(command.name, command.arguments));
    return true;
}

Result<ExitStatus> testServers(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("One server, to see its tools. Default: all that are on."),
                                 u"[NAME]"_s);
    parser.addOptions({{"log", Tr::tr("Also print the servers' logs.")},
                       {"mcp-config", Tr::tr("Test the servers of this file, not the saved ones."), "FILE"}});
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 0, 1);
    SADNA_TRY(given);
    Result<QList<ServerConfig>> configs = readMcpConfigs(parser.values(u"mcp-config"_s));
    SADNA_TRY(configs);
    const QString name = given->positional.value(0);
    if (parser.isSet(u"mcp-config"_s)) {
        configs->removeIf([&](const ServerConfig &config) { return !name.isEmpty() && config.name != name; });
    } else if (!name.isEmpty()) {
        Result<ServerConfig> config = findMcpServer(given->project, name);
        SADNA_TRY(config);
        config->isEnabled = true;
        configs->append(*config);
    }
    const bool testsSaved = name.isEmpty() && !parser.isSet(u"mcp-config"_s);
    const auto pool =
        ServerPool::of(given->project, {*configs, testsSaved ? std::nullopt : std::optional(QStringList())});
    pool->reload();
    PoolState state = pool->state();
    state.entries.removeIf([](const PoolEntry &entry) { return !entry.server; });
    for (const QString &problem : std::as_const(state.problems))
        report({problem});
    if (state.entries.isEmpty())
        return fail(state.awaitsApproval() ? unapprovedText() : Tr::tr("There is no server to test."));
    bool allWork = state.problems.isEmpty();
    for (const PoolEntry &entry : std::as_const(state.entries)) {
        allWork &= printStatus(entry.config, entry.server->waitForStart(Cancellation()), !name.isEmpty());
        if (parser.isSet(u"log"_s))
            printError(entry.server->log().read().trimmed());
    }
    return allWork ? Success : Failure;
}

Result<ExitStatus> callByHand(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The server."));
    parser.addPositionalArgument(u"TOOL"_s, Tr::tr("The tool, as `mcp test NAME` shows it."));
    parser.addPositionalArgument(u"JSON"_s, Tr::tr("Its arguments, as an object."), u"[JSON]"_s);
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 2, 3);
    SADNA_TRY(given);
    const Result<QJsonObject> input = parseJsonObject(given->positional.value(2, u"{}"_s).toUtf8());
    if (!input)
        return fail(Tr::tr("The arguments are not a JSON object (%1).").arg(input.error().message), ErrorKind::Usage);
    const Result<ServerConfig> config = findMcpServer(given->project, given->positional[0]);
    SADNA_TRY(config);
    const auto server = Server::start(*config, given->project);
    server->waitForStart(Cancellation());
    const Result<Content> content =
        server->call(given->positional[1], *input, {Cancellation(), {}, [](const QString &text) { printError(text); }});
    SADNA_TRY(content);
    printLine(content->text);
    if (!content->images.isEmpty())
        printError(Tr::tr("%n image(s) not shown.", nullptr, int(content->images.size())));
    return content->isError ? Failure : Success;
}

template <bool signsIn>
Result<ExitStatus> changeSignIn(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The server."));
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 1, 1);
    SADNA_TRY(given);
    const Result<ServerConfig> config = findMcpServer(given->project, given->positional[0]);
    SADNA_TRY(config);
    if (!signsIn) {
        SADNA_TRY(signOut(*config));
        return Success;
    }
    const auto server = Server::start(*config, given->project, [](const QuestionAsked &question) {
        if (question.url.isEmpty())
            return QuestionAnswered();
        printError(
            Tr::tr("%1 Open this address in a browser on this machine:\n%2").arg(question.message, question.url));
        return QuestionAnswered{.action = QuestionAction::Accept};
    });
    return printStatus(*config, server->waitForStart(Cancellation()), false) ? Success : Failure;
}

} // namespace

QList<Command> mcpConnectionCommands()
{
    return {{u"mcp test"_s, Tr::tr("Connect to the servers and show what they offer."), testServers},
            {u"mcp call"_s, Tr::tr("Call one of a server's tools."), callByHand},
            {u"mcp login"_s, Tr::tr("Sign in to a server through the browser."), changeSignIn<true>},
            {u"mcp logout"_s, Tr::tr("Forget a server's sign-in."), changeSignIn<false>}};
}

} // namespace sadna::cli
