#include "agentlib/tools/mcp/ServerTools.h"

#include "agentlib/core/InEnglish.h"
#include "agentlib/tools/mcp/Offer.h"
#include "agentlib/tools/mcp/ServerTool.h"

#include <QSet>

namespace sadna::mcp {
namespace {

constexpr QLatin1StringView searchToolName("ToolSearch");
constexpr QLatin1StringView noteTopic("mcp");

// How long after its start a run waits for a server. One that takes longer joins in when it is ready.
constexpr qint64 savedPatienceMs = 5000;
constexpr qint64 givenPatienceMs = 30'000;

class ToolSearch : public Tool
{
public:
    explicit ToolSearch(std::function<Offer()> offer) : m_offer(std::move(offer)) {}

    QString name() const override { return searchToolName; }
    Result<Access> access(const ToolCall & /*call*/) const override { return Access(); }

    Result<ToolFinished> run(const ToolCall &call) const override
    {
        const SearchAnswer answer = searchOffer(m_offer(), call.text("query"_L1));
        return ToolFinished{.text = answer.text,
                            .summary = UserTr::tr("%n tool(s)", nullptr, int(answer.names.size()))};
    }

private:
    std::function<Offer()> m_offer;
};

// A well-formed call counts as one of the tool that it names, so only the others arrive here.
class UseTool : public Tool
{
public:
    QString name() const override { return dispatchToolName; }
    Result<Access> access(const ToolCall & /*call*/) const override { return misuse(); }
    Result<ToolFinished> run(const ToolCall & /*call*/) const override { return misuse(); }

private:
    static std::unexpected<Error> misuse() { return fail(u"Give the tool's name, and its arguments as an object."_s); }
};

QList<Rule> parseToolRules(const QStringList &texts)
{
    QList<Rule> rules;
    for (const QString &text : texts) {
        if (const Result<Rule> rule = Rule::parse(text, {}))
            rules.append(*rule); // the policy and the toolbox refuse a run with a wrong one
    }
    return rules;
}

QStringList noticesOf(const PoolState &state)
{
    QStringList notices = state.problems;
    if (state.awaitsApproval())
        notices.append(unapprovedText());
    for (const PoolEntry &entry : state.entries) {
        if (entry.server && !entry.status.problem.isEmpty())
            notices.append(notConnectedText(entry.config.name, entry.status));
        for (const QString &warning : entry.status.catalogue.warnings.mid(0, 5))
            notices.append(Tr::tr("MCP server “%1”: %2").arg(entry.config.name, warning));
    }
    return notices;
}

class ServerTools : public ToolSource
{
public:
    ServerTools(std::shared_ptr<ServerPool> pool, const ProjectSettings &settings,
                const std::optional<QStringList> &only, const Cancellation &cancellation)
        : m_pool(std::move(pool)), m_only(parseToolRules(only.value_or(QStringList{u"*"_s}))),
          m_switchedOff(parseToolRules(settings.disabledTools)), m_cancellation(cancellation)
    {
    }

    Tools toolsToList(const Cancellation & /*cancellation*/) override
    {
        Tools tools = {searchTool(), std::make_shared<UseTool>()};
        const Offer now = offer();
        for (const ServerOffer &server : fitsInRequests(now) ? now : Offer()) {
            for (const ToolInfo &tool : server.tools) {
                if (tool.isListable)
                    tools.append(std::make_shared<ServerTool>(tool));
            }
        }
        return tools;
    }

    Result<std::shared_ptr<Tool>> find(const QString &name, const Cancellation &cancellation) override
    {
        if (name == searchToolName)
            return searchTool();
        if (name == dispatchToolName)
            return std::make_shared<UseTool>();
        if (!name.startsWith("mcp__"_L1))
            return nullptr;
        startServers();
        const Result<PoolEntry> owner = m_pool->ownerOf(name, cancellation);
        SADNA_TRY(owner);
        for (const ToolInfo &tool : owner->tools()) {
            if (tool.definition.name == name)
                return std::make_shared<ServerTool>(tool, owner->server);
        }
        return fail(
            u"The server “%1” offers no tool named %2. Look for one with ToolSearch."_s.arg(owner->config.name, name));
    }

    QList<Payload> news(const ConversationState &state) override
    {
        QList<Payload> events;
        QString note = offerNote(offer(), state.start().tools);
        const QString lastNote = state.lastNote(noteTopic);
        if (note.isEmpty() && !lastNote.isEmpty())
            note = u"The MCP servers now offer only the tools in your list, if any."_s;
        if (note != lastNote)
            events.append(Note{noteTopic, note});
        for (const QString &text : noticesOf(m_pool->state())) {
            if (isUntold(text, state))
                events.append(Notice{text});
        }
        return events;
    }

private:
    std::shared_ptr<Tool> searchTool()
    {
        return std::make_shared<ToolSearch>([this] { return offer(); });
    }

    void startServers()
    {
        if (std::exchange(m_hasStarted, true))
            return;
        m_pool->reload();
        QList<PoolEntry> entries = m_pool->state().entries;
        entries.removeIf([](const PoolEntry &entry) { return !entry.server; });
        // One that has failed is tried again, and not waited for.
        for (const PoolEntry &entry : std::as_const(entries))
            entry.server->refresh();
        for (const PoolEntry &entry : std::as_const(entries)) {
            if (entry.status.state == ServerState::Starting)
                entry.server->waitForStart(m_cancellation,
                                           entry.config.scope == Scope::Run ? givenPatienceMs : savedPatienceMs);
        }
    }

    Offer offer()
    {
        startServers();
        Offer servers;
        for (const PoolEntry &entry : m_pool->state().entries) {
            if (!entry.server)
                continue;
            servers.append({entry.config.name, entry.status, entry.tools()});
            servers.last().tools.removeIf([this](const ToolInfo &tool) { return !exists(tool); });
        }
        return servers;
    }

    // Remembered, as it is asked of every tool before every request.
    bool exists(const ToolInfo &tool)
    {
        if (const auto known = m_exists.constFind(tool.definition.name); known != m_exists.constEnd())
            return *known;
        const auto covers = [&](const Rule &rule) { return rule.matches(fullName(tool), {}); };
        return m_exists[tool.definition.name] =
                   std::ranges::any_of(m_only, covers) && std::ranges::none_of(m_switchedOff, covers);
    }

    // By the first line, as a server's last words differ from one failure to the next.
    bool isUntold(const QString &text, const ConversationState &state)
    {
        const QString gist = text.section(u'\n', 0, 0);
        if (m_told.contains(gist))
            return false;
        m_told.insert(gist);
        return std::ranges::none_of(state.events(), [&](const Event &event) {
            return event.as<Notice>() && event.as<Notice>()->text.startsWith(gist);
        });
    }

    const std::shared_ptr<ServerPool> m_pool;
    const QList<Rule> m_only;
    const QList<Rule> m_switchedOff;
    const Cancellation &m_cancellation;
    bool m_hasStarted = false;
    QHash<QString, bool> m_exists; // by alias
    QSet<QString> m_told;
};

} // namespace

std::shared_ptr<ToolSource> serverTools(std::shared_ptr<ServerPool> pool, const ProjectSettings &settings,
                                        const std::optional<QStringList> &only, const Cancellation &cancellation)
{
    if (pool->choice().isEmpty())
        return nullptr;
    return std::make_shared<ServerTools>(std::move(pool), settings, only, cancellation);
}

} // namespace sadna::mcp
