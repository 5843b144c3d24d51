#include "agentlib/mcp/config/ConfigFiles.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "agentlib/mcp/config/Expansion.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>
#include <QUuid>

namespace sadna::mcp {
namespace {

constexpr QLatin1StringView serversKey("mcpServers");
constexpr QLatin1StringView approvalKey("approvedRepositoryFile");
constexpr QLatin1StringView switchesKey("repositorySwitches");

QString filePath(const QString &project, Scope scope)
{
    return configFolder() + (scope == Scope::User ? u"/mcp.json"_s : u"/mcp/%1.json"_s.arg(projectKey(project)));
}

Result<QJsonObject> readRoot(const QString &path)
{
    const auto text = readConfigText(path);
    SADNA_TRY(text);
    Result<QJsonObject> root = *text ? parseLenientJson(**text) : QJsonObject();
    return root ? root : fail(u"%1, %2"_s.arg(path, root.error().message), ErrorKind::Usage);
}

// Under a lock, as the window and the command line may both be at it.
Result<> updateRoot(const QString &path, const std::function<Result<>(QJsonObject &)> &change)
{
    SADNA_TRY(makePrivateFolder(configFolder()));
    QLockFile lock(configFolder() + "/mcp.lock"_L1);
    if (!lock.tryLock(30'000))
        return fail(Tr::tr("Cannot lock %1. Check the permissions there.").arg(path), ErrorKind::Storage);
    Result<QJsonObject> root = readRoot(path);
    SADNA_TRY(root);
    SADNA_TRY(change(*root));
    return savePrivateFile(path, QJsonDocument(*root).toJson());
}

Result<> updateSection(const QString &path, QLatin1StringView key, const std::function<Result<>(QJsonObject &)> &change)
{
    return updateRoot(path, [&](QJsonObject &root) -> Result<> {
        QJsonObject section = root.value(key).toObject();
        SADNA_TRY(change(section));
        root.insert(key, section);
        return {};
    });
}

QJsonObject loadScope(const QString &project, Scope scope, Configuration &configuration)
{
    const QString path = filePath(project, scope);
    const Result<QJsonObject> root = readRoot(path);
    if (!root) {
        configuration.problems.append(root.error().message);
        return {};
    }
    const QJsonObject entries = root->value(serversKey).toObject();
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (const Result<ServerConfig> server = serverFromJson(entry.key(), entry->toObject(), scope))
            configuration.servers.append(*server);
        else
            configuration.problems.append(u"%1: %2"_s.arg(path, server.error().message));
    }
    return *root;
}

Result<std::optional<RepositoryFile>> loadRepositoryFile(const QString &project, const QJsonObject &projectRoot)
{
    const QString path = project + "/.mcp.json"_L1;
    const auto text = readConfigText(path);
    SADNA_TRY(text);
    Result<Import> import = *text ? importServers(**text) : Import();
    if (!import)
        return fail(u"%1: %2"_s.arg(path, import.error().message));
    if (import->servers.isEmpty())
        return {};
    for (ServerConfig &server : import->servers) {
        server.scope = Scope::Repository;
        if (const QJsonValue switches = projectRoot[switchesKey][server.name]; switches.isObject()) {
            server.isEnabled = !switches["disabled"_L1].toBool();
            server.disabledTools = toStringList(switches["disabledTools"_L1].toArray());
        }
    }
    return RepositoryFile{path, QString::fromUtf8(**text), import->servers, projectRoot[approvalKey] == sha256(**text)};
}

QStringList secretIds(ServerConfig server)
{
    QStringList ids;
    for (const Variable *variable : server.variables()) {
        if (variable->isSecret && !variable->secretId.isEmpty())
            ids.append(variable->secretId);
    }
    return ids;
}

Result<> deleteSecretsExcept(const QStringList &ids, const QStringList &kept)
{
    for (const QString &id : ids) {
        if (!kept.contains(id))
            SADNA_TRY(deleteSecret(id));
    }
    return {};
}

// A new value gets a new id: the old one stays good if saving fails, and a running server is seen to be out of date.
Result<> storeSecrets(ServerConfig &server)
{
    for (Variable *variable : server.variables()) {
        if (!variable->isSecret || variable->value.isEmpty())
            continue;
        variable->secretId = u"mcp/%1/%2"_s.arg(server.name, QUuid::createUuid().toString(QUuid::Id128));
        SADNA_TRY(writeSecret(variable->secretId, toKeychainText(std::exchange(variable->value, {}))));
    }
    return {};
}

Result<> removeEntry(const QString &project, const ServerConfig &server)
{
    return updateSection(filePath(project, server.scope), serversKey, [&](QJsonObject &entries) {
        entries.remove(server.name);
        return Result<>();
    });
}

} // namespace

QString RepositoryFile::approvalText() const
{
    QStringList lines;
    lines.append(Tr::tr("These servers run unconfined: outside the sandbox, with all your rights, your files and your "
                        "network. Approve only a repository that you trust. Any change to the file needs a new "
                        "approval."));
    if (const QStringList names = referencedVariables(servers); !names.isEmpty())
        lines.append(Tr::tr("They get these variables of your environment: %1.").arg(names.join(", "_L1)));
    lines.append(QString());
    for (const ServerConfig &server : servers)
        lines.append(server.name + ": "_L1 + server.fullSummary());
    return lines.join(u'\n');
}

Configuration loadConfiguration(const QString &project)
{
    Configuration configuration;
    const QJsonObject projectRoot = loadScope(project, Scope::Project, configuration);
    loadScope(project, Scope::User, configuration);
    if (const auto file = loadRepositoryFile(project, projectRoot))
        configuration.repositoryFile = *file;
    else
        configuration.problems.append(file.error().message);
    if (configuration.repositoryFile && configuration.repositoryFile->isApproved)
        configuration.servers += configuration.repositoryFile->servers;
    return configuration;
}

Result<> saveServer(const QString &project, ServerConfig server, const std::optional<ServerConfig> &earlier)
{
    SADNA_TRY(checkConfig(server));
    const bool staysInPlace = earlier && earlier->scope == server.scope && earlier->name == server.name;
    const QStringList before = secretIds(earlier.value_or(ServerConfig()));
    Result<> saved = storeSecrets(server);
    if (saved) {
        saved = updateSection(filePath(project, server.scope), serversKey, [&](QJsonObject &entries) -> Result<> {
            if (!staysInPlace && entries.contains(server.name))
                return fail(Tr::tr("There is already a server named “%1”. Choose another name, or remove that one.")
                                .arg(server.name),
                            ErrorKind::Usage);
            entries.insert(server.name, serverToJson(server));
            return {};
        });
    }
    if (!saved) {
        std::ignore = deleteSecretsExcept(secretIds(server), before); // the first error is the one to tell
        return saved;
    }
    if (earlier && !staysInPlace)
        SADNA_TRY(removeEntry(project, *earlier));
    if (earlier && (earlier->name != server.name || earlier->url != server.url))
        SADNA_TRY(signOut(*earlier));
    return deleteSecretsExcept(before, secretIds(server));
}

Result<> saveSwitches(const QString &project, const ServerConfig &server)
{
    const bool isOwn = server.scope != Scope::Repository;
    return updateSection(filePath(project, server.scope), isOwn ? serversKey : switchesKey,
                         [&](QJsonObject &entries) -> Result<> {
                             if (isOwn && !entries.contains(server.name))
                                 return fail(Tr::tr("The server “%1” has been removed.").arg(server.name));
                             QJsonObject entry = entries.value(server.name).toObject();
                             entry.insert("disabled"_L1, !server.isEnabled);
                             entry.insert("disabledTools"_L1, QJsonArray::fromStringList(server.disabledTools));
                             entries.insert(server.name, entry);
                             return {};
                         });
}

Result<> removeServer(const QString &project, const ServerConfig &server)
{
    if (server.scope == Scope::Repository)
        return fail(
            Tr::tr("“%1” comes from the repository's .mcp.json. Disable it, or edit that file.").arg(server.name),
            ErrorKind::Usage);
    SADNA_TRY(removeEntry(project, server));
    SADNA_TRY(deleteSecretsExcept(secretIds(server), {}));
    return signOut(server);
}

Result<> signOut(const ServerConfig &server)
{
    return server.url.isEmpty() ? Result<>() : deleteSecret(signInSecretId(server.name, server.url));
}

QString unapprovedText()
{
    return Tr::tr("The project's .mcp.json proposes MCP servers. None starts until you approve it under MCP servers, "
                  "or with: sadna-cli mcp approve");
}

Result<> approveRepositoryFile(const QString &project, const QString &content)
{
    return updateRoot(filePath(project, Scope::Project), [&](QJsonObject &root) {
        root.insert(approvalKey, content.isEmpty() ? QString() : sha256(content.toUtf8()));
        return Result<>();
    });
}

QList<ImportSource> importSources(const QString &project)
{
    const QString config = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    QList<ImportSource> sources = {{u"Claude Code"_s, project + "/.mcp.json"_L1},
                                   {u"Claude Code"_s, QDir::homePath() + "/.claude.json"_L1},
                                   {u"Claude Desktop"_s, config + "/Claude/claude_desktop_config.json"_L1},
                                   {u"VS Code"_s, project + "/.vscode/mcp.json"_L1},
                                   {u"VS Code"_s, config + "/Code/User/mcp.json"_L1},
                                   {u"Cursor"_s, project + "/.cursor/mcp.json"_L1},
                                   {u"Cursor"_s, QDir::homePath() + "/.cursor/mcp.json"_L1}};
    sources.removeIf([](const ImportSource &source) { return !QFileInfo(source.path).isFile(); });
    return sources;
}

} // namespace sadna::mcp
