#include "agentlib/providers/Connection.h"

#include "agentlib/providers/ConnectionsFile.h"
#include "agentlib/providers/Endpoint.h"

#include <QMutex>
#include <QSet>

namespace sadna {
namespace {

constexpr std::array allProtocols = {Protocol::Anthropic, Protocol::OpenAiResponses, Protocol::OpenAiChat};

// The connections that this process has saved. The user has just typed their address and key, and means them.
class SavedByThisProcess
{
public:
    static void add(const QString &name)
    {
        const QMutexLocker lock(&mutex);
        names.insert(name);
    }
    static bool contains(const QString &name)
    {
        const QMutexLocker lock(&mutex);
        return names.contains(name);
    }

private:
    static inline QMutex mutex;
    static inline QSet<QString> names;
};

struct Variables {
    QMap<QString, QString> keyFile;

    QString operator[](const QString &name) const
    {
        const QString value = qEnvironmentVariable(qPrintable(name)).trimmed();
        return value.isEmpty() ? keyFile.value(name) : value;
    }
};

QString variableOf(const Connection &builtIn, const char *ending)
{
    return (builtIn.protocol == Protocol::Anthropic ? u"ANTHROPIC_"_s : u"OPENAI_"_s) + QLatin1StringView(ending);
}

// The origin is part of the name, so no change of address can lead the key elsewhere.
QString secretName(const QString &connectionName, const QString &origin)
{
    return u"connection/%1/%2/KEY"_s.arg(connectionName, origin);
}

bool hasSavedKey(const Connection &connection)
{
    return connection.savedKeyOrigin == originOf(connection);
}

void takeKeyFromVariables(Connection &connection, const Variables &variables)
{
    if (SavedByThisProcess::contains(connection.name) && hasSavedKey(connection))
        return;
    if (!connection.keyVariable.isEmpty()) {
        connection.apiKey = variables[connection.keyVariable];
    } else if (connection.isBuiltIn()) {
        // A key in the environment puts both entries of the key file aside.
        for (const Variables &source : {Variables(), variables}) {
            connection.apiKey = source[variableOf(connection, "API_KEY")];
            if (connection.protocol == Protocol::Anthropic)
                connection.authToken = source[variableOf(connection, "AUTH_TOKEN")];
            if (!connection.apiKey.isEmpty() || !connection.authToken.isEmpty())
                return;
        }
    }
}

Connection withVariables(Connection connection, const Variables &variables)
{
    const bool keepsAddress = SavedByThisProcess::contains(connection.name) && !connection.baseUrl.isEmpty();
    if (const QString address = variables[variableOf(connection, "BASE_URL")];
        connection.isBuiltIn() && !address.isEmpty() && !keepsAddress)
        connection.baseUrl = address;
    takeKeyFromVariables(connection, variables);
    return connection;
}

Error unknownConnection(const QString &name, const Connections &connections)
{
    QStringList names;
    for (const Connection &connection : connections.all)
        names.append(connection.name);
    return {Tr::tr("There is no connection named “%1”. There are: %2.").arg(name, names.join(", "_L1)),
            ErrorKind::Usage};
}

// What was set up for one server does not go to another.
void moveTo(Connection &connection, const QString &address)
{
    const QString origin = originOf(connection);
    connection.baseUrl = address.trimmed();
    if (originOf(connection) != origin) {
        connection.keyVariable.clear();
        connection.isFree = false;
    }
}

} // namespace

QString protocolName(Protocol protocol)
{
    static const QStringList names = {"anthropic", "openai-chat", "openai-responses"};
    return names[qsizetype(protocol)];
}

std::optional<Protocol> protocolNamed(const QString &name)
{
    const auto *found = std::ranges::find(allProtocols, name.trimmed().toLower(), protocolName);
    return found == allProtocols.end() ? std::nullopt : std::optional(*found);
}

bool Connection::hasKey() const
{
    return !apiKey.isEmpty() || !authToken.isEmpty() || hasSavedKey(*this);
}

const Connection *Connections::find(const QString &name) const
{
    const auto found = std::ranges::find(all, name.trimmed().toLower(), &Connection::name);
    return found == all.end() ? nullptr : &*found;
}

Result<Connections> listConnections()
{
    const Result<Connections> file = readConnectionsFile();
    SADNA_TRY(file);
    const auto keyFile = readKeyFile();
    SADNA_TRY(keyFile);
    Connections list{.defaultName =
                         file->defaultName.isEmpty() ? protocolName(Protocol::Anthropic) : file->defaultName};
    for (const Protocol protocol : allProtocols) {
        const Connection *saved = file->find(protocolName(protocol));
        const Connection plain{.name = protocolName(protocol), .protocol = protocol};
        list.all.append(withVariables(saved ? *saved : plain, {*keyFile}));
    }
    for (const Connection &saved : file->all) {
        if (!saved.isBuiltIn())
            list.all.append(withVariables(saved, {*keyFile}));
    }
    if (!list.find(list.defaultName))
        return fail(u"%1: %2"_s.arg(connectionsFilePath(), unknownConnection(list.defaultName, list).message),
                    ErrorKind::Usage);
    return list;
}

Result<Connection> resolveConnection(const Connection &given)
{
    const Result<Connections> list = listConnections();
    SADNA_TRY(list);
    const QString unnamed = given.isUsable() ? protocolName(Protocol::Anthropic) : list->defaultName;
    const Connection *found = list->find(given.name.isEmpty() ? unnamed : given.name);
    if (!found)
        return fail(unknownConnection(given.name, *list));
    Connection connection = *found;
    if (!given.baseUrl.isEmpty())
        moveTo(connection, given.baseUrl);
    connection.apiKey = given.apiKey;
    connection.authToken = given.authToken;
    return completeConnection(connection);
}

Result<Connection> completeConnection(Connection connection)
{
    const auto lacksKey = [&] { return connection.apiKey.isEmpty() && connection.authToken.isEmpty(); };
    if (lacksKey()) {
        const auto keyFile = readKeyFile();
        SADNA_TRY(keyFile);
        takeKeyFromVariables(connection, {*keyFile});
    }
    if (lacksKey() && hasSavedKey(connection)) {
        connection.apiKey = readSecret(secretName(connection.name, connection.savedKeyOrigin)).value_or(QString());
        if (connection.apiKey.isEmpty())
            return fail(Tr::tr("The saved key of “%1” cannot be read. Unlock the keychain, or enter the key again. A "
                               "scheduled run has no keychain, and needs the key in %2.")
                            .arg(connection.name, keyFilePath()),
                        ErrorKind::Authentication);
    }
    return checkedConnection(connection);
}

Result<SecretPlace> saveConnection(const Connection &connection)
{
    Result<Connection> saved = checkedConnection(connection);
    SADNA_TRY(saved);
    Result<SecretPlace> place = SecretPlace::KeyFile;
    if (!saved->apiKey.isEmpty())
        place = writeSecret(secretName(saved->name, originOf(*saved)), saved->apiKey);
    SADNA_TRY(place);
    QString outdatedOrigin;
    SADNA_TRY(changeConnectionsFile([&](Connections &file) -> Result<> {
        const auto old = std::ranges::find(file.all, saved->name, &Connection::name);
        Connection &entry = old == file.all.end() ? file.all.emplace_back() : *old;
        saved->savedKeyOrigin = saved->apiKey.isEmpty() ? entry.savedKeyOrigin : originOf(*saved);
        if (entry.savedKeyOrigin != saved->savedKeyOrigin)
            outdatedOrigin = entry.savedKeyOrigin;
        entry = *saved;
        return {};
    }));
    SavedByThisProcess::add(saved->name);
    if (!outdatedOrigin.isEmpty())
        SADNA_TRY(deleteSecret(secretName(saved->name, outdatedOrigin)));
    return place;
}

Result<> removeConnection(const QString &name)
{
    QString keyOrigin;
    SADNA_TRY(changeConnectionsFile([&](Connections &file) -> Result<> {
        if (const Connection *saved = file.find(name))
            keyOrigin = saved->savedKeyOrigin;
        file.all.removeIf([&](const Connection &each) { return each.name == name; });
        if (file.defaultName == name)
            file.defaultName.clear();
        return {};
    }));
    return keyOrigin.isEmpty() ? Result<>() : deleteSecret(secretName(name, keyOrigin));
}

Result<> setDefaultConnection(const QString &name)
{
    return changeConnectionsFile([&](Connections &file) -> Result<> {
        if (!protocolNamed(name) && !file.find(name))
            return fail(unknownConnection(name, file));
        file.defaultName = name;
        return {};
    });
}

Result<> copyToKeyFile(const QString &name)
{
    const Result<Connection> connection = resolveConnection({.name = name});
    SADNA_TRY(connection);
    QStringList variables = {connection->keyVariable};
    if (connection->isBuiltIn())
        variables << variableOf(*connection, "BASE_URL") << variableOf(*connection, "API_KEY")
                  << variableOf(*connection, "AUTH_TOKEN");
    for (const QString &variable : std::as_const(variables)) {
        if (const QString value = Variables()[variable]; !value.isEmpty())
            SADNA_TRY(writeKeyFileEntry(variable, value));
    }
    if (!hasSavedKey(*connection))
        return {};
    const QString entry = secretName(connection->name, connection->savedKeyOrigin);
    const Result<QString> key = readSecret(entry);
    SADNA_TRY(key);
    return writeKeyFileEntry(entry, *key);
}

QStringList overridingVariables(const Connection &saved)
{
    if (!saved.isBuiltIn())
        return {};
    const Variables variables{readKeyFile().value_or(QMap<QString, QString>())};
    QStringList names;
    for (const auto &[ending, value] : {std::pair("API_KEY", saved.apiKey), {"BASE_URL", saved.baseUrl}}) {
        const QString name = variableOf(saved, ending);
        if (!value.isEmpty() && !variables[name].isEmpty() && variables[name] != value)
            names.append(name);
    }
    return names;
}

QStringList connectionSecrets()
{
    QStringList secrets;
    for (const Connection &connection : listConnections().value_or(Connections()).all) {
        secrets << connection.apiKey << connection.authToken;
        if (!connection.savedKeyOrigin.isEmpty())
            secrets << readSecret(secretName(connection.name, connection.savedKeyOrigin)).value_or(QString());
    }
    secrets.removeAll(QString());
    return secrets;
}

} // namespace sadna
