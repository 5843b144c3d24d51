#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

struct UnsandboxedAgent : AgentFixture {
    UnsandboxedAgent()
    {
        options.settings.noSandbox = true;
        options.settings.mode = PermissionMode::Bypass;
    }

    qint64 recordedProcess(const QString &file) const
    {
        eventually([&] { return project.read(file).endsWith('\n'); });
        return project.read(file).trimmed().toLongLong();
    }
};

} // namespace

class UnsandboxedBashTest : public QObject
{
    Q_OBJECT

private slots:
    void givesBothStreamsAndTheStatus()
    {
        UnsandboxedAgent agent;
        const ToolFinished result = agent.bash("echo out; echo err >/dev/stderr; exit 3");
        QCOMPARE(result.status, ToolStatus::Failed);
        QCOMPARE(result.text, "out\nerr\nExit status 3");
        agent.bash("printf '\\033[31mred\\033[0m'");
        QCOMPARE(agent.api.requests().last().resultText(), "red");
        agent.bash("true");
        QCOMPARE(agent.api.requests().last().resultText(), "(no output)");
        QCOMPARE(agent.bash("echo " + QString(300'000, 'x') + " | wc -c").text, "300001");
    }

    void keepsTheWorkingDirectoryAcrossCallsAndRestarts()
    {
        UnsandboxedAgent agent;
        agent.project.write("sub/file", "inside\n");
        agent.bash("cd sub");
        agent.reopen();
        QCOMPARE(agent.bash("pwd").text, agent.project.path("sub"));
        VERIFY_CONTAINS(agent.call("Read", {{"file_path", "file"}}).text, "inside");
        agent.project.shell("rm -r sub");
        VERIFY_CONTAINS(agent.bash("touch stray").text, "Not run");
        QVERIFY(!agent.project.exists("stray"));
        agent.bash("cd /");
        QCOMPARE(agent.bash("pwd").text, agent.project.root());
    }

    void showsOutputWhileItRuns()
    {
        UnsandboxedAgent agent;
        agent.api.append({{.calls = {{"Bash", {{"command", "echo early; sleep 600"}}, "call"}}}});
        agent.start();
        QVERIFY(eventually([&] { return agent.session().live().outputs.value("call") == "early\n"; }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(agent.state().call("call")->status, StepStatus::Interrupted);
        VERIFY_CONTAINS(agent.state().call("call")->result->text, "early");
    }

    void aTimeoutKeepsTheOutputAndEndsEveryProcess()
    {
        UnsandboxedAgent agent;
        const QString command = "trap '' TERM; setsid sleep 600 & echo $! > pid; echo partial; sleep 600";
        const ToolFinished result = agent.call("Bash", {{"command", command}, {"timeout", 3000}});
        VERIFY_CONTAINS(result.text, "partial\nThe command timed out");
        QVERIFY(eventually([&] { return !isProcessAlive(agent.recordedProcess("pid")); }));
    }

    void aBackgroundChildDoesNotHoldTheCall_data()
    {
        QTest::addColumn<QString>("child");
        QTest::newRow("quiet") << "sleep 600";
        QTest::newRow("chatty") << "yes";
        QTest::newRow("detached") << "setsid sleep 600 >/dev/null 2>&1";
    }

    void aBackgroundChildDoesNotHoldTheCall()
    {
        QFETCH(QString, child);
        UnsandboxedAgent agent;
        const ToolFinished result = agent.bash("echo word; " + child + " & echo $! > pid");
        VERIFY_CONTAINS(result.text, "word");
        VERIFY_CONTAINS(result.text, "job1");
        QVERIFY(isProcessAlive(agent.recordedProcess("pid")));
        agent.call("KillShell", {{"shell_id", "job1"}});
        QVERIFY(!isProcessAlive(agent.recordedProcess("pid")));
    }

    void backgroundCommandsCanBeReadAndEndWithTheConversation()
    {
        UnsandboxedAgent agent;
        agent.call("Bash", {{"command", "echo result; exit 4"}, {"run_in_background", true}});
        QCOMPARE(agent.call("BashOutput", {{"bash_id", "job1"}, {"timeout", 60000}}).text,
                 "result\n(Ended with exit status 4.)");
        agent.call("Bash", {{"command", "echo $$ > pid; sleep 600"}, {"run_in_background", true}});
        const qint64 process = agent.recordedProcess("pid");
        agent.reopen();
        QVERIFY(eventually([&] { return !isProcessAlive(process); }));
        VERIFY_CONTAINS(agent.call("BashOutput", {{"bash_id", "job2"}}).text, "no background command");
    }

    void nothingWaitsForInputOrAPager()
    {
        UnsandboxedAgent agent;
        agent.project.commitAll();
        agent.project.shell("git config core.pager 'sleep 600'; git config core.editor 'sleep 600'");
        QCOMPARE(agent.bash("cat").status, ToolStatus::Done);
        VERIFY_CONTAINS(agent.bash("git --paginate log").text, "Start");
        VERIFY_CONTAINS(agent.bash("git -c user.name=a -c user.email=a@example.com commit --allow-empty").text,
                        "empty commit message");
    }

    void aFloodKeepsHeadAndTail_data()
    {
        QTest::addColumn<QString>("flood");
        QTest::newRow("short lines") << "yes 😀 | head -n 40000000";
        QTest::newRow("one line") << "yes 😀😀😀😀 | tr -d '\\n' | head -c 200000000";
    }

    void aFloodKeepsHeadAndTail()
    {
        QFETCH(QString, flood);
        UnsandboxedAgent agent;
        const QString text = agent.bash("printf start; " + flood + "; printf end").text;
        QVERIFY(text.startsWith("start😀") && text.endsWith("end") && text.size() < 31'000);
        VERIFY_CONTAINS(text, "bytes of output left out");
        QVERIFY(!text.contains(QChar::ReplacementCharacter));
        agent.reopen();
        QCOMPARE(agent.run({{.text = "Resumed."}}).outcome, Outcome::Completed);
    }

    void secretsReachNeitherTheCommandNorTheLog()
    {
        const QByteArray token = "tok_0123456789abcdef";
        qputenv("DEPLOY_TOKEN", token);
        const auto restore = qScopeGuard([] { qunsetenv("DEPLOY_TOKEN"); });
        UnsandboxedAgent agent;
        agent.project.write("token", token);
        QVERIFY(!agent.bash("env").text.contains("DEPLOY_TOKEN"));
        QCOMPARE(agent.bash("head -c 9 token; sleep 0.1; tail -c +10 token").text, redactionMark);
        QVERIFY(!agent.api.requests().last().raw.contains(token));
    }

    void findsProgramsOnTheLoginShellsPath()
    {
        UnsandboxedAgent agent;
        const QString home = agent.project.outside();
        agent.project.write(home + "/.bash_profile", "echo Welcome; PATH=$HOME/tools:$PATH\n");
        agent.project.write(home + "/tools/greet", "#!/bin/sh\necho greetings\n");
        agent.project.shell("chmod +x " + home + "/tools/greet");
        const auto restore = qScopeGuard([before = qgetenv("HOME")] { qputenv("HOME", before); });
        qputenv("HOME", home.toUtf8());
        QCOMPARE(agent.bash("greet").text, "greetings");
    }
};

SADNA_TEST(UnsandboxedBashTest)
#include "UnsandboxedBashTest.moc"
