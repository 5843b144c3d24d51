#include "agentlib/providers/Connection.h"

#include "agentlib/providers/anthropic/AnthropicProvider.h"

namespace sadna {
namespace {

const QString apiKeyName = u"ANTHROPIC_API_KEY"_s;
const QString authTokenName = u"ANTHROPIC_AUTH_TOKEN"_s;
const QString baseUrlName = u"ANTHROPIC_BASE_URL"_s;

Result<Connection> checked(Connection connection)
{
    for (QString *value : {&connection.baseUrl, &connection.apiKey, &connection.authToken})
        *value = value->trimmed();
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

} // namespace

Result<Connection> resolveConnection(Connection given)
{
    const auto entries = readKeyFile();
    SADNA_TRY(entries);
    const auto fill = [&given](const auto &lookUp) {
        if (given.baseUrl.isEmpty())
            given.baseUrl = lookUp(baseUrlName);
        if (given.apiKey.isEmpty() && given.authToken.isEmpty()) {
            given.apiKey = lookUp(apiKeyName);
            given.authToken = lookUp(authTokenName);
        }
    };
    fill([](const QString &name) { return qEnvironmentVariable(qPrintable(name)); });
    fill([&](const QString &name) { return entries->value(name); });
    if (given.apiKey.isEmpty() && given.authToken.isEmpty())
        given.apiKey = readSecret(apiKeyName).value_or(QString());
    return checked(given);
}

Result<SecretPlace> saveConnection(const Connection &connection)
{
    const Result<Connection> valid = checked(connection);
    SADNA_TRY(valid);
    SADNA_TRY(writeKeyFileEntry(baseUrlName, valid->baseUrl));
    return valid->apiKey.isEmpty() ? SecretPlace::KeyFile : writeSecret(apiKeyName, valid->apiKey);
}

Result<QString> testConnection(const Connection &connection)
{
    const Result<Connection> valid = checked(connection);
    SADNA_TRY(valid);
    return AnthropicProvider(*valid).test();
}

} // namespace sadna
