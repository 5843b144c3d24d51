#include "tests/agentlib/sandbox/SandboxFixture.h"

#include <csignal>

using namespace sadna;
using namespace sadna::test;

namespace {

// The process of a sandbox that has all its mounts and waits in this folder, or 0.
pid_t standbyIn(const QString &folder)
{
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile commandLine("/proc/" + id + "/cmdline");
        if (commandLine.open(QIODevice::ReadOnly) && commandLine.readAll().startsWith("/sadna/helper\0standby"_ba) &&
            QFile::symLinkTarget("/proc/" + id + "/cwd") == folder)
            return id.toInt();
    }
    return 0;
}

bool waitsIn(const QString &folder)
{
    return eventually([&] { return standbyIn(folder) != 0; });
}

} // namespace

class SandboxStandbyTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommandInASandboxMadeAheadNoticesNoDifference()
    {
        AgentFixture agent;
        agent.project.write("inner/a", "");
        const QString look =
            "ls /proc/self/fd; env | sort; grep -E '^(Cap|Seccomp|NoNew|SigBlk|SigIgn)' /proc/self/status;"
            "cut -d ' ' -f 5,6 /proc/self/mountinfo; cat";
        const QString fresh = agent.bash(look).text;
        QCOMPARE(agent.bash(look).text, fresh);
        agent.project.write("new", "written meanwhile\n");
        const ToolFinished result = agent.bash("cat new; grep -c standby /proc/1/cmdline; cd inner; (exit 3)");
        VERIFY_CONTAINS(result.text, "written meanwhile\n1\nExit status 3");
        QCOMPARE(result.workingDirectory, agent.project.root() + "/inner");
    }

    void whatTheUserReplacesMeanwhileStaysGuarded_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("a hidden file, by rename") << "cp keys/.env next; mv next keys/.env";
        QTest::newRow("a hidden file, moved away") << "mv keys/.env .git/objects/; cp .git/objects/.env keys/";
        QTest::newRow("a hidden file, under its other name") << "ln keys/.env next; rm keys/.env; mv next keys/.env";
        QTest::newRow("the folder of a hidden file") << "cp -r keys next; rm -r keys; mv next keys";
        QTest::newRow("a protected file") << "git config user.name Someone";
        QTest::newRow("a protected folder") << "rm -r .git/hooks; mkdir .git/hooks";
    }

    void whatTheUserReplacesMeanwhileStaysGuarded()
    {
        QFETCH(const QString, change);
        AgentFixture agent;
        agent.project.shell("git init -q; mkdir keys; echo MARKER > keys/.env");
        VERIFY_RUNS(agent, "true");
        QVERIFY(waitsIn(agent.project.root()));
        agent.project.shell(change);
        const QString text = agent.bash("cat keys/.env; echo >> .git/config; touch .git/hooks/x; mv keys open").text;
        QVERIFY(!text.contains("MARKER"));
        QCOMPARE(text.count("Read-only file system"), 2);
        QVERIFY(!agent.project.exists("open"));
    }

    void aWorkingDirectoryThatIsMadeAnewIsTheNewOne()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "mkdir build; cd build");
        VERIFY_RUNS(agent, "true");
        QVERIFY(waitsIn(agent.project.root() + "/build"));
        agent.project.shell("rmdir build; mkdir build; touch build/new");
        QCOMPARE(agent.bash("ls").text, "new");
    }

    void aCommandRunsThoughTheWaitingSandboxHasEnded()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "true");
        QVERIFY(waitsIn(agent.project.root()));
        const pid_t waiting = standbyIn(agent.project.root());
        QVERIFY(waiting > 0 && kill(waiting, SIGKILL) == 0);
        QVERIFY(eventually([&] { return !isProcessAlive(waiting); }));
        QCOMPARE(agent.bash("echo ran").text, "ran");
    }

    void itEndsWithTheConversation()
    {
        AgentFixture agent;
        VERIFY_RUNS(agent, "true");
        QVERIFY(waitsIn(agent.project.root()));
        agent.reopen();
        QVERIFY(eventually([&] { return standbyIn(agent.project.root()) == 0; }));
    }
};

SADNA_TEST(SandboxStandbyTest)
#include "SandboxStandbyTest.moc"
