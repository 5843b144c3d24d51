#include "agentlib/mcp/Client.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/mcp/Elicitation.h"
#include "agentlib/mcp/MirroredHeaders.h"
#include "agentlib/mcp/transport/HttpTransport.h"
#include "agentlib/mcp/transport/SseTransport.h"
#include "agentlib/mcp/transport/StdioTransport.h"
#include "agentlib/process/Environment.h"

#include <QFileInfo>
#include <QTimer>

#include <mutex>

namespace sadna::mcp {
namespace {

using Kind = Failure::Kind;

constexpr const char *statelessVersion = "2026-07-28";
constexpr std::array legacyVersions = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};

constexpr int missingCapability = -32021;
constexpr int unsupportedVersion = -32022;
constexpr int pageVisitRequired = -32042;

constexpr qint64 probePatienceMs = 3000;
constexpr qint64 startPatienceMs = 120'000; // npx and uvx first download the server
constexpr qint64 callPatienceMs = 600'000;
constexpr int mostRounds = 20;

QJsonObject clientInfo()
{
    return {{"name", "Sadna"}, {"version", SADNA_VERSION}};
}

QJsonObject clientCapabilities()
{
    return {{"roots", QJsonObject()}, {"elicitation", QJsonObject{{"form", QJsonObject()}, {"url", QJsonObject()}}}};
}

Greeting greetingFrom(const QJsonObject &result, const char *version)
{
    const QJsonValue info =
        result["_meta"_L1]["io.modelcontextprotocol/serverInfo"_L1].toObject(result["serverInfo"_L1].toObject());
    return {QString::fromLatin1(version),
            firstLine(info["name"_L1].toString() + u' ' + info["version"_L1].toString(), 80),
            result["capabilities"_L1].toObject(), result["instructions"_L1].toString().trimmed()};
}

bool offersStateless(const QJsonValue &versions)
{
    return versions.toArray().contains(QLatin1StringView(statelessVersion));
}

} // namespace

bool Greeting::isLegacy() const
{
    return protocolVersion != QLatin1StringView(statelessVersion);
}

Client::Client(const ExpandedConfig &server, QString project, Observer observer)
    : m_config(server.config), m_project(std::move(project)), m_observer(std::move(observer)),
      m_authorizer(server, m_observer.onSecret), m_channel({std::bind_front(&Client::takeNotification, this),
                                                            std::bind_front(&Client::answer, this), m_observer.log})
{
}

std::expected<Greeting, Failure> Client::connect(const Caller &caller, bool knownLegacy)
{
    if (const std::optional<Failure> failure = open(m_config.transport, caller.cancellation))
        return std::unexpected(*failure);
    Greeted greeting = negotiate(caller, knownLegacy || m_config.transport == TransportKind::Sse);
    m_isConnected = greeting.has_value();
    if (greeting && !greeting->isLegacy())
        subscribe(greeting->capabilities);
    return greeting;
}

bool Client::mirrorsHeaders() const
{
    return m_version == statelessVersion && m_config.transport == TransportKind::Http;
}

Answer Client::request(const QString &method, QJsonObject parameters, const Caller &caller, const Headers &mirrored)
{
    for (int round = 0; round < mostRounds; ++round) {
        Answer result = sendRecovering(compose(method, parameters, mirrored), caller);
        if (!result && result.error().code == pageVisitRequired) {
            for (const auto &visit : result.error().data["elicitations"_L1].toArray())
                result.error().message += u"\nAsked to visit the server's page, the user chose: %1."_s.arg(
                    elicit(visit.toObject(), caller)["action"_L1].toString());
        }
        const QString type =
            result && m_version == statelessVersion ? result->value("resultType"_L1).toString() : QString();
        if (type.isEmpty() || type == "complete"_L1)
            return result;
        if (type != "input_required"_L1)
            return std::unexpected(Failure{
                Kind::Lost, Tr::tr("The server's result is of the unknown type “%1”.").arg(firstLine(type, 100))});
        const QJsonObject requests = result->value("inputRequests"_L1).toObject();
        QJsonObject responses;
        for (auto each = requests.begin(); each != requests.end(); ++each) {
            const QJsonValue asked = *each;
            const auto response = answer(asked["method"_L1].toString(), asked["params"_L1].toObject(), caller);
            if (!response)
                return std::unexpected(Failure{
                    .message = Tr::tr("The server needs %1, which Sadna lacks.").arg(asked["method"_L1].toString())});
            responses.insert(each.key(), *response);
        }
        if (requests.isEmpty()) // the server only wants to be asked again
            caller.cancellation.waitUntil([] { return false; }, QDeadlineTimer(250));
        parameters.insert("inputResponses"_L1, requests.isEmpty() ? QJsonValue(QJsonValue::Undefined) : responses);
        parameters.insert("requestState"_L1, result->value("requestState"_L1));
    }
    return std::unexpected(Failure{.message = Tr::tr("The server keeps asking for more input.")});
}

std::optional<Failure> Client::open(TransportKind kind, const Cancellation &cancellation)
{
    m_channel.close(); // first, as it runs events, and the end of a new process would go unheard meanwhile
    const auto headers = [this] { return commonHeaders(); };
    if (kind == TransportKind::Http) {
        m_channel.open(std::make_unique<HttpTransport>(m_config.url, headers));
    } else if (kind == TransportKind::Sse) {
        m_channel.open(std::make_unique<SseTransport>(m_config.url, headers));
    } else {
        QProcessEnvironment environment = commandEnvironment(cancellation);
        // A server runs unconfined, and may need to show a browser or to reach the desktop's services.
        for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "XAUTHORITY", "XDG_RUNTIME_DIR"}) {
            if (qEnvironmentVariableIsSet(name))
                environment.insert(QLatin1StringView(name), qEnvironmentVariable(name));
        }
        for (const Variable &variable : m_config.environment)
            environment.insert(variable.name, variable.value);
        auto process =
            ChildProcess::start({m_config.command, m_config.arguments, m_config.workingDirectory, environment, true});
        if (!process)
            return Failure{Kind::NotSent, process.error().message};
        m_channel.open(std::make_unique<StdioTransport>(std::move(*process)));
    }
    return std::nullopt;
}

Client::Greeted Client::negotiate(const Caller &caller, bool knownLegacy)
{
    const bool isStdio = m_config.transport == TransportKind::Stdio;
    bool probeWentUnanswered = false;
    if (!knownLegacy) {
        Greeted probed = discover(caller, isStdio ? probePatienceMs : 10 * probePatienceMs);
        if (probed)
            return probed;
        const Failure &failure = probed.error();
        if (failure.kind == Kind::Stopped || failure.kind == Kind::NeedsSignIn || failure.code == headerMismatch ||
            failure.code == missingCapability)
            return probed;
        probeWentUnanswered = failure.kind == Kind::Silent;
    }
    Greeted greeting = initialize(caller);
    if (greeting)
        return greeting;
    const Failure &failure = greeting.error();
    // The server may only have been slow to start.
    if (probeWentUnanswered && failure.kind == Kind::Refused) {
        Greeted probed = discover(caller, startPatienceMs);
        return probed ? probed : greeting;
    }
    const bool diedOfProbe = isStdio && !knownLegacy && !closeReason().isEmpty();
    const bool mayBeOlder =
        m_config.transport == TransportKind::Http && QList{400, 404, 405}.contains(failure.httpStatus);
    if ((!diedOfProbe && !mayBeOlder) || open(isStdio ? TransportKind::Stdio : TransportKind::Sse, caller.cancellation))
        return greeting;
    Greeted second = initialize(caller);
    return second || isStdio || second.error().kind == Kind::NeedsSignIn ? second : greeting;
}

Client::Greeted Client::discover(const Caller &caller, qint64 patienceMs)
{
    m_version = statelessVersion;
    Message probe = compose(u"server/discover"_s, {});
    probe.patienceMs = patienceMs;
    probe.announcesCancel = false;
    Answer result = sendAuthorized(probe, caller);
    if (!result && result.error().code == unsupportedVersion && offersStateless(result.error().data["supported"_L1]))
        result = sendAuthorized(probe, caller);
    if (!result)
        return std::unexpected(result.error());
    if (!offersStateless(result->value("supportedVersions"_L1)))
        return std::unexpected(Failure{.message = Tr::tr("The server speaks no revision that Sadna knows.")});
    return greetingFrom(*result, statelessVersion);
}

Client::Greeted Client::initialize(const Caller &caller)
{
    m_version = nullptr;
    const QJsonObject parameters{{"protocolVersion", legacyVersions.front()},
                                 {"capabilities", clientCapabilities()},
                                 {"clientInfo", clientInfo()}};
    const Answer result = sendAuthorized({u"initialize"_s, parameters, {}, startPatienceMs, false}, caller);
    if (!result)
        return std::unexpected(result.error());
    const QString named = result->value("protocolVersion"_L1).toString();
    const auto *const version = std::ranges::find_if(legacyVersions, [&](const char *known) { return named == known; });
    if (version == legacyVersions.end())
        return std::unexpected(
            Failure{.message = Tr::tr("The server speaks revision “%1”, which Sadna does not know.").arg(named)});
    m_version = *version;
    const Answer taken = sendAuthorized({.method = u"notifications/initialized"_s, .announcesCancel = false}, caller);
    if (!taken && taken.error().kind != Kind::Refused)
        return std::unexpected(taken.error());
    m_channel.listen();
    return greetingFrom(*result, *version);
}

void Client::subscribe(const QJsonObject &capabilities, int pauseMs)
{
    QJsonObject wanted;
    for (const auto list : {"tools"_L1, "prompts"_L1}) {
        if (capabilities[list]["listChanged"_L1].toBool())
            wanted.insert(list + "ListChanged"_L1, true);
    }
    if (wanted.isEmpty())
        return;
    const auto resubscribe = [=, this](Transport &transport) {
        constexpr int longestPauseMs = 60'000;
        const int nextPauseMs = std::exchange(m_isSubscribed, false) ? 1000 : qMin(2 * pauseMs, longestPauseMs);
        if (nextPauseMs == 0)
            return;
        // Proxies cut quiet streams, and tokens expire. What changed in the gap was not announced.
        QTimer::singleShot(nextPauseMs, &transport, [=, this] {
            subscribe(capabilities, nextPauseMs);
            m_observer.onListsChanged();
        });
    };
    m_channel.sendOpenEnded(compose(u"subscriptions/listen"_s, {{"notifications", wanted}}), resubscribe);
}

// Calls that run side by side all find the session gone, and only one may start the next.
bool Client::renewSession(int lostSession, const Caller &caller)
{
    // The thread that holds the lock may be waiting for this one's events.
    while (!m_renewing.tryLock()) {
        if (caller.cancellation.waitUntil([] { return false; }, QDeadlineTimer(20)) == Cancellation::Wait::Stopped)
            return false;
    }
    const std::scoped_lock lock(std::adopt_lock, m_renewing);
    if (m_session != lostSession)
        return true;
    if (!initialize({caller.cancellation, caller.ask}))
        return false;
    ++m_session;
    m_observer.onListsChanged();
    return true;
}

Message Client::compose(const QString &method, QJsonObject parameters, const Headers &mirrored) const
{
    const qint64 patienceMs = method == "tools/call"_L1 ? callPatienceMs : startPatienceMs;
    if (m_version != statelessVersion)
        return {method, parameters, {}, patienceMs};
    parameters.insert("_meta"_L1, QJsonObject{{"io.modelcontextprotocol/protocolVersion", statelessVersion},
                                              {"io.modelcontextprotocol/clientCapabilities", clientCapabilities()},
                                              {"io.modelcontextprotocol/clientInfo", clientInfo()}});
    Headers headers = mirrorRequest(method, parameters);
    headers.insert(mirrored);
    return {method, parameters, headers, patienceMs, m_config.transport == TransportKind::Stdio};
}

Answer Client::sendAuthorized(const Message &message, const Caller &caller)
{
    Authorizer::Tries tries;
    while (true) {
        const QString token = m_authorizer.accessToken();
        Answer result = m_channel.send(message, caller);
        if (result || !m_authorizer.canMend(result.error()))
            return result;
        if (const Result<> mended = m_authorizer.mend(result.error(), token, tries, caller); !mended) {
            const bool needsUser = mended.error().kind != ErrorKind::Network;
            return std::unexpected(Failure{needsUser ? Kind::NeedsSignIn : Kind::NotSent, mended.error().message});
        }
        if (m_isConnected && m_version != statelessVersion)
            m_channel.listen();
    }
}

Answer Client::sendRecovering(const Message &message, const Caller &caller)
{
    const int session = m_session;
    Answer result = sendAuthorized(message, caller);
    if (result)
        return result;
    if (result.error().isSessionGone)
        return renewSession(session, caller) ? sendAuthorized(message, caller) : result;
    const bool isHarmless = message.method != "tools/call"_L1;
    return isHarmless && result.error().kind == Kind::Lost ? sendAuthorized(message, caller) : result;
}

std::optional<QJsonObject> Client::answer(const QString &method, const QJsonObject &parameters,
                                          const Caller &caller) const
{
    if (method == "ping"_L1)
        return QJsonObject();
    if (method == "elicitation/create"_L1)
        return elicit(parameters, caller);
    if (method != "roots/list"_L1)
        return std::nullopt;
    const QJsonObject root{{"uri", QUrl::fromLocalFile(m_project).toString(QUrl::FullyEncoded)},
                           {"name", QFileInfo(m_project).fileName()}};
    return QJsonObject{{"roots", QJsonArray{root}}};
}

void Client::takeNotification(const QString &method, const QJsonObject &parameters)
{
    if (method == "notifications/tools/list_changed"_L1 || method == "notifications/prompts/list_changed"_L1) {
        m_observer.onListsChanged();
    } else if (method == "notifications/subscriptions/acknowledged"_L1) {
        m_isSubscribed = true;
    } else if (method == "notifications/message"_L1) {
        const QJsonValue data = parameters["data"_L1];
        m_observer.log(parameters["level"_L1].toString().toUtf8() + ": " +
                       (data.isString() ? data.toString().toUtf8() : compactJson(parameters)) + '\n');
    }
}

Headers Client::commonHeaders() const
{
    Headers headers;
    for (const Variable &header : m_config.headers)
        headers.insert(header.name.toLatin1().toLower(), header.value.toUtf8());
    if (const QString token = m_authorizer.accessToken(); !token.isEmpty())
        headers.insert("authorization", "Bearer " + token.toUtf8());
    if (const char *version = m_version)
        headers.insert("mcp-protocol-version", version);
    return headers;
}

} // namespace sadna::mcp
