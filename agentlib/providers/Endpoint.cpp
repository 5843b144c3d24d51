#include "agentlib/providers/Endpoint.h"

#include "agentlib/providers/Http.h"

#include <QRegularExpression>

namespace sadna {
namespace {

void addHeadersFromEnvironment(QNetworkRequest &request, Protocol protocol)
{
    const bool isAnthropic = protocol == Protocol::Anthropic;
    QByteArrayList lines = qgetenv(isAnthropic ? "ANTHROPIC_CUSTOM_HEADERS" : "OPENAI_CUSTOM_HEADERS").split('\n');
    if (!isAnthropic)
        lines << "openai-organization:" + qgetenv("OPENAI_ORG_ID") << "openai-project:" + qgetenv("OPENAI_PROJECT_ID");
    for (const QByteArray &line : std::as_const(lines)) {
        const qsizetype colon = line.indexOf(':');
        if (const QByteArray value = line.mid(colon + 1).simplified(); colon > 0 && !value.isEmpty())
            request.setRawHeader(line.left(colon).trimmed(), value);
    }
}

} // namespace

QUrl apiRoot(const Connection &connection)
{
    const bool isAnthropic = connection.protocol == Protocol::Anthropic;
    const QString makers = isAnthropic ? u"https://api.anthropic.com"_s : u"https://api.openai.com"_s;
    QUrl url(connection.baseUrl.isEmpty() ? makers : connection.baseUrl);
    // People paste the address of the endpoint itself, too.
    static const QRegularExpression endpoint(u"((?<=/v1)/messages|/chat/completions|/responses)?/*$"_s);
    const QString path = url.path().remove(endpoint);
    url.setPath((isAnthropic ? !path.endsWith("/v1"_L1) : path.isEmpty()) ? path + "/v1"_L1 : path);
    return url;
}

QString originOf(const Connection &connection)
{
    const QUrl url = apiRoot(connection);
    return u"%1/%2/%3"_s.arg(url.scheme(), url.host(QUrl::FullyEncoded).replace(u':', u'/'),
                             QString::number(url.port(url.scheme() == "https"_L1 ? 443 : 80)));
}

bool isMakersApi(const Connection &connection)
{
    return originOf(connection) == originOf({.protocol = connection.protocol});
}

QNetworkRequest apiRequest(const Connection &connection, const QString &path, const QString &query)
{
    QUrl url = apiRoot(connection);
    url.setPath(url.path() + path);
    if (!query.isEmpty())
        url.setQuery(url.hasQuery() ? url.query() + u'&' + query : query);
    QNetworkRequest request = makeRequest(url.adjusted(QUrl::NormalizePathSegments));
    request.setRawHeader("content-type", "application/json");
    QString token = connection.authToken;
    if (connection.protocol == Protocol::Anthropic) {
        request.setRawHeader("anthropic-version", "2026-10-21");
        if (!connection.apiKey.isEmpty())
            request.setRawHeader("x-api-key", connection.apiKey.toLatin1());
    } else if (token.isEmpty()) {
        token = connection.apiKey;
    }
    if (!token.isEmpty())
        request.setRawHeader("authorization", "Bearer " + token.toLatin1());
    // They may hold secrets, which are not for the servers of saved connections.
    if (connection.isBuiltIn())
        addHeadersFromEnvironment(request, connection.protocol);
    return request;
}

QNetworkRequest replyRequest(const Connection &connection)
{
    static const QStringList paths = {"/messages", "/chat/completions", "/responses"};
    return apiRequest(connection, paths[qsizetype(connection.protocol)]);
}

} // namespace sadna
