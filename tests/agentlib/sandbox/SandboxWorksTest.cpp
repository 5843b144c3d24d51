#include "agentlib/sandbox/Sandbox.h"
#include "tests/agentlib/sandbox/SandboxFixture.h"
#include "tests/support/Interop.h"

using namespace sadna;
using namespace sadna::test;

class SandboxWorksTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { VERIFY_OK(probeSandbox()); }

    void givesOutputStatusAndTheWorkingDirectory()
    {
        AgentFixture agent;
        QCOMPARE(agent.bash("echo out; echo err >/dev/stderr; cat; exit 3").text, "out\nerr\nExit status 3");
        VERIFY_RUNS(agent, "mkdir sub && cd sub");
        QCOMPARE(agent.bash("pwd").text, agent.project.path("sub"));
        VERIFY_CONTAINS(agent.call("Bash", {{"command", "echo part; sleep 600"}, {"timeout", 3000}}).text,
                        "part\nThe command timed out");
    }

    void gitCommitsWithTheUsersNameAndNoCredentials()
    {
        AgentFixture agent;
        const auto home = withVariable("HOME", agent.project.outside());
        agent.project.shell("git config --global user.name 'Ann Lee'; git config --global user.email ann@example.com; "
                            "git config --global http.extraHeader MARKER; git config --global commit.gpgSign true");
        agent.project.write("file", "text");
        agent.project.write(".env", "secret");
        VERIFY_RUNS(agent, "git init -q && git add -A && git commit -qm First");
        VERIFY_RUNS(agent, "git checkout -qb next && echo more >> file && git add -A && git commit -qm Second");
        QCOMPARE(agent.project.shell("git log --format='%s %an'; git ls-files"),
                 "Second Ann Lee\nFirst Ann Lee\nfile\n");
        QVERIFY(!agent.bash("git config --list").text.contains("MARKER"));
        QCOMPARE(notices(agent), "");
    }

    void gitCommitsInAWorktree()
    {
        AgentFixture agent;
        agent.project.shell("cd ../project-outside && git init -q && git -c user.name=a -c user.email=a@example.com "
                            "commit -q --allow-empty -m Start && git worktree add -q ../project -b side && touch mine");
        VERIFY_RUNS(agent, "echo text > file && git add -A && git commit -qm Second");
        QCOMPARE(agent.project.shell("git -C ../project-outside log -1 --format=%s side"), "Second\n");
        for (const char *command : {"cat ../project-outside/mine", "touch ../project-outside/.git/hooks/pre-commit",
                                    "git config core.pager x", "echo 'gitdir: other' > .git"})
            QCOMPARE(agent.bash(command).status, ToolStatus::Failed);
    }

    void aRepositoryAboveTheProjectNeedsToBeAllowed()
    {
        AgentFixture agent;
        agent.project.shell("git init -q ..");
        VERIFY_CONTAINS(agent.bash("git status").text, "does not show the repository");
        changeSettings(agent, [](ProjectSettings &settings) { settings.allowedPaths = {{"."}, {"..", false}}; });
        VERIFY_RUNS(agent, "git status");
    }

    void aTrackedHiddenFileIsCommittedUnchanged()
    {
        AgentFixture agent;
        agent.project.write(".env", "committed\n");
        agent.project.write("test/server.key", "fixture\n");
        agent.project.commitAll();
        agent.project.write(".env", "MARKER\n");
        const ToolFinished result = agent.bash("cat .env; touch new && git add -A && git commit -qm Second");
        QCOMPARE(result.text, "committed");
        QCOMPARE(agent.project.shell("git show --format= --name-only; cat .env"), "new\nMARKER\n");
    }

    void checkoutsAndPackagesKeepTheirEditorSettings()
    {
        AgentFixture agent;
        agent.project.write(".vscode/settings.json", "{}");
        agent.project.write("vendor/list", "");
        agent.project.commitAll();
        agent.project.write("node_modules/p/.vscode/settings.json", "{}");
        VERIFY_RUNS(agent, "git worktree add -q wt && git clone -q . cl");
        QCOMPARE(agent.project.shell("git -C wt status --short; git -C cl status --short"), "");
        VERIFY_CONTAINS(notices(agent), "cl/.vscode");
        VERIFY_RUNS(agent, "tar -cC node_modules p | tar -xC vendor && mv node_modules nm.bak");
        QVERIFY(agent.project.exists("vendor/p/.vscode") && agent.project.exists("nm.bak/p/.vscode"));
        VERIFY_RUNS(agent, "git worktree remove wt && rm -rf cl nm.bak vendor/p");
    }

    void aKeyThatACommandMadeStaysItsOwn()
    {
        AgentFixture agent;
        agent.project.write("generate", "mkdir -p build/t && echo made > build/t/server.key");
        VERIFY_RUNS(agent, "echo made > test.key && sh generate");
        VERIFY_RUNS(agent, "chmod 600 test.key");
        QCOMPARE(agent.bash("cat test.key build/t/server.key").text, "made\nmade");
        VERIFY_RUNS(agent, "rm test.key && rm -rf build");
    }

    void cmakeBuilds()
    {
        AgentFixture agent;
        agent.project.write("CMakeLists.txt",
                            "cmake_minimum_required(VERSION 3.20)\nproject(p C)\nadd_executable(p p.c)");
        agent.project.write("p.c", "int main(void) { return 7; }\n");
        VERIFY_RUNS(agent, "cmake -S . -B build -G Ninja && cmake --build build");
        QCOMPARE(agent.bash("build/p").text, "Exit status 7");
    }

    void pythonRunsInAVirtualEnvironment()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "/usr/bin/python3 -m venv .venv");
        QCOMPARE(agent
                     .bash(". .venv/bin/activate; python -c 'import multiprocessing, pip, sys; "
                           "multiprocessing.Lock(); print(sys.prefix)'")
                     .text,
                 agent.project.path(".venv"));
        VERIFY_RUNS(agent, "rm -r .venv");
    }

    void aToolchainUnderTheHomeFolderRuns()
    {
        AgentFixture agent;
        const QString folder = agent.project.outside();
        const auto home = withVariable("HOME", folder);
        agent.project.write(folder + "/.bash_profile",
                            "PATH=~/.pyenv/shims:~/.cargo/bin:~/.local/bin:~/sdk/bin:$PATH\n");
        agent.project.write(folder + "/.pyenv/shims/snake", "#!/bin/sh\ncat " + folder.toUtf8() + "/.pyenv/version\n");
        agent.project.write(folder + "/.cargo/bin/crab", "#!/bin/sh\ncat ~/.rustup/version\n");
        agent.project.write(folder + "/sdk/bin/kit", "#!/bin/sh\ncat $(dirname $0)/../lib/version\n");
        agent.project.write(folder + "/.local/bin/own", "#!/bin/sh\necho 1\n");
        for (const char *file : {"/.pyenv/version", "/.rustup/version", "/sdk/lib/version"})
            agent.project.write(folder + file, "1\n");
        for (const char *file : {"/.local/share/notes", "/.cargo/credentials.toml"})
            agent.project.write(folder + file, "MARKER");
        agent.project.shell("cd ~; chmod +x .pyenv/shims/* {.cargo,.local,sdk}/bin/*");
        QCOMPARE(agent.bash("snake; crab; kit; own").text, "1\n1\n1\n1");
        QCOMPARE(agent.bash("grep -rsl MARKER " + folder + "; true").text, "");
        QCOMPARE(agent.bash("touch " + folder + "/.pyenv/shims/new").status, ToolStatus::Failed);
    }

    void aVersionManagerOutsideTheHomeFolderRuns()
    {
        AgentFixture agent;
        const QString manager = agent.project.outside("manager");
        agent.project.write(manager + "/shims/snake", "#!/bin/sh\ncat $(dirname $0)/../version\n");
        agent.project.write(manager + "/version", "1\n");
        agent.project.shell("chmod +x " + manager + "/shims/snake");
        const auto path = withVariable("PATH", manager + "/shims:/usr/bin:/bin");
        QCOMPARE(agent.bash("snake").text, "1");
    }

    void npmInstallsThroughTheProxy()
    {
        REQUIRE_INTEROP("npm");
        const auto path = withVariable("PATH", interopPath());
        AgentFixture agent;
        PageServer registry;
        agent.project.write(agent.project.outside("package/package.json"),
                            "{\"name\": \"greet\", \"version\": \"1.0.0\"}");
        agent.project.write(agent.project.outside("package/index.js"), "console.log('greetings')");
        registry.pages["/greet.tgz"] = agent.project.shell("tar -cz -C ../project-outside package");
        const QJsonObject version{
            {"name", "greet"}, {"version", "1.0.0"}, {"dist", QJsonObject{{"tarball", registry.url() + "greet.tgz"}}}};
        registry.pages["/greet"] = QJsonDocument(QJsonObject{{"name", "greet"},
                                                             {"dist-tags", QJsonObject{{"latest", "1.0.0"}}},
                                                             {"versions", QJsonObject{{"1.0.0", version}}}})
                                       .toJson();
        agent.project.write("package.json", "{}");
        agent.options.settings.allowedDomains = {registry.host()};
        VERIFY_RUNS(agent, "npm install greet --no-audit --no-update-notifier --registry " + registry.url());
        QCOMPARE(agent.bash("node -e 'require(`greet`)'").text, "greetings");
    }

    void theHomeLastsForTheProjectAndTmpForTheConversation()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "mkdir ~/.cache && echo kept > ~/.cache/file && echo passing > /tmp/file");
        QCOMPARE(agent.bash("cat /tmp/file").text, "passing");
        agent.reopen();
        QCOMPARE(agent.bash("cat ~/.cache/file; test ! -e /tmp/file").text, "kept");
        VERIFY_RUNS(AgentFixture(), "test ! -e ~/.cache/file");
    }

    void aDevServerAnswersTheNextCommandAndTheUsersBrowser()
    {
        AgentFixture agent;
        agent.project.write("page", "served");
        agent.call("Bash",
                   {{"command", "/usr/bin/python3 -m http.server 8123 --bind 127.0.0.1"}, {"run_in_background", true}});
        const std::shared_ptr<Job> job = agent.session().jobs().all().first().job;
        QVERIFY(eventually([&] { return job->ports() == QList<quint16>{8123}; }));
        QCOMPARE(agent.bash("curl -sS localhost:8123/page").text, "served");
        QCOMPARE(AgentFixture().bash("curl -sS localhost:8123/page").status, ToolStatus::Failed);

        const Result<quint16> port = agent.session().sandbox().forwardPort(8123, job).result();
        VERIFY_OK(port);
        QCOMPARE(agent.project.shell(QString("curl -sS 127.0.0.1:%1/page").arg(*port)), "served");
        VERIFY_CONTAINS(agent.call("KillShell", {{"shell_id", "job1"}}).text, "GET /page");
        QVERIFY(eventually([&] { return QTcpServer().listen(QHostAddress::LocalHost, *port); }));
    }

    void whatACommandLeavesRunningIsListed()
    {
        AgentFixture agent;
        const QString text = agent.bash("setsid sleep 600 & until grep -qs ^sleep /proc/$!/comm; do :; done").text;
        VERIFY_CONTAINS(text, "as job1: sleep 600.");
        agent.call("KillShell", {{"shell_id", "job1"}});
        QVERIFY(!agent.session().jobs().anyRunning());
    }
};

SADNA_TEST(SandboxWorksTest)
#include "SandboxWorksTest.moc"
