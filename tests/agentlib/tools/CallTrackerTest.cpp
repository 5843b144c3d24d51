#include "agentlib/core/Hash.h"
#include "agentlib/workspace/ChangeTracker.h"
#include "agentlib/workspace/LateChanges.h"
#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TestRegistry.h"

#include <sys/stat.h>

using namespace sadna;
using namespace sadna::test;

class CallTrackerTest : public QObject
{
    Q_OBJECT

    // As "+created", "-deleted" and "~changed".
    static QStringList logged(const AgentFixture &agent)
    {
        QStringList changes;
        for (const FileChanged &change : agent.events<FileChanged>())
            changes.append((!change.before ? "+"
                            : change.after ? "~"
                                           : "-") +
                           displayPath(change.path, agent.state().project()));
        return changes;
    }

    // Starts a command that goes on until "go" appears beside it. Neither signal is tracked.
    static bool startWaiting(AgentFixture &agent, const QString &first, const QString &then = "true")
    {
        agent.project.write(".gitignore", "started\ngo\n");
        const QString command = first + "; touch started; until [ -e go ]; do sleep 0.01; done; " + then;
        agent.api.append({{.calls = {{"Bash", {{"command", command}}}}}, {.text = "Done."}});
        agent.start();
        return eventually([&] { return agent.project.exists("started"); });
    }

private slots:
    void everyKindOfChangeIsLoggedForItsCall()
    {
        UndoFixture agent;
        agent.project.shell(
            "mkdir dir; echo 1 > edit; echo 2 > gone; echo 3 > dir/moved; echo 4 > mode; echo 5 > same");
        const ToolFinished result = agent.bash("echo x >> edit; rm gone; mv dir other; chmod +x mode; touch same; "
                                               "ln -s edit link; mkdir empty");
        QCOMPARE(logged(agent), QStringList({"-dir/moved", "~edit", "-gone", "+link", "~mode", "+other/moved"}));
        const QList<FileChanged> changes = agent.state().call(result.callId)->changes;
        QCOMPARE(changes[1].linesAdded, 1);
        QCOMPARE((*Store::open())->blob(changes[2].before->blob).value(), "2\n");
        QVERIFY(S_ISLNK(changes[3].after->mode));
        QCOMPARE(changes[4].after->mode & 0100, 0100);
        QCOMPARE(result.folders.size(), 3);
    }

    void theUsersChangesBetweenCommandsAreNotTheAgents()
    {
        UndoFixture agent;
        agent.project.write("a", "1\n");
        agent.bash("touch first");
        agent.project.shell("echo mine > a; echo mine > b");
        agent.bash("echo agent >> a");
        QCOMPARE(logged(agent), QStringList({"+first", "~a"}));
        QCOMPARE(agent.events<FileChanged>().last().before->blob, sha256("mine\n"));
    }

    void aSaveDuringACommandIsMarked()
    {
        UndoFixture agent;
        agent.project.shell("echo 1 > mine; echo 1 > old");
        QVERIFY(startWaiting(agent, "rm old"));
        agent.project.shell("echo saved > mine; touch go");
        agent.waitForEnd();
        QCOMPARE(logged(agent), QStringList({"~mine", "-old"}));
        QVERIFY(agent.events<FileChanged>()[0].mayBeUsers);
        QVERIFY(!agent.events<FileChanged>()[1].mayBeUsers);
    }

    void anotherConversationsChangesAreItsOwn()
    {
        UndoFixture agent;
        agent.project.shell("echo 1 > old; echo 1 > theirs");
        QVERIFY(startWaiting(agent, "true", "rm old"));
        const ApiServer api(
            {{.calls = {{"Write", {{"file_path", "written"}, {"content", "x"}}}, {"Bash", {{"command", "rm theirs"}}}}},
             {.text = "Done."}});
        RunOptions options = agent.options;
        options.connection.baseUrl = api.url();
        const std::unique_ptr<Session> other(Session::create(agent.project.root(), nullptr));
        other->send("Go.", options);
        QVERIFY(eventually([&] { return !other->isRunning(); }));
        QVERIFY(agent.project.exists("written") && !agent.project.exists("theirs"));
        agent.project.write("go", "");
        agent.waitForEnd();
        QCOMPARE(logged(agent), QStringList{"-old"});
    }

    void aBackgroundCommandsChangesGoToItsCall()
    {
        UndoFixture agent;
        agent.project.write(".gitignore", "go\n");
        const ToolFinished started = agent.call(
            "Bash", {{"command", "until [ -e go ]; do sleep 0.01; done; echo x > late"}, {"run_in_background", true}});
        agent.call("Write", {{"file_path", "written"}, {"content", "x"}});
        agent.project.write("go", "");
        QVERIFY(eventually([&] { return !CommandJournal::isAnyRunning(agent.project.root()); }));
        agent.project.write("mine", "after it ended");
        agent.call("BashOutput", {{"bash_id", "job1"}});
        QCOMPARE(logged(agent), QStringList({"+written", "+late"}));
        QCOMPARE(agent.events<FileChanged>().last().callId, started.callId);
    }

    void aCommandThatSadnaDiedInIsStillLogged()
    {
        UndoFixture agent;
        agent.project.write("victim", "precious\n");
        ApiServer api;
        api.append({{.calls = {{"Bash", {{"command", "rm victim; sleep 600"}}}}}});
        QProcess cli;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("ANTHROPIC_API_KEY", "test-key-0123456789");
        cli.setProcessEnvironment(environment);
        cli.start(
            QCoreApplication::applicationDirPath() + "/sadna-cli",
            {"run", "Go.", "--project", agent.project.root(), "--base-url", api.url(), "--permission-mode", "bypass"});
        QVERIFY(eventually([&] { return !agent.project.exists("victim"); }));
        cli.kill();
        cli.waitForFinished(patienceMs);
        agent.project.write("mine", "after the crash");
        const auto store = Store::open();
        const QString id = (*store)->conversations()->first().id;
        agent.bash("rm mine; echo 1 > mine"); // another conversation looks first

        const auto writer = ConversationWriter::open(**store, id);
        QVERIFY(hasJustCrashed((*writer)->state()));
        VERIFY_OK(logLateChanges(**writer, id));
        const QList<FileChanged> changes = (*writer)->state().steps().last().changes;
        QCOMPARE(changes.size(), 2);
        QVERIFY(changes[0].mayBeUsers);
        QCOMPARE((*store)->blob(changes[1].before->blob).value(), "precious\n");
    }

    void ignoredAndHiddenFilesStayOutEvenWhenTheRulesChange()
    {
        UndoFixture agent;
        agent.project.shell("echo build > .gitignore; mkdir build; echo 1 > build/old; echo 1 > later");
        QVERIFY(
            eventually([&] { return !mayBeSince(FileStatus::of(agent.project.path("later")).bornNs, fileClockNs()); }));
        agent.bash("echo x > .env.local; echo later > .gitignore");
        QCOMPARE(logged(agent), QStringList{"~.gitignore"});
    }

    void aWriteThroughAHardLinkChangesEveryName()
    {
        UndoFixture agent;
        agent.project.shell("mkdir d; echo 1 > d/a");
        agent.bash("ln d/a b; echo 2 >> b");
        QCOMPARE(logged(agent), QStringList({"+b", "~d/a"}));
    }

    void nestedRepositoriesAreCoveredAndGitIsLeftAlone()
    {
        UndoFixture agent;
        agent.project.write("a", "1\n");
        agent.project.commitAll();
        agent.project.shell("echo 2 >> a; git add a; git init -q nested; echo 1 > nested/b");
        const QString fingerprint = "find .git nested/.git -type f -printf '%p %C@\\n' | sort";
        const QByteArray before = agent.project.shell(fingerprint);
        agent.bash("rm a nested/b");
        QCOMPARE(logged(agent), QStringList({"-a", "-nested/b"}));
        QCOMPARE(agent.project.shell(fingerprint), before);
    }

    void aFileWithoutASnapshotIsNamed()
    {
        UndoFixture agent;
        agent.project.shell("truncate -s 40M big");
        agent.bash("rm big");
        QCOMPARE(agent.events<FileChanged>().at(0).before->blob, "");
        VERIFY_CONTAINS(agent.events<Notice>().last().text, "no snapshot: big");
    }

    void aBrokenSnapshotStoreIsReportedAndTheCommandRuns()
    {
        UndoFixture agent;
        agent.project.write(snapshotPath(agent.project.root()), QByteArray(4096, 'x'));
        VERIFY_CONTAINS(agent.bash("touch a").snapshotFailure, "damaged");
        QVERIFY(agent.project.exists("a"));
        VERIFY_CONTAINS(agent.events<Notice>().last().text, "cannot be undone");
    }

    void aRunWithoutCommandsTakesNoSnapshots()
    {
        UndoFixture agent;
        QCOMPARE(agent.call("Write", {{"file_path", "new/deep/a"}, {"content", "x"}}).folders.size(), 2);
        QVERIFY(!QFileInfo::exists(snapshotFolder(agent.project.root())));
        QVERIFY(!ProjectFiles::knownFilesIn(agent.project.root()));
    }

    void whatTheUserChangesAfterThePreparationIsNotTheCommands()
    {
        UndoFixture earlier;
        const TempProject &project = earlier.project;
        earlier.bash("true");
        project.write("before", "1");
        const auto policy = std::make_shared<Policy>(Policy::create(project.root(), {}).value());
        BackgroundJobs jobs;
        ChangeTracker tracker("later", project.root(), jobs);
        tracker.prepare(policy);
        const std::unique_ptr<CommandJournal> journal = openCommandJournal(project.root()).value();
        QTRY_VERIFY_WITH_TIMEOUT(journal->snapshots().content(sha256("1")).has_value(), 60'000);
        project.write("between", "2");

        VERIFY_OK(tracker.beginCommand(*journal, {"later", "call", "make", project.root()}, policy, Cancellation()));
        project.write("before", "3");
        VERIFY_OK(tracker.endCommand(*journal));
        const QList<Sighting> seen = journal->records("later").value().first().sightings;
        QCOMPARE(seen.size(), 1);
        QCOMPARE(seen.first().before.blob, sha256("1"));
    }
};

SADNA_TEST(CallTrackerTest)
#include "CallTrackerTest.moc"
