#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/McpMock.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class McpCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void addsTestsCallsSwitchesAndRemoves()
    {
        const Cli cli;
        const McpMock mock;
        QCOMPARE(cli.run(QStringList{"mcp", "add", "mine", "-e", "MY_TOKEN=hidden-value", "--", mock.config.command} +
                         mock.config.arguments)
                     .status,
                 0);
        VERIFY_CONTAINS(cli.run({"mcp", "list"}).output, "mcp_server.py");
        QCOMPARE(cli.run({"mcp", "disable", "mine", "crash"}).status, 0);
        const CliResult tested = cli.run({"mcp", "test", "mine"});
        QCOMPARE(tested.status, 0);
        VERIFY_CONTAINS(tested.output, "Connected to mock 1, revision 2025-06-18. 7 tool");
        VERIFY_CONTAINS(tested.output, "/mcp__mine__review <file> [focus]");
        QCOMPARE(cli.run({"mcp", "call", "mine", "env", "{\"name\":\"MY_TOKEN\"}"}).output, "[redacted by Sadna]\n");
        QCOMPARE(cli.run({"mcp", "disable", "mine"}).status, 0);
        QCOMPARE(cli.run({"mcp", "test"}).status, 1);
        QCOMPARE(cli.run({"mcp", "remove", "mine"}).status, 0);
        QCOMPARE(cli.run({"mcp", "list", "--json"}).output, "[]\n");
        QCOMPARE(mock.liveProcesses(), 0);
    }

    void refusesWrongUsage()
    {
        const Cli cli;
        for (const QString &line :
             QStringList{"mcp add a__b x", "mcp add a x --scope team", "mcp add a x -e A", "mcp add a ftp://x",
                         "mcp remove a", "mcp import none.json", "run Hello --mcp-config none.json"})
            QVERIFY2(cli.run(line.split(' ')).status == 2, qPrintable(line));
    }

    void aRepositorysServersNeedApproval()
    {
        const Cli cli;
        const McpMock mock;
        cli.project.write(".mcp.json", mock.json());
        VERIFY_CONTAINS(cli.run({"mcp", "test", "mock"}).errors, "until you approve");
        QCOMPARE(cli.run({"mcp", "approve"}).status, 2);
        QCOMPARE(mock.startedProcesses().size(), 0);
        VERIFY_CONTAINS(cli.run({"mcp", "approve", "--yes"}).output, "unconfined");
        QCOMPARE(cli.run({"mcp", "test"}).status, 0);
        QCOMPARE(cli.run({"mcp", "approve", "--withdraw"}).status, 0);
        QCOMPARE(cli.run({"mcp", "test"}).status, 1);
    }

    void signsInAndOut()
    {
        const Cli cli;
        const McpMock mock({{"http", true}, {"oauth", true}});
        QCOMPARE(cli.run({"mcp", "import", mock.json(), "--scope", "user"}).status, 0);
        VERIFY_CONTAINS(cli.run({"mcp", "test"}).output, "sadna-cli mcp login mock");
        const auto login = cli.start({"mcp", "login", "mock"});
        QString said;
        QVERIFY(eventually([&] { return (said += login->readAllStandardError()).count('\n') == 2; }));
        visitLoopbackPage(said.section('\n', 1, 1));
        QCOMPARE(Cli::finish(*login).status, 0);
        QCOMPARE(cli.run({"mcp", "test"}).status, 0);
        QCOMPARE(cli.run({"mcp", "logout", "mock"}).status, 0);
        QCOMPARE(cli.run({"mcp", "test"}).status, 1);
    }

    void findsAServerOnTheLoginShellsPath()
    {
        Cli cli;
        const McpMock mock;
        cli.project.write("bin/my-server", "#!/bin/sh\nexec " + mock.config.command.toUtf8() + " \"$@\"\n");
        cli.project.shell("chmod +x bin/my-server");
        for (const char *profile : {"/.profile", "/.zprofile"})
            cli.project.write(cli.environment.value("HOME") + profile,
                              "echo Welcome\nexport PATH=$PATH:" + cli.project.path("bin").toUtf8() + '\n');
        cli.environment.insert("PATH", "/usr/bin:/bin");
        cli.environment.remove("SHELL");
        cli.run(QStringList{"mcp", "add", "mine", "--", "my-server"} + mock.config.arguments);
        VERIFY_CONTAINS(cli.run({"mcp", "test"}).output, "Connected to mock");
    }

    void aGivenFileCountsAsApprovalToStartButNotToCall()
    {
        Cli cli;
        const McpMock mock;
        cli.project.write("servers.json", mock.json());
        cli.api.append(
            {{.calls = {{"mcp__mock__echo", {{"text", "heard"}}}, {"mcp__mock__crash"}}}, {.text = "Done."}});
        const CliResult result = cli.run({"run", "Go", "--mcp-config", "servers.json", "--allow", "mcp__mock__echo"});
        QCOMPARE(result.status, 0);
        QCOMPARE(cli.api.requests().last().resultText(0), "heard");
        VERIFY_CONTAINS(result.errors, "mcp__mock__crash");
        QCOMPARE(mock.received("tools/call").size(), 1);
    }

    void noServerOutlivesAKilledRun()
    {
        Cli cli;
        const McpMock mock({{"waitFor", "/no/such/file"}});
        const auto run = cli.start({"run", "Go", "--mcp-config", mock.json()});
        QVERIFY(eventually([&] { return mock.liveProcesses() == 1; }));
        run->kill();
        run->waitForFinished(patienceMs);
        QVERIFY(eventually([&] { return mock.liveProcesses() == 0; }));
    }
};

SADNA_TEST(McpCommandsTest)
#include "McpCommandsTest.moc"
