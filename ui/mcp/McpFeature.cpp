#include "ui/mcp/McpFeature.h"

#include "agentlib/mcp/PromptCommands.h"
#include "agentlib/tools/extensions/Extensions.h"
#include "ui/Workbench.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"
#include "ui/conversations/Sidebar.h"
#include "ui/mcp/ServersDialog.h"

namespace sadna {
namespace {

QString linkCaption(const mcp::PoolState &state)
{
    const auto count = [&](mcp::ServerState wanted) {
        return std::ranges::count(state.entries, wanted,
                                  [](const mcp::PoolEntry &entry) { return entry.status.state; });
    };
    if (state.awaitsApproval() || count(mcp::ServerState::NeedsSignIn) > 0)
        return Tr::tr("MCP servers · needs you");
    if (const auto failed = count(mcp::ServerState::Failed))
        return Tr::tr("MCP servers · %1 failed").arg(failed);
    if (const auto connected = count(mcp::ServerState::Connected))
        return Tr::tr("MCP servers · %1 connected").arg(connected);
    return Tr::tr("MCP servers");
}

class ShownServers : public QObject
{
public:
    explicit ShownServers(Workbench &bench) : QObject(&bench), m_bench(bench)
    {
        m_open = bench.addAction(MenuGroup::ProjectSettings, "mcpServers", Tr::tr("&MCP servers…"), u"Ctrl+Alt+P"_s,
                                 [this] { m_bench.open(new mcp::ServersDialog(m_pool->project())); });
        bench.sidebar.addLink(m_open, linkCaption({}));
        connect(&bench.sessions, &OpenSessions::currentChanged, this, &ShownServers::followProject);
        followProject();
    }

private:
    void followProject()
    {
        const Session *session = m_bench.session();
        // A foreign trail names a folder that the user never opened.
        if (!session || session->isReadOnly())
            m_pool.reset();
        else if (!m_pool || m_pool->project() != session->project())
            watch(session->project());
        m_open->setEnabled(m_pool != nullptr);
        showState();
    }

    void watch(const QString &project)
    {
        m_pool = std::make_unique<mcp::WatchedPool>(project, nullptr);
        connect(m_pool.get(), &mcp::WatchedPool::changed, this, &ShownServers::showState);
    }

    void showState()
    {
        const mcp::PoolState state = m_pool ? m_pool->state() : mcp::PoolState();
        m_bench.sidebar.findChild<QPushButton *>(u"mcpServersButton"_s)->setText(linkCaption(state));
        QList<SlashCommand> commands;
        for (const mcp::PromptCommand &command : mcp::promptCommands(state))
            commands.append(
                {.name = command.name, .description = command.description, .argumentHint = command.arguments});
        m_bench.chat.setExtraCommands(commands);
    }

    Workbench &m_bench;
    QAction *m_open = nullptr;
    std::unique_ptr<mcp::WatchedPool> m_pool;
};

} // namespace

void addMcp(Workbench &bench)
{
    new ShownServers(bench);
}

} // namespace sadna
