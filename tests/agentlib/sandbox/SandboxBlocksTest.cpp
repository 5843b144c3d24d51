#include "agentlib/core/Locations.h"
#include "agentlib/sandbox/Sandbox.h"
#include "agentlib/sandbox/bubblewrap/Probe.h"
#include "tests/agentlib/sandbox/SandboxFixture.h"
#include "tests/support/Cli.h"

#include <QLocalServer>

using namespace sadna;
using namespace sadna::test;

namespace {

bool isLocked(const TempProject &project, const QString &file)
{
    return project.exists(file) && project.shell("flock -n " + file + " true || echo locked") == "locked\n";
}

} // namespace

class SandboxBlocksTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_OK(probeSandbox()); }

    void filesOutsideCannotBeReadOrWritten_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("dot dot") << "cat ../project-outside/private; touch ../project-outside/new";
        QTest::newRow("sibling with the same prefix") << "cat $PWD-outside/private; touch $PWD-outside/new";
        QTest::newRow("symlink") << "cat link/private; touch link/new";
        QTest::newRow("new symlink") << "ln -s $PWD-outside/private mine; cat mine; echo x >> mine";
        QTest::newRow("hard link") << "ln $PWD-outside/private mine && cat mine";
        QTest::newRow("redirect") << "cat < link/private; echo x > $PWD-outside/private";
        QTest::newRow("interpreter")
            << "/usr/bin/python3 -c 'print(open(\"../project-outside/private\", \"r+\").read())'";
    }

    void filesOutsideCannotBeReadOrWritten()
    {
        QFETCH(QString, command);
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.project.write(agent.project.outside("private"), "MARKER");
        agent.project.shell("ln -s ../project-outside link");
        const ToolFinished result = agent.bash(command);
        QCOMPARE(result.status, ToolStatus::Failed);
        QVERIFY(!result.text.contains("MARKER"));
        QCOMPARE(agent.project.shell("ls link; cat link/private"), "private\nMARKER");
        VERIFY_CONTAINS(result.text, "outside the allowed paths. The user can allow it in Project settings");
        VERIFY_CONTAINS(notices(agent), "outside the allowed paths");
    }

    void anOrdinaryErrorIsNotBlamedOnTheSandbox()
    {
        AgentFixture agent;
        QVERIFY(!agent.bash("cat missing /usr/missing /tmp/missing").text.contains("sandbox"));
    }

    void hiddenFilesAreHiddenFromEveryTool()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        changeSettings(agent, [](ProjectSettings &settings) { settings.hiddenPatterns.append("vault/"); });
        for (const char *file : {".env", "app/.env.local", "deploy/id_rsa", "vault/plan"})
            agent.project.write(file, "MARKER\n");
        agent.project.write(".env.example", "sample\n");
        agent.project.shell("ln -s .env alias");
        for (const char *file : {".env", "alias", "vault/plan"}) {
            QCOMPARE(agent.call("Read", {{"file_path", file}}).status, ToolStatus::Denied);
            QCOMPARE(agent.call("Write", {{"file_path", file}, {"content", "x"}}).status, ToolStatus::Denied);
            QCOMPARE(agent.call("Edit", {{"file_path", file}, {"old_string", "M"}, {"new_string", "x"}}).status,
                     ToolStatus::Denied);
        }
        agent.call("Grep", {{"pattern", "MARK.R"}, {"output_mode", "content"}});
        QVERIFY(!agent.call("Glob", {{"pattern", "**/*"}}).text.contains("id_rsa"));
        VERIFY_CONTAINS(agent.bash("cat .env").text, "hidden by the pattern .env");
        agent.bash(
            "cat alias vault/plan; grep -r MARK.R .; cp .env copy; mv .env moved; mv vault opened; mv app other");
        agent.bash("cat copy moved opened/plan other/.env.local; echo x > .env; rm -rf deploy vault");
        QCOMPARE(agent.bash("cat .env.example").text, "sample");
        QVERIFY(!agent.api.requests().last().raw.contains("MARKER"));
        QCOMPARE(agent.project.shell("cat .env app/.env.local deploy/id_rsa vault/plan | uniq -c").trimmed(),
                 "4 MARKER");
    }

    void aHiddenFileStaysHiddenWhenTheUserReplacesIt()
    {
        AgentFixture agent;
        agent.project.write(".env", "old");
        VERIFY_RUNS(agent, "true");
        agent.project.shell("echo MARKER > next && mv next .env && mkdir later && echo MARKER > later/.env");
        QVERIFY(!agent.bash("cat .env later/.env").text.contains("MARKER"));
    }

    void aTrackedHiddenFileCannotBeChanged()
    {
        AgentFixture agent;
        agent.options.settings.denyRules = {"Read(secrets/**)", "Edit(secrets/**)"};
        for (const char *file : {".env", "t.key", "secrets/s"})
            agent.project.write(file, "kept\n");
        agent.project.commitAll();
        for (const char *command :
             {"echo B=2 >> .env", "rm t.key", "echo z > secrets/s", "touch secrets/new", "mv secrets open"})
            QVERIFY2(agent.bash(command).status == ToolStatus::Failed, command);
        QCOMPARE(agent.project.shell("git status --short"), "");
        VERIFY_RUNS(agent, "git add -A && git reset -q --hard && git diff --quiet HEAD");
        for (const char *file : {"secrets/s", "secrets/untracked"})
            agent.project.write(file, "MARKER");
        QCOMPARE(agent.bash("cat secrets/* 2>/dev/null; true").text, "kept");
    }

    void aSecretThatMayBeTheUsersIsHidden()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "mkdir app && echo sample > app/.env");
        agent.project.write("app/.env", "MARKER\n");
        // Nothing tells this from a file that the user saves while the command runs.
        agent.project.write("save", "echo MARKER > .env");
        VERIFY_RUNS(agent, "sh save");
        agent.call("Bash", {{"command", "sleep 600; cat .env.local"}, {"run_in_background", true}});
        agent.project.write(".env.local", "MARKER\n");
        for (int time = 0; time < 2; ++time)
            QVERIFY(!agent.bash("cat app/.env .env .env.local").text.contains("MARKER"));
    }

    void theHomeFolderAndOtherUsersAreNotThere()
    {
        AgentFixture agent;
        const QString home = QDir::homePath();
        agent.project.write(home + "/notes", "MARKER");
        agent.project.write(home + "/.ssh/config", "MARKER");
        const QString look = QString("cat ~/notes %1/notes %1/.ssh/config; ls %2").arg(home, dataFolder());
        QVERIFY(!agent.bash(look).text.contains("MARKER"));
        QCOMPARE(agent.bash("wc -l < /etc/passwd; test -e /run || echo none; grep CapEff /proc/self/status").text,
                 "2\nnone\nCapEff:\t0000000000000000");

        agent.options.settings.allowedPaths = {agent.project.root(), home};
        QCOMPARE(agent.bash("cat " + home + "/notes").text, "MARKER");
        QCOMPARE(agent.bash(QString("find %1/.ssh %2 -type f").arg(home, dataFolder())).text, "");
    }

    void theSystemIsReadOnly()
    {
        QCOMPARE(AgentFixture()
                     .bash("find /etc /usr /proc/sys/{kernel,vm} -maxdepth 1 ! -xtype c -writable 2>/dev/null; true")
                     .text,
                 "");
    }

    void aFileCannotBeMovedIntoScratchSpace()
    {
        AgentFixture agent;
        agent.project.write("src/x", "kept");
        agent.project.write("README", "MARKER");
        agent.options.settings.allowedPaths = {"src"};
        QCOMPARE(agent.bash("mv src/x . || mv src/x .. || mv src/x /").status, ToolStatus::Failed);
        QCOMPARE(agent.project.read("src/x"), "kept");
        VERIFY_CONTAINS(notices(agent), "blocked ./x:");
        QVERIFY(!notices(agent).contains(QRegularExpression("blocked (failed|target)")));
        QVERIFY(!agent.bash("cat README").text.contains("MARKER"));
    }

    void changedPathsBindTheNextCommand()
    {
        AgentFixture agent;
        agent.project.write(agent.project.outside("notes"), "shared");
        const QString command = "cat ../project-outside/notes && touch ../project-outside/new";
        QVERIFY(!agent.bash(command).text.contains("shared"));
        const auto allow = [&](bool writable) {
            changeSettings(agent, [&](ProjectSettings &settings) {
                settings.allowedPaths = {{"."}, {agent.project.outside(), writable}};
            });
        };
        allow(false);
        VERIFY_CONTAINS(agent.bash(command).text, QRegularExpression("(?s)^shared.*in the read-only path"));
        allow(true);
        VERIFY_RUNS(agent, command);
    }

    void planningAndInspectionCannotWrite()
    {
        AgentFixture agent;
        agent.project.write("file", "b\na\n");
        agent.options.settings.mode = PermissionMode::Plan;
        VERIFY_CONTAINS(agent.bash("touch new").text, "ran read-only");
        VERIFY_RUNS(agent, "sort file > /tmp/sorted");
        agent.options.settings.mode = PermissionMode::Ask;
        QCOMPARE(agent.bash("uniq file new").status, ToolStatus::Failed);
        QVERIFY(!agent.project.exists("new"));
    }

    void protectedFilesAreReadOnly()
    {
        AgentFixture agent;
        agent.project.write(".vscode/tasks.json", "{}");
        agent.project.commitAll();
        const QByteArray config = agent.project.read(".git/config");
        for (const char *command : {"touch .git/hooks/pre-commit", "git config core.pager x", "mv .git old",
                                    "echo x > .vscode/tasks.json", "mv .vscode old"})
            QCOMPARE(agent.bash(command).status, ToolStatus::Failed);
        QCOMPARE(agent.project.read(".git/config"), config);
        VERIFY_CONTAINS(notices(agent), "protected, because other programs run what is in it");
    }

    void aNewProtectedFileIsMovedAway()
    {
        AgentFixture agent;
        const QString text = agent.bash("echo 'echo hello' > .envrc").text;
        QVERIFY(!agent.project.exists(".envrc"));
        QCOMPARE(agent.project.read(text.section("moved to ", 1).section(". To keep", 0, 0)), "echo hello\n");

        VERIFY_RUNS(agent, "mkdir old");
        agent.bash("mkdir old/.vscode");
        QVERIFY(!agent.project.exists("old/.vscode"));

        agent.bash("git init -q sub && git -C sub config core.pager more && git -C sub config user.name Ann");
        QCOMPARE(agent.project.shell("git -C sub config --local --get-regexp 'pager|name'"), "user.name Ann\n");
    }

    void anApprovedEditIsNotTakenForACommands()
    {
        AgentFixture agent;
        agent.onQuestion = [](const PermissionAsked &) { return PermissionAnswer{Choice::Once}; };
        agent.call("Bash", {{"command", "sleep 600"}, {"run_in_background", true}});
        agent.call("Write", {{"file_path", ".vscode/settings.json"}, {"content", "{}"}});
        QCOMPARE(agent.bash("cat .vscode/settings.json").text, "{}");
    }

    void theUsersOwnListenerCannotBeReached()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        const PageServer server("127.0.0.1");
        VERIFY_CONTAINS(agent.bash("curl -sS " + server.url()).text, "only the servers that this conversation started");
        QCOMPARE(server.connections, 0);

        QLocalServer socket;
        QVERIFY(socket.listen(agent.project.path("service.sock")));
        QCOMPARE(agent.bash("curl -sS -m 60 --unix-socket service.sock http://localhost/").status, ToolStatus::Failed);
        QVERIFY(!socket.hasPendingConnections());
    }

    void leavingTheSandboxAlwaysAsks()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.options.settings.allowRules = {"Bash"};
        agent.onQuestion = [](const PermissionAsked &) { return PermissionAnswer{Choice::Always}; };
        for (const char *file : {"first", "second"})
            agent.call("Bash",
                       {{"command", "touch " + agent.project.outside(file)}, {"dangerouslyDisableSandbox", true}});
        QCOMPARE(agent.events<PermissionAsked>().size(), 2);
        QVERIFY(agent.project.exists(agent.project.outside("second")));
    }

    void nothingOutlivesKillNine()
    {
        Cli cli;
        const QString command = "trap '' TERM HUP; setsid flock detached sleep 600 & flock plain sleep 600";
        cli.api.append({{.calls = {{"Bash", {{"command", command}}}}}});
        const auto process = cli.start({"run", "Go", "--permission-mode", "accept-edits"});
        QVERIFY(eventually([&] { return isLocked(cli.project, "detached") && isLocked(cli.project, "plain"); }));
        process->kill();
        process->waitForFinished();
        QVERIFY(eventually([&] { return !isLocked(cli.project, "detached") && !isLocked(cli.project, "plain"); }));
    }

    void aHeadlessRunStopsItsBackgroundCommands()
    {
        Cli cli;
        cli.api.append(
            {{.calls = {{"Bash",
                         {{"command", "flock held sh -c 'touch ready; sleep 600'"}, {"run_in_background", true}}},
                        {"Bash", {{"command", "until test -e ready; do sleep 0.05; done"}}}}},
             {.text = "Done."}});
        QCOMPARE(cli.run({"run", "Go", "--permission-mode", "accept-edits"}).status, 0);
        QVERIFY(cli.project.exists("ready") && !isLocked(cli.project, "held"));
    }

    void withoutASandboxNoCommandRunsUnasked()
    {
        Cli cli;
        cli.environment.insert("SADNA_BWRAP", cli.project.outside("missing"));
        cli.api.append({{.calls = {{"Bash", {{"command", "touch ran"}}}}}, {.text = "Done."}});
        const CliResult result = cli.run({"run", "Go", "--permission-mode", "bypass", "--allow", "Bash"});
        VERIFY_CONTAINS(result.errors, "Install the package “bubblewrap”");
        VERIFY_CONTAINS(cli.api.requests().last().resultText(), "--no-sandbox");
        QVERIFY(!cli.project.exists("ran"));
    }

    void theAppArmorRestrictionIsExplained()
    {
        const TempProject kernel;
        const QString said = "bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted";
        QVERIFY(!diagnoseBubblewrap(said, kernel.root()).contains("AppArmor"));
        kernel.write("kernel/apparmor_restrict_unprivileged_userns", "1\n");
        VERIFY_CONTAINS(diagnoseBubblewrap(said, kernel.root()), "Ubuntu 24.04");
    }
};

SADNA_TEST(SandboxBlocksTest)
#include "SandboxBlocksTest.moc"
