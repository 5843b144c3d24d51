#include "agentlib/mcp/ServerPool.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/McpMock.h"
#include "tests/support/TestRegistry.h"

#include <ctime>

using namespace sadna;
using namespace sadna::test;

// What a server's tools cost Sadna, in CPU time, by their number. The server's own time is not counted.
class McpScaleBenchmark : public QObject
{
    Q_OBJECT

    static double cpuMs(const std::function<void()> &work)
    {
        const std::clock_t start = std::clock();
        work();
        return 1000.0 * double(std::clock() - start) / CLOCKS_PER_SEC;
    }

    static double msPerTurn(AgentFixture &agent, const ApiCall &call)
    {
        constexpr int turns = 10;
        QList<ApiReply> script(turns, {.calls = {call}});
        script.append({.text = "Done."});
        return cpuMs([&] { agent.run(script); }) / turns;
    }

private slots:
    void costByNumberOfTools_data()
    {
        QTest::addColumn<int>("tools");
        for (const int tools : {50, 500, 5000})
            QTest::addRow("%d", tools) << tools;
    }

    void costByNumberOfTools()
    {
        QFETCH(int, tools);
        const McpMock mock({{"bulk", tools}, {"pageSize", 100}});
        AgentFixture agent;
        agent.options.mcpServers.given = {mock.config};
        agent.options.settings.mode = PermissionMode::Bypass;
        const auto pool = mcp::ServerPool::of(agent.project.root(), agent.options.mcpServers);
        const double start = cpuMs([&] {
            pool->reload();
            VERIFY_OK(pool->ownerOf("mcp__mock__", Cancellation()));
        });
        agent.call("mcp__mock__echo", {{"text", "The first call takes a snapshot."}});
        const double call = msPerTurn(agent, {"mcp__mock__echo", {{"text", "x"}}});
        const double search = msPerTurn(agent, {"ToolSearch", {{"query", "change the invoice of part7"}}});
        QCOMPARE(agent.events<ToolFinished>().last().summary.left(6), "5 tool");
        qInfo("Start %.1f ms; a turn with a call %.1f ms, with a search %.1f ms", start, call, search);
    }
};

SADNA_TEST(McpScaleBenchmark)
#include "McpScaleBenchmark.moc"
