#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/core/Secrets.h"
#include "agentlib/mcp/config/ConfigFiles.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "agentlib/mcp/config/Expansion.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::mcp;
using namespace sadna::test;

class McpConfigTest : public QObject
{
    Q_OBJECT

    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    static QString randomText(QRandomGenerator &random)
    {
        static const QStringList pieces = {"a", " ", "\"", "//", "/*", "*/", ",}", ",]", "\\", "'", "ש", "```", "%20"};
        QString text;
        for (int count = random.bounded(1, 6); count > 0; --count)
            text += pieces[random.bounded(int(pieces.size()))];
        return text;
    }

private slots:
    void readsTheUsualLayouts_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray entry = "{'command':'npx','args':['-y','pkg']}";
        QTest::newRow("Claude and Cursor") << "{'mcpServers':{'npx':" + entry + "}}";
        QTest::newRow("VS Code") << QByteArray("{ // mine\n'servers':{'npx':{'type':'stdio', /* a */ 'command':'npx',"
                                               "'args':['-y','pkg',],},},}");
        QTest::newRow("VS Code's settings") << "{'mcp':{'servers':{'npx':" + entry + "}}}";
        QTest::newRow("a fragment") << "'npx':" + entry + ",";
        QTest::newRow("a bare entry") << entry;
        QTest::newRow("in a fence") << "```json\n{'mcpServers':{'npx':" + entry + "}}\n```";
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF{\r\n'mcpServers':{'npx':" + entry + "}}\r\n";
    }

    void readsTheUsualLayouts()
    {
        QFETCH(QByteArray, text);
        const TempProject project;
        project.write("servers.json", json(text));
        const Result<Import> import = importServersFrom(project.path("servers.json"));
        VERIFY_OK(import);
        QCOMPARE(import->servers, (QList<ServerConfig>{{.name = "npx", .command = "npx", .arguments = {"-y", "pkg"}}}));
    }

    void namesWhatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QByteArray &text, const char *cause) { QTest::newRow(cause) << text << cause; };
        row("{\n\n'a' 1}", "line 3");
        row("{'theme':'dark'}", "no server");
        row("{'mcpServers':{'a':{}}}", "needs a command or a URL");
        row("{'mcpServers':{'a':{'command':'x','args':'-y'}}}", "must be a list");
        row("{'mcpServers':{'a':{'type':'ws','url':'ws://x'}}}", "not stdio, http or sse");
        row("{'mcpServers':{'a':{'url':'file:///x'}}}", "must start with https://");
        row("{'mcpServers':{'a':{'url':'http://x.test','headers':{'A':'b\\nC: d'}}}}", "line break");
        row("{'mcpServers':{'a':{'command':'x','env':{'A':{'secret':'ANTHROPIC_API_KEY'}}}}}", "must be text");
        row("{'mcpServers':{'a b':{'command':'x'},'a.b':{'command':'x'}}}", "Two servers");
        row("{'a':{'command':'" + QByteArray(100'000, 'x') + "'}}", "larger than 64 KB");
        row(QByteArray(100'000, '['), "not valid JSON");
    }

    void namesWhatIsWrong()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, cause);
        const Result<Import> import = importServers(json(text));
        QVERIFY(!import);
        VERIFY_CONTAINS(import.error().message, cause);
    }

    void keepsAnyTextExactly()
    {
        QRandomGenerator random(5);
        for (int round = 0; round < 300; ++round) {
            const ServerConfig server{.name = "s",
                                      .command = "x",
                                      .arguments = {randomText(random), randomText(random)},
                                      .environment = {{"A", randomText(random)}}};
            QCOMPARE(importServers(compactJson({{"s", serverToJson(server)}}))->servers.first(), server);
            QCOMPARE(QProcess::splitCommand(joinCommand(server.arguments)), server.arguments);
            QCOMPARE(fromKeychainText(toKeychainText(server.arguments[0])), server.arguments[0]);
        }
    }

    void expandsVariables()
    {
        qputenv("SADNA_TEST_TOKEN", "from-the-environment");
        const Result<Import> import = importServers(json(
            "{'inputs':[{'id':'port','default':'80'}],'servers':{'a':{'command':'x','args':['${SADNA_TEST_TOKEN}',"
            "'${env:SADNA_TEST_TOKEN}','${UNSET:-plain}','${workspaceFolder}/src','${input:port}','${UNSET}']}}}"));
        const Result<ExpandedConfig> expanded = expandConfig(import->servers.first(), "/project");
        VERIFY_OK(expanded);
        QCOMPARE(expanded->config.arguments, (QStringList{"from-the-environment", "from-the-environment", "plain",
                                                          "/project/src", "80", "${UNSET}"}));
        QCOMPARE(expanded->warnings, QStringList{"The variable UNSET is not set."});
        QVERIFY(expanded->secrets.contains("from-the-environment"));
    }

    void keepsSecretsOutOfTheFileAndDeletesThem()
    {
        const TempProject project;
        const QString secret = "line one\n'both' \"quotes\"";
        VERIFY_OK(saveServer(
            project.root(),
            {.name = "s", .scope = Scope::User, .command = "x", .environment = {makeVariable("API_TOKEN", secret)}}));
        QVERIFY(!project.read(configFolder() + "/mcp.json").contains("line one"));
        const ServerConfig saved = loadConfiguration(project.root()).servers.first();

        ServerConfig moved = saved;
        moved.name = "renamed";
        moved.scope = Scope::Project;
        VERIFY_OK(saveServer(project.root(), moved, saved));
        QCOMPARE(loadConfiguration(project.root()).servers, QList{moved});
        QCOMPARE(loadConfiguration(project.outside()).servers.size(), 0);
        QCOMPARE(expandConfig(moved, project.root())->config.environment.first().value, secret);
        VERIFY_CONTAINS(saveServer(project.root(), moved).error().message, "already a server");

        VERIFY_OK(removeServer(project.root(), moved));
        QCOMPARE(*readSecret(saved.environment.first().secretId), QString());
    }

    void approvalHoldsForOneContentOnly()
    {
        const TempProject project;
        project.write(".mcp.json", json("{'mcpServers':{'a':{'command':'x','env':{'K':'${MY_KEY}'}}}}"));
        const Configuration before = loadConfiguration(project.root());
        QCOMPARE(before.servers.size(), 0);
        VERIFY_CONTAINS(before.repositoryFile->approvalText(), "unconfined");
        VERIFY_CONTAINS(before.repositoryFile->approvalText(), "variables of your environment: MY_KEY");

        VERIFY_OK(approveRepositoryFile(project.root(), before.repositoryFile->content));
        QCOMPARE(loadConfiguration(project.root()).servers.size(), 1);
        project.write(".mcp.json", json("{'mcpServers':{'a':{'command':'y'}}}"));
        QCOMPARE(loadConfiguration(project.root()).servers.size(), 0);
    }

    void leavesADamagedFileAlone()
    {
        const TempProject project;
        const QString path = configFolder() + "/mcp/" + projectKey(project.root()) + ".json";
        project.write(path, "{ broken");
        VERIFY_CONTAINS(loadConfiguration(project.root()).problems.value(0), path);
        QVERIFY(!saveServer(project.root(), {.name = "s", .scope = Scope::Project, .command = "x"}));
        QCOMPARE(project.read(path), "{ broken");
    }
};

SADNA_TEST(McpConfigTest)
#include "McpConfigTest.moc"
