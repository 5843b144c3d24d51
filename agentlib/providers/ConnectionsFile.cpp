#include "agentlib/providers/ConnectionsFile.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"

#include <QJsonDocument>
#include <QLockFile>
#include <QUrl>

namespace sadna {
namespace {

Result<Connection> connectionFromJson(const QJsonObject &json)
{
    static const QStringList keys = {"name", "protocol", "address", "model", "free", "key_variable", "key_saved_for"};
    for (const QString &key : json.keys()) {
        if (!keys.contains(key))
            return fail(Tr::tr("“%1” is not one of: %2.").arg(key, keys.join(", "_L1)));
        if (key == "free"_L1 && !json[key].isBool())
            return fail(Tr::tr("“free” must be true or false."));
        if (key != "free"_L1 && !json[key].isString())
            return fail(Tr::tr("“%1” must be text in quotes.").arg(key));
    }
    const QString name = json["name"_L1].toString();
    const std::optional<Protocol> protocol = protocolNamed(json["protocol"_L1].toString(name));
    if (name.trimmed().isEmpty())
        return fail(Tr::tr("It has no “name”."));
    if (!protocol)
        return fail(Tr::tr("“protocol” must be anthropic, openai-chat or openai-responses."));
    return checkedConnection({.baseUrl = json["address"_L1].toString(),
                              .name = name,
                              .protocol = *protocol,
                              .model = json["model"_L1].toString(),
                              .isFree = json["free"_L1].toBool(),
                              .keyVariable = json["key_variable"_L1].toString(),
                              .savedKeyOrigin = json["key_saved_for"_L1].toString()});
}

QJsonObject connectionToJson(const Connection &connection)
{
    QJsonObject json{{"name", connection.name}, {"protocol", protocolName(connection.protocol)}};
    for (const auto &[key, value] : {std::pair("address"_L1, connection.baseUrl),
                                     {"model"_L1, connection.model},
                                     {"key_variable"_L1, connection.keyVariable},
                                     {"key_saved_for"_L1, connection.savedKeyOrigin}}) {
        if (!value.isEmpty())
            json[key] = value;
    }
    if (connection.isFree)
        json["free"_L1] = true;
    return json;
}

Result<Connections> parseConnections(const QByteArray &content)
{
    const Result<QJsonObject> root = parseJsonObject(content);
    SADNA_TRY(root);
    const QJsonValue list = root->value("connections"_L1);
    if (!list.isArray() && root->size() > qsizetype(root->contains("default"_L1)))
        return fail(Tr::tr("line 1: expected “connections” with a list"));
    Connections file{.defaultName = root->value("default"_L1).toString().trimmed().toLower()};
    for (const auto &entry : list.toArray()) {
        Result<Connection> connection = connectionFromJson(entry.toObject());
        if (connection && file.find(connection->name))
            connection = fail(Tr::tr("The name “%1” is used twice.").arg(connection->name));
        if (!connection)
            return fail(
                Tr::tr("connection %1: %2").arg(QString::number(file.all.size() + 1), connection.error().message));
        file.all.append(*connection);
    }
    return file;
}

} // namespace

QString connectionsFilePath()
{
    return configFolder() + "/connections.json"_L1;
}

Result<Connections> readConnectionsFile()
{
    const auto content = readOwnFile(connectionsFilePath());
    SADNA_TRY(content);
    const Result<Connections> file = *content ? parseConnections(**content) : Connections();
    return file ? file : fail(u"%1, %2"_s.arg(connectionsFilePath(), file.error().message), ErrorKind::Usage);
}

Result<> changeConnectionsFile(const std::function<Result<>(Connections &)> &change)
{
    SADNA_TRY(makePrivateFolder(configFolder()));
    QLockFile lock(connectionsFilePath() + ".lock"_L1);
    if (!lock.lock())
        return fail(Tr::tr("Cannot write in %1. Check its permissions.").arg(configFolder()), ErrorKind::Storage);
    Result<Connections> file = readConnectionsFile();
    SADNA_TRY(file);
    SADNA_TRY(change(*file));
    QJsonArray list;
    for (const Connection &connection : std::as_const(file->all))
        list.append(connectionToJson(connection));
    QJsonObject root{{"connections", list}};
    if (!file->defaultName.isEmpty())
        root["default"_L1] = file->defaultName;
    return savePrivateFile(connectionsFilePath(), QJsonDocument(root).toJson());
}

Result<Connection> checkedConnection(Connection connection)
{
    for (QString *value : {&connection.baseUrl, &connection.apiKey, &connection.authToken, &connection.name,
                           &connection.model, &connection.keyVariable})
        *value = value->trimmed();
    connection.name = connection.name.isEmpty() ? protocolName(connection.protocol) : connection.name.toLower();
    const auto isNameCharacter = [](QChar c) {
        return (c >= u'a' && c <= u'z') || (c >= u'0' && c <= u'9') || c == u'-' || c == u'_' || c == u'.';
    };
    if (connection.name.size() > 40 || !std::ranges::all_of(connection.name, isNameCharacter))
        return fail(Tr::tr("The name “%1” will not do. Use up to 40 letters from a to z, digits, dots and dashes.")
                        .arg(connection.name),
                    ErrorKind::Usage);
    if (protocolNamed(connection.name).value_or(connection.protocol) != connection.protocol)
        return fail(Tr::tr("“%1” is the name of a built-in connection. Choose another.").arg(connection.name),
                    ErrorKind::Usage);
    if (connection.baseUrl.isEmpty() && !connection.isBuiltIn())
        return fail(Tr::tr("The connection “%1” needs a server address.").arg(connection.name), ErrorKind::Usage);
    const QUrl url(connection.baseUrl, QUrl::StrictMode);
    if (!connection.baseUrl.isEmpty() && (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")))
        return fail(
            Tr::tr("“%1” is not a server address. It must start with http:// or https://.").arg(connection.baseUrl),
            ErrorKind::Usage);
    // A line break in a key would start a new header.
    if (std::ranges::any_of(connection.apiKey + connection.authToken, [](QChar c) { return c < u' ' || c > u'~'; }))
        return fail(Tr::tr("The API key has a line break or another character that no key has. Copy it again."),
                    ErrorKind::Authentication);
    return connection;
}

} // namespace sadna
