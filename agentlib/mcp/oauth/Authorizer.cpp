#include "agentlib/mcp/oauth/Authorizer.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Locations.h"
#include "agentlib/mcp/oauth/Grants.h"

#include <QLockFile>

namespace sadna::mcp {
namespace {

constexpr int mostSignIns = 2;

QStringList scopesToAsk(const Failure &failure, const Discovery &discovery, const QStringList &earlier)
{
    const QStringList challenged = challengeParameter(failure.challenge, "scope"_L1).split(u' ', Qt::SkipEmptyParts);
    QStringList scopes = earlier + (challenged.isEmpty() ? discovery.resourceScopes : challenged);
    if (!scopes.isEmpty() && discovery.supported("scopes"_L1).contains("offline_access"_L1))
        scopes.append(u"offline_access"_s);
    scopes.removeDuplicates();
    return scopes;
}

QString stillRefusedText(const Failure &failure)
{
    return Tr::tr("The server still refuses after signing in. %1").arg(failure.message);
}

Result<> acquire(QLockFile &lock, const Cancellation &cancellation)
{
    SADNA_TRY(makePrivateFolder(configFolder()));
    while (!lock.tryLock(0)) {
        if (lock.error() != QLockFile::LockFailedError ||
            cancellation.waitUntil([] { return false; }, QDeadlineTimer(100)) == Cancellation::Wait::Stopped)
            return fail(Tr::tr("Cannot lock %1.").arg(lock.fileName()));
    }
    return {};
}

} // namespace

Authorizer::Authorizer(const ExpandedConfig &server, std::function<void(const QString &)> onSecret)
    : m_server(server.config), m_secretId(server.signInSecretId), m_onSecret(std::move(onSecret))
{
}

QString Authorizer::accessToken() const
{
    const QMutexLocker lock(&m_mutex);
    return m_accessToken;
}

bool Authorizer::canMend(const Failure &failure) const
{
    const auto isKey = [](const Variable &header) { return header.name.toLower() == "authorization"_L1; };
    const bool lacksScope =
        failure.httpStatus == 403 && challengeParameter(failure.challenge, "error"_L1) == "insufficient_scope"_L1;
    return (failure.httpStatus == 401 || lacksScope) && std::ranges::none_of(m_server.headers, isKey);
}

Result<> Authorizer::mend(const Failure &failure, const QString &refusedToken, Tries &tries, const Caller &caller)
{
    // The URL as expanded is part of it, so that a changed variable cannot send a token to another server.
    const QString audience = sha256(m_server.url.toUtf8());
    // A refresh token may be good only once, and other threads and processes use the same one.
    QLockFile lock(u"%1/mcp-%2.lock"_s.arg(configFolder(), audience.left(16)));
    SADNA_TRY(acquire(lock, caller.cancellation));
    Result<Credentials> stored = Credentials::load(m_secretId);
    SADNA_TRY(stored);
    if (stored->audience != audience)
        *stored = {.audience = audience};
    if (!stored->accessToken.isEmpty() && stored->accessToken != refusedToken &&
        !std::exchange(tries.usedStored, true)) {
        use(*stored);
        return {};
    }
    const Result<Discovery> discovery = discoverAuthorization(m_server.url, failure.challenge, caller.cancellation);
    SADNA_TRY(discovery);
    if (stored->issuer != discovery->issuer) {
        if (!stored->issuer.isEmpty() && !m_server.oauth.clientId.isEmpty())
            return fail(Tr::tr("The server now signs in at %1, and your client belongs to %2. Sign out to go on.")
                            .arg(discovery->issuer, stored->issuer));
        *stored = {.audience = audience, .issuer = discovery->issuer};
    }
    const bool hasExpired = failure.httpStatus == 401;
    if (m_server.oauth.actsForItself) {
        if (++tries.signIns > mostSignIns)
            return fail(stillRefusedText(failure), ErrorKind::Authentication);
        stored->scopes = scopesToAsk(failure, *discovery, stored->scopes);
        const Result<Credentials> granted = signInAsClient(m_server.oauth, *discovery, *stored, caller.cancellation);
        return granted ? keep(*granted) : fail(granted.error());
    }
    if (hasExpired && !stored->refreshToken.isEmpty() && !std::exchange(tries.refreshed, true)) {
        const Result<Credentials> refreshed = refreshTokens(*discovery, *stored, caller.cancellation);
        if (refreshed || refreshed.error().kind != ErrorKind::Rejected)
            return refreshed ? keep(*refreshed) : fail(refreshed.error());
    }
    lock.unlock();

    const auto notSignedIn = [&](const QString &reason) {
        const QString hint =
            discovery->isGuessed ? Tr::tr("If the server takes a key, add that as a header.") : QString();
        return fail((reason + u' ' + hint).trimmed(), ErrorKind::Authentication);
    };
    if (!caller.ask)
        return notSignedIn(Tr::tr("The server needs you to sign in."));
    if (++tries.signIns > mostSignIns)
        return notSignedIn(stillRefusedText(failure));
    // A registration that has lapsed would show only as an error page in the browser.
    if (hasExpired)
        stored->clientId.clear();
    stored->scopes = scopesToAsk(failure, *discovery, stored->scopes);
    const Result<Credentials> granted = signIn(m_server, *discovery, *stored, caller);
    return granted ? keep(*granted) : notSignedIn(granted.error().message);
}

void Authorizer::use(const Credentials &credentials)
{
    for (const QString &secret : {credentials.accessToken, credentials.refreshToken, credentials.clientSecret})
        m_onSecret(secret);
    const QMutexLocker lock(&m_mutex);
    m_accessToken = credentials.accessToken;
}

Result<> Authorizer::keep(const Credentials &credentials)
{
    use(credentials);
    return credentials.save(m_secretId);
}

} // namespace sadna::mcp
