#include "agentlib/policy/SettingsFile.h"
#include "tests/ui/WindowFixture.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace sadna;
using namespace sadna::test;

namespace {

struct SettingsWindow : WindowFixture {
    void openPage(const QString &page) const
    {
        if (!isShown("projectSettings"))
            trigger("projectSettings");
        clickRow("settingsPages", page);
    }

    void enter(const QString &list, const QString &text) const
    {
        type(list + "Input", text);
        QTest::keyClick(find<QWidget>(list + "Input"), Qt::Key_Return);
    }

    ProjectSettings save() const
    {
        click("saveSettings");
        eventually([this] { return !window().findChild<QDialog *>("projectSettings"); });
        return loadSettings(project.root()).value();
    }
};

} // namespace

class SettingsDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void savingUntouchedSettingsChangesNothing()
    {
        SettingsWindow app;
        const ProjectSettings settings{.allowedPaths = {{"src", false}},
                                       .allowRules = {"Bash(printf 'a\nb')"},
                                       .disabledTools = {"mcp__files__*"},
                                       .environment = {{"LINES", " one=1\ntwo"}},
                                       .model = "my-model",
                                       .effort = "high",
                                       .provider = "mine",
                                       .runBudget = Money::fromUsd(0.004)};
        VERIFY_OK(updateSettings(app.project.root(), [&](ProjectSettings &stored) { stored = settings; }));
        app.startInProject();
        app.openPage("Model");
        QVERIFY(app.save() == settings);
    }

    void everyPageIsSaved()
    {
        SettingsWindow app;
        app.startInProject();
        EVENTUALLY_EQUAL(app.text("protectionLevel"), "Sandboxed");
        app.openPage("Paths");
        app.click("allowedPathsAdd");
        emit app.find<QFileDialog>()->fileSelected(app.project.outside());
        app.find<QFileDialog>()->close();
        app.enter("hiddenPatterns", "vault/");
        app.openPage("Network");
        app.click("addRegistries");
        app.type("privateHostsInput", " db.internal "); // typed, and not added
        app.openPage("Rules");
        app.enter("denyRules", "Bash(git push *)");
        app.openPage("Tools");
        app.clickRow("tools", "Glob");
        QTest::keyClick(app.find<QAbstractItemView>("tools"), Qt::Key_Space);
        app.openPage("Commands");
        app.find<QAbstractButton>("sandbox")->click();
        app.enter("environment", "NODE_ENV=test");
        app.openPage("Model");
        app.find<QComboBox>("mode")->setCurrentIndex(int(PermissionMode::Plan));
        app.type("fallbackModel", "other-model");
        app.type("maxTurns", "7");
        app.type("conversationBudget", "$2.50");
        app.type("instructions", "Be brief.");
        const ProjectSettings expected{.allowedPaths = {{".", true}, {app.project.outside(), false}},
                                       .hiddenPatterns = defaultHiddenPatterns() << "vault/",
                                       .domains = packageRegistries(),
                                       .privateHosts = {"db.internal"},
                                       .denyRules = {"Bash(git push *)"},
                                       .disabledTools = {"Glob"},
                                       .environment = {{"NODE_ENV", "test"}},
                                       .sandbox = false,
                                       .mode = PermissionMode::Plan,
                                       .maxTurns = 7,
                                       .instructions = "Be brief.",
                                       .fallbackModel = "other-model",
                                       .conversationBudget = Money::fromUsd(2.5)};
        QVERIFY(app.save() == expected);
        EVENTUALLY_EQUAL(app.text("protectionLevel"), "Sandbox off");
        QCOMPARE(app.find<QPushButton>("modeMenu")->text(), "Plan only");
    }

    void whatCannotBeUsedIsNamedAndNotSaved()
    {
        SettingsWindow app;
        app.startInProject();
        app.openPage("Network");
        app.enter("domains", "https://example.com/");
        VERIFY_CONTAINS(app.text("domainsProblem"), "without https://");
        app.type("domainsInput", "");
        app.openPage("Model");
        app.type("runBudget", "1,50");
        app.openPage("Paths");
        app.click("saveSettings");
        VERIFY_CONTAINS(app.text("settingsProblem"), "Dollars per run");
        QVERIFY(app.isShown("runBudget") && !QFile::exists(settingsFilePath(app.project.root())));
    }

    void saysWhatTheAgentMayDoWithAPath()
    {
        SettingsWindow app;
        app.project.shell("ln -s ../project-outside link");
        app.startInProject();
        app.openPage("Paths");
        for (const auto &[path, answer] : {std::pair("src/a.py", "may read and write"),
                                           {".env", "hidden by the pattern .env"},
                                           {".git/config", "must ask"},
                                           {"link/file", "project-outside/file. The agent may neither"}}) {
            app.type("pathQuestion", path);
            EVENTUALLY_CONTAINS(app.text("pathAnswer"), answer);
        }
        app.type("pathQuestion", "build/out");
        app.openPage("Rules");
        app.enter("denyRules", "Edit(build/**)");
        app.openPage("Paths");
        EVENTUALLY_CONTAINS(app.text("pathAnswer"), "not write it: it is denied by the rule Edit(build/**)");
    }

    void aRuleGrantedMeanwhileIsKept()
    {
        SettingsWindow app;
        app.startInProject();
        app.openPage("Rules");
        app.enter("allowRules", "Bash(make *)");
        VERIFY_OK(
            updateSettings(app.project.root(), [](ProjectSettings &stored) { stored.allowRules = {"Bash(ls *)"}; }));
        QCOMPARE(app.save().allowRules, (QStringList{"Bash(ls *)", "Bash(make *)"}));
    }

    void aGrantCanBeRevoked()
    {
        SettingsWindow app;
        app.api.append({{.calls = {{"Bash", {{"command", "touch file"}}}}}, {.text = "Done."}});
        app.startInProject();
        app.send("Go");
        app.answer("allowConversation");
        app.waitForEnd();
        app.openPage("Rules");
        app.clickRow("grants", "Bash(touch *)");
        app.click("grantsRemove");
        app.save();
        EVENTUALLY(app.session().state().grants().isEmpty());
    }

    void aDamagedFileIsReportedAndKept()
    {
        SettingsWindow app;
        const QString file = settingsFilePath(app.project.root());
        const QByteArray damaged = "{\n\"domains\": [\n\"http://example.com\"]}";
        app.project.write(file, damaged);
        app.startInProject();
        EVENTUALLY_EQUAL(app.text("protectionLevel"), "Settings damaged");
        app.trigger("projectSettings");
        EVENTUALLY_CONTAINS(app.text("settingsDamage"), "line 3");
        QVERIFY(!app.find<QPushButton>("saveSettings")->isEnabled());
        QCOMPARE(app.project.read(file), damaged);
        app.project.write(file, "{}");
        app.click("reloadSettings");
        EVENTUALLY(app.isShown("pathQuestion"));
    }

    void aMissingSandboxIsShownWithItsCause()
    {
        SettingsWindow app;
        qputenv("SADNA_BWRAP", app.project.outside("missing").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("SADNA_BWRAP"); });
        app.startInProject();
        EVENTUALLY_EQUAL(app.text("protectionLevel"), "No sandbox: commands ask");
        app.click("projectSettingsButton");
        EVENTUALLY_CONTAINS(app.text("sandboxState"), "Install the package");
    }

    void aBackgroundServerIsListedForwardedAndStopped()
    {
        SettingsWindow app;
        app.project.write("page", "served");
        const QString command = "/usr/bin/python3 -m http.server 8124 --bind 127.0.0.1";
        app.api.append({{.calls = {{"Bash", {{"command", command}, {"run_in_background", true}}}}}, {.text = "Done."}});
        app.startInProject();
        app.send("Serve");
        app.answer();
        app.click("reachServerButton");
        const auto *server = app.find<QPushButton>("reachServerButton");
        EVENTUALLY(server->text().startsWith("Open port"));
        QCOMPARE(app.project.shell("curl -sS 127.0.0.1:" + server->text().section(' ', -1) + "/page"), "served");
        app.click("backgroundCommandsButton");
        QCOMPARE(app.rows("jobs"), QStringList{command});
        EVENTUALLY_CONTAINS(app.find<QPlainTextEdit>("jobOutput")->toPlainText(), "GET /page");
        QVERIFY(!app.find<QPushButton>("stopJob")->isDefault());
        app.click("stopJob");
        EVENTUALLY(!app.isShown("backgroundCommandsButton") && !app.isShown("reachServerButton"));
    }
};

SADNA_TEST(SettingsDialogTest)
#include "SettingsDialogTest.moc"
