#include "tests/support/AgentFixture.h"
#include "tests/support/Interop.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>

using namespace sadna;
using namespace sadna::test;

// The protocol's reference servers, through the agent loop.
class McpServersTest : public QObject
{
    Q_OBJECT

    static mcp::ServerConfig onStdio(const QString &name, const QStringList &arguments = {})
    {
        return {.name = name,
                .command = interopProgram("node"),
                .arguments = QStringList{interopProgram("mcp-server-" + name)} + arguments};
    }

    static QString listenOnLoopback(QProcess &process, const QString &transport)
    {
        process.start(interopProgram("node"), {"--import", SADNA_SOURCE_DIR "/tests/interop/loopback.mjs",
                                               interopProgram("mcp-server-everything"), transport});
        QString output;
        eventually(
            [&] { return (output += process.readAll()).contains(';') || process.state() == QProcess::NotRunning; });
        return "http://127.0.0.1:" + output.section("port=", 1).section(';', 0, 0);
    }

private slots:
    void everythingWorks_data()
    {
        QTest::addColumn<QString>("transport");
        QTest::addColumn<int>("declared");
        QTest::newRow("stdio") << "stdio" << int(mcp::TransportKind::Stdio);
        QTest::newRow("Streamable HTTP") << "streamableHttp" << int(mcp::TransportKind::Http);
        QTest::newRow("SSE") << "sse" << int(mcp::TransportKind::Sse);
        QTest::newRow("SSE given as HTTP") << "sse" << int(mcp::TransportKind::Http);
    }

    void everythingWorks()
    {
        QFETCH(QString, transport);
        REQUIRE_INTEROP("mcp-server-everything", transport == "streamableHttp" ? 20 : 18);

        QFETCH(int, declared);
        QProcess process;
        const auto end = qScopeGuard([&] {
            process.kill();
            process.waitForFinished(patienceMs);
        });
        mcp::ServerConfig server = onStdio("everything");
        server.transport = mcp::TransportKind(declared);
        if (transport != "stdio")
            server.url = listenOnLoopback(process, transport) + (transport == "sse" ? "/sse" : "/mcp");
        AgentFixture agent;
        agent.options.mcpServers.given = {server};
        agent.options.settings.allowRules = {"mcp__everything"};
        const auto call = [&](const QString &tool, const QJsonObject &input = {}) {
            return agent.call("UseTool", {{"name", "mcp__everything__" + tool}, {"arguments", input}});
        };

        VERIFY_CONTAINS(call("get-sum", {{"a", 2}, {"b", 40}}).text, "42");
        QCOMPARE(call("get-sum", {{"a", "two"}, {"b", 40}}).status, ToolStatus::Failed);
        QCOMPARE(call("get-tiny-image").images.size(), 1);
        QCOMPARE(call("get-structured-content", {{"location", "Chicago"}}).text.count("humidity"), 1);
        VERIFY_CONTAINS(call("get-resource-links", {{"count", 2}}).text, "[resource link demo://");
        VERIFY_CONTAINS(call("list_resources").text, "{resourceId}");
        VERIFY_CONTAINS(call("read_resource", {{"uri", "demo://resource/dynamic/text/1"}}).text, "Resource 1");
        VERIFY_CONTAINS(call("trigger-long-running-operation", {{"duration", 0.2}, {"steps", 2}}).text, "completed");
        // The server adds these two once it knows what the client can do.
        QVERIFY(eventually([&] { return call("get-roots-list").text.contains(agent.project.root()); }));

        agent.api.append({{.calls = {{"mcp__everything__trigger-elicitation-request"}}}, {.text = "Done."}});
        agent.start();
        QVERIFY(eventually([&] { return agent.state().waitingStep() || !agent.session().isRunning(); }));
        QVERIFY(agent.state().waitingStep());
        agent.session().answerQuestion(agent.state().waitingStep()->lastSeq,
                                       {.action = QuestionAction::Accept, .values = {{"name", "Noa"}}});
        agent.waitForEnd();
        VERIFY_CONTAINS(agent.events<ToolFinished>().last().text, "Noa");

        agent.run({{.text = "Sunny."}}, "/mcp__everything__args-prompt Haifa");
        VERIFY_CONTAINS(agent.events<Prompt>().last().text, "weather in Haifa");
        QCOMPARE(agent.api.rejections(), QStringList());
        QVERIFY(agent.api.requests().last().extends(agent.api.requests().first()));
    }

    void filesystemWorksInsideItsRoot()
    {
        REQUIRE_INTEROP("mcp-server-filesystem");
        AgentFixture agent;
        agent.options.mcpServers.given = {onStdio("filesystem", {"${workspaceFolder}"})};
        agent.options.settings.allowRules = {"mcp__filesystem__*"};
        const QString path = agent.project.path("note.txt");
        agent.call("mcp__filesystem__write_file", {{"path", path}, {"content", "שלום\n"}});
        QCOMPARE(agent.project.read("note.txt"), "שלום\n");
        QCOMPARE(agent.call("mcp__filesystem__read_text_file", {{"path", path}}).text, "שלום\n");
        agent.project.write(agent.project.outside("other.txt"), "private");
        QCOMPARE(agent.call("mcp__filesystem__read_text_file", {{"path", agent.project.outside("other.txt")}}).status,
                 ToolStatus::Failed);
        QCOMPARE(agent.api.rejections(), QStringList());
    }
};

SADNA_TEST(McpServersTest)
#include "McpServersTest.moc"
