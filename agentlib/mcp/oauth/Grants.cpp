#include "agentlib/mcp/oauth/Grants.h"

#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/mcp/oauth/RedirectListener.h"

#include <QRandomGenerator>

namespace sadna::mcp {
namespace {

using Form = QList<std::pair<QByteArray, QString>>;

QByteArray encodeForm(const Form &form)
{
    QByteArrayList pairs;
    for (const auto &[name, value] : form) {
        if (!value.isEmpty())
            pairs.append(name + '=' + QUrl::toPercentEncoding(value));
    }
    return pairs.join('&');
}

QString base64Url(const QByteArray &bytes)
{
    return QString::fromLatin1(bytes.toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals));
}

QString randomText()
{
    quint32 words[8];
    QRandomGenerator::system()->fillRange(words);
    return base64Url(QByteArray(reinterpret_cast<const char *>(words), sizeof words));
}

QString chooseAuthMethod(const Discovery &discovery, bool hasSecret)
{
    const QStringList supported = discovery.supported("token_endpoint_auth_methods"_L1);
    if (!hasSecret && (supported.isEmpty() || supported.contains("none"_L1)))
        return u"none"_s;
    for (const QString &method : {u"client_secret_basic"_s, u"client_secret_post"_s}) {
        if (supported.isEmpty() || supported.contains(method))
            return method;
    }
    return u"none"_s;
}

Result<> identifyClient(Credentials &credentials, const OAuthSettings &settings, const Discovery &discovery,
                        const QString &redirect, const Cancellation &cancellation)
{
    QJsonObject registration;
    if (!settings.clientId.isEmpty()) {
        registration = {{"client_id", settings.clientId}, {"client_secret", settings.clientSecret.value}};
    } else if (!settings.clientMetadataUrl.isEmpty() &&
               discovery.metadata["client_id_metadata_document_supported"_L1].toBool()) {
        registration = {{"client_id", settings.clientMetadataUrl}};
    } else if (const QUrl endpoint = discovery.endpoint("registration_endpoint"_L1); !endpoint.isEmpty()) {
        QJsonObject client{{"client_name", "Sadna"},
                           {"application_type", "native"},
                           {"redirect_uris", QJsonArray{redirect}},
                           {"grant_types", QJsonArray{"authorization_code", "refresh_token"}},
                           {"response_types", QJsonArray{"code"}},
                           {"token_endpoint_auth_method", chooseAuthMethod(discovery, false)}};
        if (!credentials.scopes.isEmpty())
            client.insert("scope"_L1, credentials.scopes.join(u' '));
        const Result<QJsonObject> registered =
            fetchJson({"POST", endpoint, {{"content-type", "application/json"}}, compactJson(client)}, cancellation);
        if (!registered)
            return fail(Tr::tr("%1 did not register Sadna. %2").arg(discovery.issuer, registered.error().message));
        registration = *registered;
    }
    credentials.clientId = registration.value("client_id"_L1).toString();
    credentials.clientSecret = registration.value("client_secret"_L1).toString();
    credentials.authMethod =
        credentials.clientSecret.isEmpty()
            ? u"none"_s
            : registration.value("token_endpoint_auth_method"_L1).toString(chooseAuthMethod(discovery, true));
    if (credentials.clientId.isEmpty())
        return fail(Tr::tr("%1 lets no program register itself. Create a client there, and enter its id in the "
                           "server's settings.")
                        .arg(discovery.issuer));
    return {};
}

Result<Credentials> requestTokens(const Discovery &discovery, Credentials credentials, Form form,
                                  const Cancellation &cancellation)
{
    Headers headers{{"content-type", "application/x-www-form-urlencoded"}};
    form.append({"resource", discovery.resource});
    if (credentials.authMethod == "client_secret_basic"_L1) {
        const QByteArray pair =
            QUrl::toPercentEncoding(credentials.clientId) + ':' + QUrl::toPercentEncoding(credentials.clientSecret);
        headers.insert("authorization", "Basic " + pair.toBase64());
    } else {
        form.append({"client_id", credentials.clientId});
        if (credentials.authMethod != "none"_L1)
            form.append({"client_secret", credentials.clientSecret});
    }
    const Result<QJsonObject> tokens =
        fetchJson({"POST", discovery.endpoint("token_endpoint"_L1), headers, encodeForm(form)}, cancellation);
    if (!tokens)
        return fail(Tr::tr("%1 gave no token. %2").arg(discovery.issuer, tokens.error().message), tokens.error().kind);
    credentials.accessToken = tokens->value("access_token"_L1).toString();
    credentials.refreshToken = tokens->value("refresh_token"_L1).toString(credentials.refreshToken);
    if (credentials.accessToken.isEmpty() ||
        std::ranges::any_of(credentials.accessToken, [](QChar c) { return c < u' '; }))
        return fail(Tr::tr("%1 gave no token. %2").arg(discovery.issuer, tokens->value("error"_L1).toString()),
                    ErrorKind::Rejected);
    return credentials;
}

Result<QString> codeFrom(const RedirectListener &listener, const Discovery &discovery)
{
    // The issuer comes first: an answer from another server is not to be believed, nor is its error.
    const std::optional<QString> issuer = listener.parameter(u"iss"_s);
    if (issuer ? *issuer != discovery.issuer
               : discovery.metadata["authorization_response_iss_parameter_supported"_L1].toBool())
        return fail(Tr::tr("The answer to the sign-in did not come from %1.").arg(discovery.issuer));
    if (const std::optional<QString> code = listener.parameter(u"code"_s))
        return *code;
    return fail(Tr::tr("The sign-in was refused: %1")
                    .arg(listener.parameter(u"error_description"_s)
                             .value_or(listener.parameter(u"error"_s).value_or(Tr::tr("no reason given")))));
}

} // namespace

Result<Credentials> signIn(const ServerConfig &server, const Discovery &discovery, Credentials credentials,
                           const Caller &caller)
{
    const QString state = randomText();
    const QString verifier = randomText();
    const int fixedPort = server.oauth.callbackPort;
    RedirectListener listener(state);
    if (credentials.clientId.isEmpty() || !listener.listen(credentials.redirectPort)) {
        credentials.clientId.clear(); // a registration holds for one address
        SADNA_TRY(listener.listen(fixedPort));
    }
    credentials.redirectPort = listener.port();
    // Addresses that people register by hand name localhost.
    const QString redirect =
        u"http://%1:%2/callback"_s.arg(fixedPort ? "localhost"_L1 : "127.0.0.1"_L1).arg(listener.port());
    if (credentials.clientId.isEmpty())
        SADNA_TRY(identifyClient(credentials, server.oauth, discovery, redirect, caller.cancellation));

    QUrl page = discovery.endpoint("authorization_endpoint"_L1);
    // Without that, an OpenID provider gives no refresh token. Microsoft's does, and turns away users who may not
    // consent.
    const bool asksForConsent =
        credentials.scopes.contains("offline_access"_L1) && page.host() != "login.microsoftonline.com"_L1;
    const QByteArray query =
        encodeForm({{"response_type", u"code"_s},
                    {"client_id", credentials.clientId},
                    {"redirect_uri", redirect},
                    {"state", state},
                    {"code_challenge", base64Url(QByteArray::fromHex(sha256(verifier.toLatin1()).toLatin1()))},
                    {"code_challenge_method", u"S256"_s},
                    {"scope", credentials.scopes.join(u' ')},
                    {"prompt", asksForConsent ? u"consent"_s : QString()},
                    {"resource", discovery.resource}});
    page.setQuery((page.hasQuery() ? page.query(QUrl::FullyEncoded) + u'&' : QString()) + QString::fromLatin1(query));
    const QuestionAsked question{.message = Tr::tr("Sign in to use the server “%1”.").arg(server.name),
                                 .url = page.toString(QUrl::FullyEncoded)};
    if (caller.ask(question).action != QuestionAction::Accept)
        return fail(Tr::tr("The server needs you to sign in."), ErrorKind::Authentication);
    caller.cancellation.waitUntil([&] { return listener.wasVisited(); }, QDeadlineTimer(std::chrono::minutes(5)));
    if (!listener.wasVisited())
        return fail(Tr::tr("The sign-in was not finished in the browser."), ErrorKind::Authentication);
    const Result<QString> code = codeFrom(listener, discovery);
    SADNA_TRY(code);
    credentials.refreshToken.clear();
    return requestTokens(discovery, credentials,
                         {{"grant_type", u"authorization_code"_s},
                          {"code", *code},
                          {"code_verifier", verifier},
                          {"redirect_uri", redirect}},
                         caller.cancellation);
}

Result<Credentials> signInAsClient(const OAuthSettings &client, const Discovery &discovery, Credentials credentials,
                                   const Cancellation &cancellation)
{
    SADNA_TRY(identifyClient(credentials, client, discovery, {}, cancellation));
    credentials.scopes.removeAll("offline_access"_L1); // this grant has no refresh token
    return requestTokens(discovery, credentials,
                         {{"grant_type", u"client_credentials"_s}, {"scope", credentials.scopes.join(u' ')}},
                         cancellation);
}

Result<Credentials> refreshTokens(const Discovery &discovery, const Credentials &credentials,
                                  const Cancellation &cancellation)
{
    return requestTokens(discovery, credentials,
                         {{"grant_type", u"refresh_token"_s}, {"refresh_token", credentials.refreshToken}},
                         cancellation);
}

} // namespace sadna::mcp
