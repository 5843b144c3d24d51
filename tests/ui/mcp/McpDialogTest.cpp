#include "tests/ui/WindowFixture.h"

#include "agentlib/core/Locations.h"
#include "agentlib/mcp/config/ConfigFiles.h"
#include "tests/support/Interop.h"
#include "tests/support/McpMock.h"

#include <QtWidgets>

using namespace sadna;
using namespace sadna::test;

class McpDialogTest : public QObject
{
    Q_OBJECT

    static void openDialog(WindowFixture &fixture)
    {
        fixture.startInProject();
        fixture.trigger("mcpServers");
    }

    static void save(const WindowFixture &fixture)
    {
        fixture.click("mcpSave");
        EVENTUALLY(!fixture.window().findChild<QPushButton *>("mcpSave"));
    }

    static void paste(const WindowFixture &fixture, const QByteArray &json)
    {
        fixture.click("mcpImport");
        fixture.find<QPlainTextEdit>("mcpJson")->setPlainText(json);
    }

    static QString boxText(const WindowFixture &fixture, const QString &name)
    {
        return fixture.find<QPlainTextEdit>(name)->toPlainText();
    }

public slots:
    void browse(const QUrl &page) { visitLoopbackPage(page.toString(QUrl::FullyEncoded)); }

private slots:
    void aServerAddedInTheDialogWorksInTheChat()
    {
        REQUIRE_INTEROP("mcp-server-everything");
        WindowFixture fixture;
        openDialog(fixture);
        fixture.click("mcpAdd");
        fixture.type("mcpName", "everything");
        fixture.type("mcpCommand", interopProgram("node"));
        fixture.type("mcpArguments", mcp::joinCommand({interopProgram("mcp-server-everything")}));
        fixture.click("mcpTest");
        EVENTUALLY_CONTAINS(fixture.text("mcpOutcome"), "Connected to mcp-servers/everything");
        save(fixture);
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "Connected");
        fixture.click("mcpClose");
        EVENTUALLY_EQUAL(fixture.find<QPushButton>("mcpServersButton")->text(), "MCP servers · 1 connected");

        fixture.api.append({{.calls = {{"mcp__everything__get-sum", {{"a", 2}, {"b", 40}}}}}, {.text = "It is 42."}});
        fixture.send("Add 2 and 40");
        VERIFY_CONTAINS(fixture.answer(), "40");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        VERIFY_CONTAINS(fixture.api.requests().last().resultText(), "is 42");
    }

    void promptsAndFormsReachTheChat()
    {
        McpMock mock;
        mock.config.scope = mcp::Scope::Project;
        WindowFixture fixture;
        VERIFY_OK(mcp::saveServer(fixture.project.root(), mock.config));
        fixture.startInProject();
        EVENTUALLY_CONTAINS(fixture.find<QPushButton>("mcpServersButton")->text(), "1 connected");
        fixture.type("prompt", "/mcp");
        EVENTUALLY_CONTAINS(fixture.rows("completions").join(' '), "mcp__mock__review");

        fixture.api.append({{.calls = {{"mcp__mock__ask"}}}, {.text = "Done."}});
        fixture.send("/mcp__mock__review a.py");
        fixture.answer();
        QTest::keyClicks(fixture.find<QWidget>("field:colour")->findChild<QLineEdit *>(), "teal");
        fixture.click("submitAnswer");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        VERIFY_CONTAINS(fixture.api.requests().first().raw, "Review <a.py>");
        VERIFY_CONTAINS(fixture.api.requests().last().resultText(), "teal");
    }

    void aPastedServerCanBeCalledSwitchedAndRemoved()
    {
        const McpMock mock;
        WindowFixture fixture;
        openDialog(fixture);
        paste(fixture, "{ not JSON");
        EVENTUALLY_CONTAINS(fixture.text("mcpOutcome"), "not valid JSON");
        fixture.find<QPlainTextEdit>("mcpJson")->setPlainText(mock.json());
        save(fixture);
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "8 tools");

        fixture.clickRow("mcpTools", "env");
        VERIFY_CONTAINS(boxText(fixture, "mcpInput"), "\"name\": \"\"");
        fixture.type("mcpInput", "{\"name\": \"NONE\"}");
        fixture.click("mcpCall");
        EVENTUALLY_EQUAL(boxText(fixture, "mcpResult"), "unset");
        for (const char *tool : {"hang", "crash"}) {
            fixture.clickRow("mcpTools", tool);
            QTest::keyClick(fixture.find<QTreeWidget>("mcpTools"), Qt::Key_Space);
        }
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "6 tools");
        QCOMPARE(mock.startedProcesses().size(), 1);
        fixture.find<QTabWidget>("mcpTabs")->setCurrentIndex(2);
        EVENTUALLY_CONTAINS(boxText(fixture, "mcpLog"), "read unset");

        fixture.click("mcpEnabled");
        EVENTUALLY_EQUAL(fixture.text("mcpStatus"), "Off");
        EVENTUALLY_EQUAL(mock.liveProcesses(), 0);
        fixture.click("mcpRemove");
        fixture.click("confirm");
        EVENTUALLY_EQUAL(fixture.rows("mcpList").size(), 0);
    }

    void aSecretIsMaskedAndOutlastsAnEdit()
    {
        const McpMock mock({{"http", true}});
        WindowFixture fixture;
        openDialog(fixture);
        fixture.click("mcpAdd");
        fixture.type("mcpName", "my server");
        fixture.find<QComboBox>("mcpTransport")->setCurrentIndex(1);
        fixture.type("mcpUrl", mock.config.url);
        fixture.click("mcpHeadersAdd");
        fixture.type("variableName", "X-Api-Key");
        fixture.type("variableValue", "header-secret");
        QCOMPARE(fixture.find<QLineEdit>("variableValue")->echoMode(), QLineEdit::Password);
        fixture.click("mcpSave");
        EVENTUALLY_CONTAINS(fixture.text("mcpOutcome"), "such as “my-server”");
        fixture.type("mcpName", "first");
        save(fixture);
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "Connected");

        fixture.click("mcpEdit");
        QCOMPARE(fixture.find<QLineEdit>("variableValue")->text(), QString());
        fixture.type("mcpName", "second");
        fixture.find<QComboBox>("mcpScope")->setCurrentIndex(1);
        save(fixture);
        EVENTUALLY_EQUAL(mock.received("tools/list").size(), 2);
        QCOMPARE(mock.received("tools/list").last().value("key"), "header-secret");
        const QByteArray file = fixture.project.read(configFolder() + "/mcp.json");
        QVERIFY(file.contains("second") && !file.contains("header-secret"));
    }

    void importsTheFileOfAnotherProgram()
    {
        const McpMock mock;
        WindowFixture fixture;
        fixture.project.write(".vscode/mcp.json", "// mine\n" + mock.json().replace("mcpServers", "servers"));
        openDialog(fixture);
        fixture.click("mcpImport");
        EVENTUALLY_CONTAINS(fixture.find<QComboBox>("mcpSource")->itemText(1), "VS Code");
        fixture.find<QComboBox>("mcpSource")->setCurrentIndex(1);
        EVENTUALLY_EQUAL(fixture.rows("mcpFound"), QStringList{"mock"});
        QCOMPARE(mock.startedProcesses().size(), 0);
        save(fixture);
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "Connected");
    }

    void aRepositorysServersWaitForApproval()
    {
        const McpMock mock;
        WindowFixture fixture;
        fixture.project.write(".mcp.json", mock.json());
        openDialog(fixture);
        EVENTUALLY_CONTAINS(boxText(fixture, "mcpApprovalText"), "unconfined");
        EVENTUALLY_CONTAINS(fixture.find<QPushButton>("mcpServersButton")->text(), "needs you");
        QCOMPARE(mock.startedProcesses().size(), 0);
        fixture.click("mcpApprove");
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "Connected");
        fixture.click("mcpWithdraw");
        EVENTUALLY_EQUAL(mock.liveProcesses(), 0);
    }

    void signsInThroughTheBrowser()
    {
        QDesktopServices::setUrlHandler("http", this, "browse");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("http"); });
        const McpMock mock({{"http", true}, {"oauth", true}});
        WindowFixture fixture;
        openDialog(fixture);
        paste(fixture, mock.json());
        save(fixture);
        fixture.click("mcpSignIn");
        EVENTUALLY_CONTAINS(fixture.text("mcpStatus"), "Connected");
        fixture.click("mcpSignOut");
        EVENTUALLY(fixture.isShown("mcpSignIn"));
    }

    void closingTheWindowEndsACallAndTheServers()
    {
        const McpMock mock;
        {
            WindowFixture fixture;
            openDialog(fixture);
            paste(fixture, mock.json());
            save(fixture);
            fixture.clickRow("mcpTools", "hang");
            fixture.click("mcpCall");
            EVENTUALLY_EQUAL(mock.received("tools/call").size(), 1);
        }
        EVENTUALLY_EQUAL(mock.liveProcesses(), 0);
    }
};

SADNA_TEST(McpDialogTest)
#include "McpDialogTest.moc"
