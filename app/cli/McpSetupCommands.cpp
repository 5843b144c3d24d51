#include "agentlib/mcp/config/ConfigFiles.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "app/cli/McpCommands.h"

#include <QJsonArray>
#include <QTextStream>

#include <unistd.h>

namespace sadna::cli {
namespace {

using namespace mcp;

constexpr qsizetype anyNumber = std::numeric_limits<int>::max();

Configuration loadAndReport(const QString &project)
{
    Configuration configuration = loadConfiguration(project);
    for (const QString &problem : std::as_const(configuration.problems))
        report({problem});
    return configuration;
}

void addScopeOption(QCommandLineParser &parser)
{
    parser.addOption({u"scope"_s, Tr::tr("project (the default), or user for every project."), u"SCOPE"_s});
}

Result<Scope> chosenScope(const QCommandLineParser &parser)
{
    const QString name = parser.isSet(u"scope"_s) ? parser.value(u"scope"_s) : scopeName(Scope::Project);
    if (name != scopeName(Scope::Project) && name != scopeName(Scope::User))
        return fail(Tr::tr("--scope must be project or user."), ErrorKind::Usage);
    return name == scopeName(Scope::User) ? Scope::User : Scope::Project;
}

Result<ExitStatus> listServers(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({u"json"_s, Tr::tr("Print JSON.")});
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 0, 0);
    SADNA_TRY(given);
    const Configuration configuration = loadAndReport(given->project);
    QJsonArray entries;
    for (const ServerConfig &server : configuration.servers) {
        entries.append(QJsonObject{{"name", server.name},
                                   {"scope", scopeName(server.scope)},
                                   {"enabled", server.isEnabled},
                                   {"target", server.summary()}});
        if (!parser.isSet(u"json"_s))
            printLine(u"%1 %2 %3 %4"_s.arg(server.name.leftJustified(20), scopeName(server.scope).leftJustified(10),
                                           (server.isEnabled ? Tr::tr("on") : Tr::tr("off")).leftJustified(4),
                                           server.summary()));
    }
    if (parser.isSet(u"json"_s))
        printJson(entries);
    else if (entries.isEmpty())
        printError(Tr::tr("No MCP server is set up. Add one with: sadna-cli mcp add"));
    if (configuration.repositoryFile && !configuration.repositoryFile->isApproved)
        printError(unapprovedText());
    return configuration.problems.isEmpty() ? Success : Failure;
}

Result<> readVariableOption(const QCommandLineParser &parser, const QString &option, QChar separator,
                            QList<Variable> &variables)
{
    for (const QString &pair : parser.values(option)) {
        if (!pair.contains(separator))
            return fail(Tr::tr("--%1 takes NAME%2VALUE.").arg(option, separator), ErrorKind::Usage);
        const QString value = pair.section(separator, 1);
        variables.append(
            makeVariable(pair.section(separator, 0, 0).trimmed(), separator == u':' ? value.trimmed() : value));
        variables.last().isSecret |= parser.values(u"secret"_s).contains(variables.last().name, Qt::CaseInsensitive);
    }
    return {};
}

Result<ServerConfig> serverFromOptions(const QCommandLineParser &parser, const QStringList &positional)
{
    ServerConfig server{.name = positional[0]};
    const QString &target = positional[1];
    if (target.contains("://"_L1) && !target.contains(u' ')) {
        server.transport = parser.isSet(u"sse"_s) ? TransportKind::Sse : TransportKind::Http;
        server.url = target;
        server.oauth.clientId = parser.value(u"client-id"_s);
        if (positional.size() > 2 || parser.isSet(u"env"_s))
            return fail(Tr::tr("A server at a URL takes no arguments and no --env."), ErrorKind::Usage);
    } else {
        server.command = target;
        server.arguments = positional.mid(2);
        if (parser.isSet(u"header"_s) || parser.isSet(u"sse"_s) || parser.isSet(u"client-id"_s))
            return fail(Tr::tr("--header, --sse and --client-id need a URL that starts with https:// or http://."),
                        ErrorKind::Usage);
    }
    SADNA_TRY(readVariableOption(parser, u"env"_s, u'=', server.environment));
    SADNA_TRY(readVariableOption(parser, u"header"_s, u':', server.headers));
    return server;
}

Result<ExitStatus> addServer(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("Its tools will be named mcp__NAME__TOOL."));
    parser.addPositionalArgument(u"TARGET"_s, Tr::tr("Its URL, or -- and then its command line."),
                                 u"URL | -- COMMAND [ARGUMENT...]"_s);
    addScopeOption(parser);
    parser.addOptions({
        {{"e", "env"}, Tr::tr("An environment variable for the command. Repeats."), "NAME=VALUE"},
        {{"H", "header"}, Tr::tr("A header for the URL. Repeats."), "NAME:VALUE"},
        {"secret", Tr::tr("Keep this variable or header in the keychain, as keys and tokens are. Repeats."), "NAME"},
        {"sse", Tr::tr("The URL speaks the older SSE transport.")},
        {"client-id", Tr::tr("The OAuth client that you have registered for it."), "ID"},
    });
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 2, anyNumber);
    SADNA_TRY(given);
    const Result<Scope> scope = chosenScope(parser);
    SADNA_TRY(scope);
    Result<ServerConfig> server = serverFromOptions(parser, given->positional);
    SADNA_TRY(server);
    server->scope = *scope;
    SADNA_TRY(saveServer(given->project, *server));
    printLine(Tr::tr("Added %1. Try it with: sadna-cli mcp test %1").arg(server->name));
    return Success;
}

Result<ExitStatus> importFile(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A file of Claude, VS Code or Cursor, or the JSON itself."));
    addScopeOption(parser);
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 1, 1);
    SADNA_TRY(given);
    const Result<Scope> scope = chosenScope(parser);
    SADNA_TRY(scope);
    const Result<QList<ServerConfig>> servers = readMcpConfigs(given->positional);
    SADNA_TRY(servers);
    if (servers->isEmpty())
        return fail(Tr::tr("There is no server in it."));
    ExitStatus status = Success;
    for (ServerConfig server : *servers) {
        server.scope = *scope;
        if (const Result<> saved = saveServer(given->project, server)) {
            printLine(Tr::tr("Added %1: %2").arg(server.name, server.summary()));
        } else {
            report(saved.error());
            status = Failure;
        }
    }
    return status;
}

Result<ExitStatus> removeNamed(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The server."));
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 1, 1);
    SADNA_TRY(given);
    const Result<ServerConfig> server = findMcpServer(given->project, given->positional[0]);
    SADNA_TRY(server);
    SADNA_TRY(removeServer(given->project, *server));
    printLine(Tr::tr("Removed %1 from the scope %2.").arg(server->name, scopeName(server->scope)));
    return Success;
}

template <bool enables>
Result<ExitStatus> switchNamed(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"NAME"_s, Tr::tr("The server."));
    parser.addPositionalArgument(u"TOOL"_s, Tr::tr("Only these tools of it."), u"[TOOL...]"_s);
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 1, anyNumber);
    SADNA_TRY(given);
    Result<ServerConfig> server = findMcpServer(given->project, given->positional[0]);
    SADNA_TRY(server);
    if (given->positional.size() == 1)
        server->isEnabled = enables;
    for (const QString &tool : given->positional.mid(1))
        server->switchTool(tool, enables);
    SADNA_TRY(saveSwitches(given->project, *server));
    return Success;
}

Result<ExitStatus> approveFile(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOptions({{"yes", Tr::tr("Do not ask.")}, {"withdraw", Tr::tr("Take the approval back.")}});
    const Result<McpArguments> given = parseMcpArguments(parser, arguments, 0, 0);
    SADNA_TRY(given);
    if (parser.isSet(u"withdraw"_s)) {
        SADNA_TRY(approveRepositoryFile(given->project, {}));
        return Success;
    }
    const std::optional<RepositoryFile> file = loadAndReport(given->project).repositoryFile;
    if (!file)
        return fail(Tr::tr("%1 has no .mcp.json with servers.").arg(given->project));
    printLine(file->approvalText());
    if (!parser.isSet(u"yes"_s)) {
        if (!isatty(STDIN_FILENO))
            return fail(Tr::tr("Nobody is there to ask. To approve, add --yes."), ErrorKind::Usage);
        printError(Tr::tr("Approve? y or n: "), false);
        if (!QStringList{"y", "yes"}.contains(QTextStream(stdin).readLine().trimmed().toLower()))
            return Failure;
    }
    SADNA_TRY(approveRepositoryFile(given->project, file->content));
    printLine(Tr::tr("Approved."));
    return Success;
}

} // namespace

Result<QList<ServerConfig>> readMcpConfigs(const QStringList &sources)
{
    QList<ServerConfig> servers;
    for (const QString &source : sources) {
        const Result<Import> import =
            source.trimmed().startsWith(u'{') ? importServers(source.toUtf8()) : importServersFrom(source);
        SADNA_TRY(import);
        for (const QString &warning : import->warnings)
            printError(warning);
        servers += import->servers;
    }
    return servers;
}

Result<McpArguments> parseMcpArguments(QCommandLineParser &parser, const QStringList &arguments, qsizetype fewest,
                                       qsizetype most)
{
    parser.addOption({u"project"_s, Tr::tr("The project folder. Default: the current one."), u"DIR"_s, u"."_s});
    const Result<QStringList> positional = parseArguments(parser, arguments, fewest, most);
    SADNA_TRY(positional);
    const Result<QString> project = projectFolder(parser.value(u"project"_s));
    SADNA_TRY(project);
    return McpArguments{*project, *positional};
}

Result<ServerConfig> findMcpServer(const QString &project, const QString &name)
{
    const Configuration configuration = loadAndReport(project);
    for (const ServerConfig &server : configuration.servers) {
        if (server.name.compare(name, Qt::CaseInsensitive) == 0)
            return server;
    }
    if (const auto &file = configuration.repositoryFile;
        file && std::ranges::count(file->servers, name, &ServerConfig::name))
        return fail(unapprovedText());
    return fail(Tr::tr("There is no MCP server named “%1”. See: sadna-cli mcp list").arg(name), ErrorKind::Usage);
}

QList<Command> mcpSetupCommands()
{
    return {{u"mcp list"_s, Tr::tr("List the project's MCP servers."), listServers},
            {u"mcp add"_s, Tr::tr("Add a server by its command or URL."), addServer},
            {u"mcp import"_s, Tr::tr("Add the servers of a JSON file."), importFile},
            {u"mcp remove"_s, Tr::tr("Remove a server and its secrets."), removeNamed},
            {u"mcp enable"_s, Tr::tr("Switch a server, or some of its tools, on."), switchNamed<true>},
            {u"mcp disable"_s, Tr::tr("Switch a server, or some of its tools, off."), switchNamed<false>},
            {u"mcp approve"_s, Tr::tr("Let the servers of the repository's .mcp.json run."), approveFile}};
}

} // namespace sadna::cli
