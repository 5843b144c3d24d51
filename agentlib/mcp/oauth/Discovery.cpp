#include "agentlib/mcp/oauth/Discovery.h"

#include "agentlib/core/Json.h"
#include "agentlib/providers/Retry.h"

#include <QHostAddress>
#include <QNetworkAccessManager>
#include <QRegularExpression>

namespace sadna::mcp {
namespace {

bool isLoopback(const QUrl &url)
{
    return url.host() == "localhost"_L1 || QHostAddress(url.host()).isLoopback();
}

Result<> checkSecure(const QUrl &url)
{
    if (url.scheme() == "https"_L1 || (url.scheme() == "http"_L1 && isLoopback(url)))
        return {};
    return fail(Tr::tr("Signing in needs HTTPS, and “%1” has none.").arg(url.toString(QUrl::RemoveQuery)));
}

QString originOf(const QUrl &url)
{
    return url.toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
}

QString pathOf(const QUrl &url)
{
    const QString path = url.path(QUrl::FullyEncoded);
    return path.endsWith(u'/') ? path.chopped(1) : path;
}

Result<QJsonObject> fetchFirst(QStringList addresses, const QUrl &server, const Cancellation &cancellation)
{
    addresses.removeAll(QString());
    addresses.removeDuplicates();
    Error error;
    for (const QUrl address : std::as_const(addresses)) {
        if (isLoopback(address) && !isLoopback(server))
            return fail(Tr::tr("A server elsewhere may not send Sadna to this machine (%1).").arg(originOf(address)));
        Result<QJsonObject> document = fetchJson({"GET", address}, cancellation);
        if (document || cancellation.shouldStop())
            return document;
        // An address that could not answer may be the one that has it.
        if (error.kind != ErrorKind::Network)
            error = document.error();
    }
    return fail(error);
}

Result<> checkMetadata(const Discovery &discovery, const QString &expectedIssuer, const QUrl &server)
{
    if (discovery.issuer != expectedIssuer && discovery.issuer + u'/' != expectedIssuer &&
        discovery.issuer != expectedIssuer + u'/')
        return fail(Tr::tr("The authorization server %1 claims to be “%2”.").arg(expectedIssuer, discovery.issuer));
    const QStringList methods = discovery.supported("code_challenge_methods"_L1);
    if (!methods.isEmpty() && !methods.contains("S256"_L1))
        return fail(Tr::tr("The authorization server %1 does not support PKCE.").arg(discovery.issuer));
    for (const auto key : {"token_endpoint"_L1, "registration_endpoint"_L1}) {
        if (isLoopback(discovery.endpoint(key)) && !isLoopback(server))
            return fail(Tr::tr("The authorization server %1 points to this machine.").arg(discovery.issuer));
    }
    return checkSecure(discovery.endpoint("authorization_endpoint"_L1));
}

} // namespace

QStringList Discovery::supported(QLatin1StringView key) const
{
    return toStringList(metadata[key + "_supported"_L1].toArray());
}

Result<Discovery> discoverAuthorization(const QUrl &server, const QString &challenge, const Cancellation &cancellation)
{
    SADNA_TRY(checkSecure(server));
    Discovery discovery{.resource = originOf(server) + pathOf(server)};
    QString issuer = originOf(server); // as under 2025-03-26, which has no resource metadata
    const QString resourceDocument = originOf(server) + "/.well-known/oauth-protected-resource"_L1;
    const QString query = server.hasQuery() ? u'?' + server.query(QUrl::FullyEncoded) : QString();
    const Result<QJsonObject> resource = fetchFirst({challengeParameter(challenge, "resource_metadata"_L1),
                                                     resourceDocument + pathOf(server) + query, resourceDocument},
                                                    server, cancellation);
    if (resource) {
        // Otherwise a server could get itself a token that is meant for another.
        discovery.resource = resource->value("resource"_L1).toString();
        const QUrl claimed(discovery.resource);
        if (!isSameOrigin(server, claimed) || !(pathOf(server) + u'/').startsWith(pathOf(claimed) + u'/'))
            return fail(Tr::tr("The server asks for a token for another address, “%1”.").arg(discovery.resource));
        discovery.resourceScopes = toStringList(resource->value("scopes_supported"_L1).toArray());
        issuer = resource->value("authorization_servers"_L1)[0].toString(issuer);
    }
    const QString origin = originOf(issuer);
    const QString path = pathOf(issuer);
    const Result<QJsonObject> metadata = fetchFirst({origin + "/.well-known/oauth-authorization-server"_L1 + path,
                                                     origin + "/.well-known/openid-configuration"_L1 + path,
                                                     origin + path + "/.well-known/openid-configuration"_L1},
                                                    server, cancellation);
    for (const Result<QJsonObject> *document : {&resource, &metadata}) {
        if (!metadata && !*document && document->error().kind == ErrorKind::Network)
            return fail(document->error());
    }
    if (!metadata && resource)
        return fail(Tr::tr("The server wants credentials but offers no way to sign in. If it takes a key, add that as "
                           "a header. (%1)")
                        .arg(metadata.error().message));
    // These are the addresses that 2025-03-26 sets for a server without metadata.
    discovery.isGuessed = !metadata;
    discovery.metadata = metadata.value_or(QJsonObject{{"issuer", origin},
                                                       {"authorization_endpoint", QString(origin + "/authorize"_L1)},
                                                       {"token_endpoint", QString(origin + "/token"_L1)},
                                                       {"registration_endpoint", QString(origin + "/register"_L1)}});

    discovery.issuer = discovery.metadata.value("issuer"_L1).toString();
    SADNA_TRY(checkMetadata(discovery, issuer, server));
    return discovery;
}

QString challengeParameter(const QString &challenge, QLatin1StringView name)
{
    static const QRegularExpression parameter(uR"re(([\w-]+)\s*=\s*(?|"((?:[^"\\]|\\.)*)"|([^\s,]+)))re"_s);
    for (const QRegularExpressionMatch &match : parameter.globalMatch(challenge)) {
        if (match.captured(1).compare(name, Qt::CaseInsensitive) == 0)
            return match.captured(2);
    }
    return {};
}

Result<QJsonObject> fetchJson(HttpRequest request, const Cancellation &cancellation)
{
    SADNA_TRY(checkSecure(request.url));
    request.headers.insert("accept", "application/json");
    QNetworkAccessManager manager;
    const HttpExchange exchange(manager, std::move(request));
    if (exchange.wait(cancellation, 30'000) && exchange.isSuccess())
        return exchange.json();
    const int status = exchange.status();
    const bool lasts = status >= 300 && !isRetryable(status, {});
    return fail(exchange.failure().message, lasts ? ErrorKind::Rejected : ErrorKind::Network);
}

} // namespace sadna::mcp
