#include "agentlib/mcp/config/ConfigJson.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace sadna::mcp {
namespace {

constexpr qsizetype largestConfig = 16 * 1024 * 1024;
constexpr qsizetype mostServers = 200;
constexpr qsizetype largestEntry = 64 * 1024;

// Blanks out what strict JSON forbids and keeps the line breaks, so that an error names the right line.
QByteArray withoutCommentsAndTrailingCommas(QByteArray text)
{
    qsizetype comma = -1;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QByteArrayView rest = QByteArrayView(text).sliced(at);
        const char c = rest.front();
        if (const bool isBlock = rest.startsWith("/*"); isBlock || rest.startsWith("//") || rest.startsWith("```")) {
            const qsizetype found = isBlock ? text.indexOf("*/", at + 2) : text.indexOf('\n', at);
            const qsizetype end = found < 0 ? text.size() : found + (isBlock ? 2 : 0);
            std::replace_if(text.begin() + at, text.begin() + end, [](char each) { return each != '\n'; }, ' ');
            at = end - 1;
        } else if (!QChar::isSpace(uchar(c))) {
            if (comma >= 0 && (c == '}' || c == ']'))
                text[comma] = ' ';
            comma = c == ',' ? at : -1;
            if (c != '"')
                continue;
            for (++at; at < text.size() && text.at(at) != '"'; ++at)
                at += text.at(at) == '\\' ? 1 : 0;
        }
    }
    return text;
}

// People write ports and switches without quotes.
std::optional<QString> scalarText(const QJsonValue &value)
{
    return value.isArray() || value.isObject() ? std::nullopt : std::optional(value.toVariant().toString());
}

bool isOwnFile(Scope scope)
{
    return scope == Scope::User || scope == Scope::Project;
}

Result<Variable> variableFromJson(const QString &name, const QJsonValue &value, Scope scope)
{
    if (const std::optional<QString> text = scalarText(value))
        return isOwnFile(scope) ? Variable{name, *text} : makeVariable(name, *text);
    if (isOwnFile(scope) && value["secret"_L1].isString())
        return Variable{name, {}, true, value["secret"_L1].toString()};
    return fail(Tr::tr("the value of %1 must be text").arg(name));
}

QJsonValue variableToJson(const Variable &variable)
{
    return variable.isSecret ? QJsonValue(QJsonObject{{"secret", variable.secretId}}) : variable.value;
}

Result<> readVariables(const QJsonObject &entry, QLatin1StringView key, Scope scope, QList<Variable> &variables)
{
    if (entry.contains(key) && !entry[key].isObject() && !entry[key].isNull())
        return fail(Tr::tr("“%1” must be an object of names and values").arg(key));
    const QJsonObject object = entry[key].toObject();
    for (auto item = object.begin(); item != object.end(); ++item) {
        const Result<Variable> variable = variableFromJson(item.key(), *item, scope);
        SADNA_TRY(variable);
        variables.append(*variable);
    }
    return {};
}

Result<> readCommand(const QJsonObject &entry, ServerConfig &config)
{
    const QJsonValue arguments = entry["args"_L1];
    if (!arguments.isArray() && !arguments.isUndefined() && !arguments.isNull())
        return fail(Tr::tr("“args” must be a list in [ ]"));
    for (const auto &argument : arguments.toArray()) {
        const std::optional<QString> text = scalarText(argument);
        if (!text)
            return fail(Tr::tr("each of “args” must be text"));
        config.arguments.append(*text);
    }
    config.command = entry["command"_L1].toString().trimmed();
    config.workingDirectory = entry["cwd"_L1].toString();
    return readVariables(entry, "env"_L1, config.scope, config.environment);
}

Result<> readAddress(const QJsonObject &entry, ServerConfig &config)
{
    const QJsonObject oauth = entry["oauth"_L1].toObject();
    const QString grant = oauth["grant"_L1].toString().trimmed().toLower();
    if (!grant.isEmpty() && grant != "authorization_code"_L1 && grant != "client_credentials"_L1)
        return fail(Tr::tr("“grant” must be authorization_code or client_credentials"));
    config.oauth = {.clientId = oauth["clientId"_L1].toString(),
                    .clientMetadataUrl = oauth["clientMetadataUrl"_L1].toString(),
                    .callbackPort = oauth["callbackPort"_L1].toInt(),
                    .actsForItself = grant == "client_credentials"_L1};
    if (oauth.contains("clientSecret"_L1)) {
        const Result<Variable> secret = variableFromJson(u"clientSecret"_s, oauth["clientSecret"_L1], config.scope);
        SADNA_TRY(secret);
        config.oauth.clientSecret = *secret;
    }
    return readVariables(entry, "headers"_L1, config.scope, config.headers);
}

QString urlOf(const QJsonValue &entry)
{
    return entry["url"_L1].toString(entry["serverUrl"_L1].toString(entry["httpUrl"_L1].toString()));
}

bool isServerEntry(const QJsonValue &value)
{
    return value["command"_L1].isString() || !urlOf(value).isEmpty();
}

Result<> readEntry(const QJsonObject &entry, ServerConfig &config)
{
    static const QRegularExpression streamable(uR"(\A(?:streamable[-_]?)?http\z)"_s);
    const QString url = urlOf(entry);
    const QString type = entry["type"_L1].toString(url.isEmpty() ? u"stdio"_s : u"http"_s).toLower();
    if (type != "stdio"_L1 && type != "sse"_L1 && !streamable.match(type).hasMatch())
        return fail(Tr::tr("the type “%1” is not stdio, http or sse").arg(type));
    config.isEnabled = !entry["disabled"_L1].toBool();
    config.disabledTools = toStringList(entry["disabledTools"_L1].toArray());
    SADNA_TRY(readVariables(entry, "inputs"_L1, config.scope, config.inputs));
    if (type == "stdio"_L1)
        return readCommand(entry, config);
    config.transport = type == "sse"_L1 ? TransportKind::Sse : TransportKind::Http;
    config.url = url.trimmed();
    return readAddress(entry, config);
}

QJsonObject findEntries(const QJsonObject &root)
{
    for (const auto key : {"mcpServers"_L1, "servers"_L1}) {
        if (root[key].isObject())
            return root[key].toObject();
    }
    if (!isServerEntry(root))
        return std::any_of(root.begin(), root.end(), isServerEntry) ? root : QJsonObject();
    const QString guess =
        urlOf(root).isEmpty() ? QFileInfo(root["command"_L1].toString()).fileName() : QUrl(urlOf(root)).host();
    return {{root["name"_L1].toString(guess), root}};
}

// VS Code declares inputs once for the file. Here each server has those that it uses.
void adoptInputs(ServerConfig &server, const QJsonValue &entry, const QJsonArray &declared, QStringList &warnings)
{
    static const QRegularExpression reference(uR"(\$\{input:([^{}]+)\})"_s);
    const QString text = QString::fromUtf8(compactJson(entry.toObject()));
    for (const QRegularExpressionMatch &match : reference.globalMatch(text)) {
        Variable input{.name = match.captured(1), .isSecret = true};
        if (std::ranges::count(server.inputs, input.name, &Variable::name) > 0)
            continue;
        for (const QJsonValue declaration : declared) {
            if (declaration["id"_L1] == input.name)
                input = {input.name, declaration["default"_L1].toString(), declaration["password"_L1].toBool()};
        }
        server.inputs.append(input);
        if (input.value.isEmpty())
            warnings.append(Tr::tr("“%1” needs a value for its input %2.").arg(server.name, input.name));
    }
}

} // namespace

Result<QJsonObject> parseLenientJson(const QByteArray &text)
{
    if (text.size() > largestConfig)
        return fail(Tr::tr("it is larger than %1 MB").arg(largestConfig >> 20));
    const QByteArray json = withoutCommentsAndTrailingCommas(text);
    return parseJsonObject(json.trimmed().startsWith('"') ? withoutCommentsAndTrailingCommas('{' + json + '}') : json);
}

Result<ServerConfig> serverFromJson(const QString &name, const QJsonObject &entry, Scope scope)
{
    ServerConfig config{.name = name, .scope = scope};
    if (const Result<> read = readEntry(entry, config); !read)
        return fail(Tr::tr("In the server “%1”, %2.").arg(name, read.error().message), ErrorKind::Usage);
    SADNA_TRY(checkConfig(config));
    return config;
}

QJsonObject serverToJson(const ServerConfig &config)
{
    const auto put = [](QJsonObject &object, const QString &key, const QJsonValue &value) {
        // Compared as values: Qt 6.8 finds any text equal to a bare QJsonObject().
        if (!QJsonArray{QString(), QJsonArray(), QJsonObject(), 0, false}.contains(value))
            object.insert(key, value);
    };
    const auto toObject = [](const QList<Variable> &variables) {
        QJsonObject object;
        for (const Variable &variable : variables)
            object.insert(variable.name, variableToJson(variable));
        return object;
    };
    QJsonObject entry;
    if (config.transport == TransportKind::Stdio) {
        put(entry, u"command"_s, config.command);
        put(entry, u"args"_s, QJsonArray::fromStringList(config.arguments));
        put(entry, u"cwd"_s, config.workingDirectory);
        put(entry, u"env"_s, toObject(config.environment));
    } else {
        QJsonObject oauth;
        put(oauth, u"clientId"_s, config.oauth.clientId);
        put(oauth, u"clientMetadataUrl"_s, config.oauth.clientMetadataUrl);
        put(oauth, u"callbackPort"_s, config.oauth.callbackPort);
        put(oauth, u"grant"_s, config.oauth.actsForItself ? u"client_credentials"_s : QString());
        if (const Variable &secret = config.oauth.clientSecret; !secret.secretId.isEmpty() || !secret.value.isEmpty())
            put(oauth, u"clientSecret"_s, variableToJson(secret));
        put(entry, u"type"_s, config.transport == TransportKind::Sse ? u"sse"_s : u"http"_s);
        put(entry, u"url"_s, config.url);
        put(entry, u"headers"_s, toObject(config.headers));
        put(entry, u"oauth"_s, oauth);
    }
    put(entry, u"inputs"_s, toObject(config.inputs));
    put(entry, u"disabled"_s, !config.isEnabled);
    put(entry, u"disabledTools"_s, QJsonArray::fromStringList(config.disabledTools));
    return entry;
}

Result<Import> importServers(const QByteArray &text)
{
    const Result<QJsonObject> parsed = parseLenientJson(text);
    if (!parsed)
        return fail(Tr::tr("This is not valid JSON (%1).").arg(parsed.error().message), ErrorKind::Usage);
    const QJsonValue inSettings = parsed->value("mcp"_L1);
    const QJsonObject root = inSettings["servers"_L1].isObject() ? inSettings.toObject() : *parsed;
    const QJsonObject entries = findEntries(root);
    if (entries.isEmpty() && !root["mcpServers"_L1].isObject() && !root["servers"_L1].isObject())
        return fail(Tr::tr("There is no server in it. Expected “mcpServers” or “servers”."), ErrorKind::Usage);
    if (entries.size() > mostServers || root["inputs"_L1].toArray().size() > mostServers)
        return fail(Tr::tr("It has more than %1 servers or inputs.").arg(mostServers), ErrorKind::Usage);
    Import import;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        if (compactJson(entry->toObject()).size() > largestEntry)
            return fail(Tr::tr("The server “%1” is larger than %2 KB.")
                            .arg(validServerName(entry.key()), QString::number(largestEntry >> 10)),
                        ErrorKind::Usage);
        Result<ServerConfig> server = serverFromJson(validServerName(entry.key()), entry->toObject(), Scope::Run);
        SADNA_TRY(server);
        if (std::ranges::count(import.servers, server->name, &ServerConfig::name) > 0)
            return fail(Tr::tr("Two servers would be named “%1”. Rename one.").arg(server->name), ErrorKind::Usage);
        if (server->name != entry.key())
            import.warnings.append(Tr::tr("“%1” is named “%2” here.").arg(entry.key(), server->name));
        if (entry->toObject().contains("envFile"_L1))
            import.warnings.append(
                Tr::tr("The “envFile” of “%1” is not read. Add its variables to the server.").arg(server->name));
        adoptInputs(*server, *entry, root["inputs"_L1].toArray(), import.warnings);
        import.servers.append(*server);
    }
    return import;
}

Result<Import> importServersFrom(const QString &path)
{
    const auto text = readConfigText(path);
    SADNA_TRY(text);
    if (!*text)
        return fail(Tr::tr("%1 does not exist.").arg(path), ErrorKind::Usage);
    Result<Import> import = importServers(**text);
    return import ? import : fail(u"%1: %2"_s.arg(path, import.error().message), ErrorKind::Usage);
}

Result<std::optional<QByteArray>> readConfigText(const QString &path)
{
    // A repository could put a link to an endless device there.
    if (const QFileInfo file(path); file.exists() && (!file.isFile() || file.size() > largestConfig))
        return fail(Tr::tr("%1 is not a plain file of at most %2 MB.").arg(path, QString::number(largestConfig >> 20)),
                    ErrorKind::Usage);
    return readOwnFile(path);
}

} // namespace sadna::mcp
