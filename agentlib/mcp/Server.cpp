#include "agentlib/mcp/Server.h"

#include "agentlib/core/Json.h"
#include "agentlib/mcp/KeeperThreads.h"

#include <QScopeGuard>

namespace sadna::mcp {
namespace {

constexpr qint64 firstRetryMs = 500;
constexpr int mostRetries = 7;       // then it rests until it is needed
constexpr qint64 healthyMs = 60'000; // a connection that lasted this long forgives earlier failures

} // namespace

// A server may repeat its own secrets anywhere.
void redactCatalogue(Catalogue &catalogue, const ServerLog &log)
{
    for (QString &warning : catalogue.warnings)
        warning = log.redact(warning);
    for (PromptInfo &prompt : catalogue.prompts)
        prompt.description = log.redact(prompt.description);
    for (ToolInfo &tool : catalogue.tools) {
        ToolDefinition &definition = tool.definition;
        definition.description = log.redact(definition.description);
        const QString schema = log.redact(QString::fromUtf8(compactJson(definition.inputSchema)));
        definition.inputSchema = parseJsonObject(schema.toUtf8()).value_or(QJsonObject{{"type", "object"}});
    }
}

QString notConnectedText(const QString &name, const ServerStatus &status)
{
    if (status.state == ServerState::Starting && status.problem.isEmpty())
        return Tr::tr("The MCP server “%1” is still starting.").arg(name);
    QString fact = Tr::tr("The MCP server “%1” is not connected. %2").arg(name, status.problem).trimmed();
    if (status.state != ServerState::NeedsSignIn)
        return fact;
    return fact + u' ' + Tr::tr("Sign in under MCP servers, or run: sadna-cli mcp login %1").arg(name);
}

Server::Server(ServerConfig config, QString project) : m_config(std::move(config)), m_project(std::move(project))
{
    moveToThread(nullptr);
}

std::shared_ptr<Server> Server::start(const ServerConfig &config, const QString &project, const Ask &ask)
{
    const std::shared_ptr<Server> server(new Server(config, project));
    server->restart(ask);
    startKeeperThread([server] { server->keep(); }, [server] { server->stop(); });
    return {server.get(), [server](Server *) { server->stop(); }};
}

ServerStatus Server::status() const
{
    const QMutexLocker lock(&m_mutex);
    return m_status;
}

void Server::restart(const Ask &ask)
{
    update([&](ServerStatus &status) {
        status.state = ServerState::Starting;
        status.problem.clear();
        m_sinceStart.start();
        m_nextAsk = ask;
        if (const auto attempt = std::exchange(m_attempt, std::make_shared<Cancellation>()))
            attempt->cancel();
    });
}

void Server::retry()
{
    update([this](ServerStatus &status) {
        if (status.state == ServerState::Starting)
            return; // another conversation was first
        status.state = ServerState::Starting;
        std::exchange(m_attempt, std::make_shared<Cancellation>())->cancel();
    });
}

void Server::refresh()
{
    const ServerStatus now = status();
    if (now.state == ServerState::Failed || now.state == ServerState::NeedsSignIn)
        retry();
    else if (now.state == ServerState::Connected && now.catalogue.expiry.hasExpired())
        markListsChanged();
}

void Server::stop()
{
    update([this](ServerStatus &status) {
        status.state = ServerState::Off;
        m_isStopped = true;
        m_attempt->cancel();
    });
}

ServerStatus Server::waitForStart(const Cancellation &cancellation, qint64 sinceStartMs) const
{
    const QObject thisThread;
    connect(this, &Server::changed, &thisThread, [] {}, Qt::QueuedConnection);
    QMutexLocker lock(&m_mutex);
    const QDeadlineTimer limit(sinceStartMs < 0 ? -1 : qMax<qint64>(0, sinceStartMs - m_sinceStart.elapsed()));
    lock.unlock();
    cancellation.waitUntil([this] { return status().state != ServerState::Starting; }, limit);
    return status();
}

Result<Content> Server::call(const QString &tool, const QJsonObject &arguments, const Caller &caller)
{
    const auto client = connectedClient(caller.cancellation);
    SADNA_TRY(client);
    const QList<ToolInfo> tools = status().catalogue.tools;
    const auto found = std::ranges::find(tools, tool, &ToolInfo::name);
    if (found == tools.end())
        return fail(Tr::tr("The server “%1” has no tool “%2”.").arg(m_config.name, tool), ErrorKind::Usage);
    Caller redacting{caller.cancellation};
    if (caller.onProgress)
        redacting.onProgress = [&](const QString &text) { caller.onProgress(m_log.redact(text)); };
    if (caller.ask) {
        redacting.ask = [&](QuestionAsked question) {
            question.message = m_log.redact(question.message);
            return caller.ask(question);
        };
    }
    const Answer result = callTool(**client, *found, arguments, redacting);
    if (!result)
        return fail(errorFor(result.error(), found->kind == ToolInfo::Kind::Call));
    Content content = toolContent(*result);
    content.text = m_log.redact(content.text);
    return content;
}

Result<Content> Server::prompt(const QString &name, const QJsonObject &arguments, const Caller &caller)
{
    const auto client = connectedClient(caller.cancellation);
    SADNA_TRY(client);
    const Answer result = (*client)->request(u"prompts/get"_s, {{"name", name}, {"arguments", arguments}}, caller);
    if (!result)
        return fail(errorFor(result.error(), false));
    Content content = promptContent(*result);
    content.text = m_log.redact(content.text);
    return content;
}

void Server::keep()
{
    for (int retries = 0;;) {
        QMutexLocker lock(&m_mutex);
        if (m_isStopped)
            return;
        const std::shared_ptr<Cancellation> attempt = m_attempt;
        const Ask ask = std::exchange(m_nextAsk, {});
        lock.unlock();

        const QDeadlineTimer healthy(healthyMs);
        const bool wasKnownLegacy = m_isKnownLegacy;
        const Failure failure = serve(*attempt, ask);
        if (attempt->wasCancelled() || (wasKnownLegacy && !m_isKnownLegacy && failure.kind == Failure::Kind::Refused))
            continue; // in the second case the server may have moved on to the stateless revision
        if (healthy.hasExpired() && failure.kind != Failure::Kind::Silent)
            retries = 0;
        const bool needsUser = failure.kind == Failure::Kind::NeedsSignIn;
        // What a process wrote last usually says why it ended.
        const QString lastWords = m_config.transport == TransportKind::Stdio ? m_log.lastWords() : QString();
        note(failure.message);
        update([&](ServerStatus &status) {
            if (attempt->wasCancelled())
                return;
            status.state = needsUser ? ServerState::NeedsSignIn : ServerState::Failed;
            status.problem = m_log.redact((failure.message + u'\n' + lastWords).trimmed());
        });
        const bool rests = needsUser || retries >= mostRetries;
        attempt->waitUntil([] { return false; }, QDeadlineTimer(rests ? -1 : firstRetryMs << retries++));
    }
}

// Connects, and returns when the connection is over.
Failure Server::serve(const Cancellation &cancellation, const Ask &ask)
{
    note(Tr::tr("Connecting: %1").arg(m_config.summary()));
    const Result<ExpandedConfig> expanded = expandConfig(m_config, m_project);
    if (!expanded)
        return {.message = expanded.error().message};
    for (const QString &secret : expanded->secrets)
        m_log.addSecret(secret);
    for (const QString &warning : expanded->warnings)
        note(warning);
    const auto client = std::make_shared<Client>(
        *expanded, m_project,
        Client::Observer{[this](const QByteArray &bytes) { write(bytes); }, [this] { markListsChanged(); },
                         [this](const QString &secret) { m_log.addSecret(secret); }});
    const auto closeClient = qScopeGuard([&] { client->close(); });
    const Caller caller{cancellation, ask};
    auto greeting = client->connect(caller, m_isKnownLegacy);
    m_isKnownLegacy = greeting && greeting->isLegacy();
    if (!greeting)
        return greeting.error();
    greeting->instructions = m_log.redact(greeting->instructions);
    note(Tr::tr("Connected to %1, revision %2.").arg(greeting->product, greeting->protocolVersion));
    return followLists(client, *greeting, caller);
}

Failure Server::followLists(const std::shared_ptr<Client> &client, const Greeting &greeting, const Caller &caller)
{
    const QObject thisThread;
    connect(this, &Server::changed, &thisThread, [] {}, Qt::QueuedConnection);
    const Cancellation &cancellation = caller.cancellation;
    const auto hasEnded = [&] { return cancellation.shouldStop() || !client->closeReason().isEmpty(); };
    const auto awaitChange = [&] {
        // The pause keeps a server that announces changes without end from taking a whole core.
        if (m_listsChanged)
            cancellation.waitUntil(hasEnded, QDeadlineTimer(200));
        cancellation.waitUntil([&] { return m_listsChanged || hasEnded(); });
    };
    for (bool isFirst = true; !hasEnded(); isFirst = false) {
        m_listsChanged = false;
        // Later on, the user has not asked for a browser to open.
        auto catalogue = fetchCatalogue(*client, m_config.name, greeting, isFirst ? caller : Caller{cancellation});
        if (!catalogue) {
            // A busy server keeps its earlier list, and its calls in flight.
            const Failure::Kind kind = catalogue.error().kind;
            if (isFirst || (kind != Failure::Kind::Refused && kind != Failure::Kind::Silent))
                return catalogue.error();
            note(catalogue.error().message);
            awaitChange();
            continue;
        }
        redactCatalogue(*catalogue, m_log);
        const QStringList known = status().catalogue.warnings;
        for (const QString &warning : catalogue->warnings) {
            if (!known.contains(warning))
                note(warning);
        }
        update([&](ServerStatus &status) {
            if (cancellation.wasCancelled())
                return;
            status = {ServerState::Connected, {}, greeting, *catalogue, client->isSignedIn()};
            m_client = client;
        });
        awaitChange();
    }
    return {Failure::Kind::Lost, client->closeReason()};
}

void Server::update(const std::function<void(ServerStatus &)> &change)
{
    QMutexLocker lock(&m_mutex);
    if (m_isStopped)
        return;
    change(m_status);
    lock.unlock();
    emit changed();
}

void Server::write(QByteArrayView bytes)
{
    if (m_log.append(bytes))
        emit logChanged();
}

void Server::note(const QString &line)
{
    if (m_log.note(line))
        emit logChanged();
}

void Server::markListsChanged()
{
    if (!m_listsChanged.exchange(true))
        emit changed();
}

Result<std::shared_ptr<Client>> Server::connectedClient(const Cancellation &cancellation)
{
    QMutexLocker lock(&m_mutex);
    const bool isDead = m_status.state == ServerState::Connected && !m_client->closeReason().isEmpty();
    const bool isDown = isDead || m_status.state == ServerState::Failed || m_status.state == ServerState::NeedsSignIn;
    lock.unlock();
    if (isDown)
        retry();
    waitForStart(cancellation);
    lock.relock();
    if (m_status.state == ServerState::Connected)
        return m_client;
    return fail(notConnectedText(m_config.name, m_status));
}

Error Server::errorFor(const Failure &failure, bool mayHaveEffect)
{
    using enum Failure::Kind;
    // Nothing else tells that a server with no open stream has gone.
    if (failure.kind == NotSent || failure.kind == NeedsSignIn)
        markListsChanged();
    const bool isInDoubt = mayHaveEffect && (failure.kind == Lost || failure.kind == Silent || failure.kind == Stopped);
    const QString doubt = Tr::tr("The call may or may not have taken effect, and was not sent again.");
    return {m_log.redact(isInDoubt ? failure.message + u' ' + doubt : failure.message)};
}

} // namespace sadna::mcp
