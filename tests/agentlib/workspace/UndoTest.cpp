#include "agentlib/providers/History.h"
#include "agentlib/workspace/Snapshots.h"
#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TestRegistry.h"

#include <sys/xattr.h>

using namespace sadna;
using namespace sadna::test;

class UndoTest : public QObject
{
    Q_OBJECT

    static QString userTexts(const ConversationState &state)
    {
        QStringList texts;
        const History history(state);
        for (const Turn &turn : history.turns())
            texts += turn.texts;
        return texts.join('\n');
    }

private slots:
    void everyKindOfChangeIsUndoneAndBroughtBackWithoutGit()
    {
        UndoFixture agent;
        agent.project.shell(
            "mkdir -p dir/sub empty was-dir; chmod 700 dir; echo 1 > dir/sub/a; echo 2 > gone; echo 3 > mode;"
            "echo 4 > was-file; echo 5 > was-dir/x; ln -s gone link; printf 'a\\r\\n\\0\\377' > binary");
        const QByteArray before = agent.tree();
        agent.write("new/deep/file", "text\n");
        agent.bash("mv dir moved; rm -r gone was-file was-dir empty; chmod +x mode; ln -sf mode link; echo x >> binary;"
                   "mkdir was-file; echo 6 > was-file/y; echo 7 > was-dir");
        const QByteArray after = agent.tree();
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(agent.undo(), QStringList());
            QCOMPARE(agent.tree(), before);
            QVERIFY(agent.plan().files.isEmpty() && agent.plan().folders.isEmpty());
            QCOMPARE(agent.redo(), QStringList());
            QCOMPARE(agent.tree(), after);
            VERIFY_CONTAINS(agent.events<FilesRestored>().last().description, "brought back");
        }
    }

    void modeAttributesAndHardLinksSurviveBothSteps()
    {
        UndoFixture agent;
        agent.project.shell("echo old > script; chmod 755 script; ln script twin; echo old > plain");
        const QByteArray plain = agent.project.path("plain").toUtf8();
        const bool hasAttributes = setxattr(plain, "user.mark", "x", 1, 0) == 0;
        agent.edit("script", "old", "new");
        agent.edit("plain", "old", "new");
        agent.bash("echo more >> twin");
        QCOMPARE(agent.undo(), QStringList());
        QCOMPARE(agent.project.shell("stat -c '%a %h' script; cat script twin plain"), "755 2\nold\nold\nold\n");
        QVERIFY(!hasAttributes || getxattr(plain, "user.mark", nullptr, 0) == 1);
    }

    void theUsersEditsBetweenAndAfterAreKept_data()
    {
        QTest::addColumn<QString>("convert");
        QTest::newRow("UTF-8") << "cat";
        QTest::newRow("CRLF") << "sed 's/$/\\r/'";
        QTest::newRow("UTF-16") << "iconv -t UTF-16";
    }

    void theUsersEditsBetweenAndAfterAreKept()
    {
        QFETCH(QString, convert);
        UndoFixture agent;
        const auto text = [&](const char *words) {
            return agent.project.shell(QString("printf '%s\\n' %1 | %2").arg(words, convert));
        };
        agent.project.write("a", text("1 2 3 4 5 6 7"));
        agent.edit("a", "1", "one");
        agent.project.write("a", text("one 2 mine 4 5 6 7"));
        agent.edit("a", "5", "five");
        agent.project.write("a", text("one 2 mine 4 five 6 7 also"));
        QCOMPARE(agent.plan().files.at(0).kind, PlannedFile::Kind::Merged);
        agent.undo();
        QCOMPARE(agent.project.read("a"), text("1 2 mine 4 5 6 7 also"));
    }

    void conflictsAreShownAndLeftAlone()
    {
        UndoFixture agent;
        agent.project.shell("for f in same deleted removed clean; do echo old > $f; done");
        agent.bash("echo new | tee same deleted created clean; rm removed");
        agent.project.shell("echo mine | tee same created removed; rm deleted");
        const UndoPlan plan = agent.plan();
        QCOMPARE(std::ranges::count(plan.files, PlannedFile::Kind::Conflict, &PlannedFile::kind), 4);
        VERIFY_CONTAINS(plan.contents->value(plan.files.last().wanted->blob), "<<<<<<< yours\nmine\n=======\nold\n");
        agent.carryOut(plan).value();
        QCOMPARE(agent.project.shell("ls; cat *"), "clean\ncreated\nremoved\nsame\nold\nmine\nmine\nmine\n");
    }

    void aFileThatTheUserMadeStaysWithItsFolder()
    {
        UndoFixture agent;
        agent.call("Read", {{"file_path", "new/missing"}});
        agent.write("new/agents", "x");
        agent.project.write("new/missing", "mine");
        QCOMPARE(agent.undo(), QStringList());
        QCOMPARE(agent.project.shell("ls new"), "missing\n");
    }

    void aSaveDuringACommandIsKeptUnlessItIsChosen()
    {
        UndoFixture agent;
        agent.project.write(".gitignore", "started\ngo\n");
        agent.project.write("a", nineLines);
        agent.edit("a", "1", "one");
        agent.api.append({{.calls = {{"Bash", {{"command", "touch started; until [ -e go ]; do sleep 0.01; done"}}}}},
                          {.text = "Done."}});
        agent.start();
        QVERIFY(eventually([&] { return agent.project.exists("started"); }));
        agent.project.shell("sleep 1.1; echo mine >> a; echo mine > b; touch go");
        agent.waitForEnd();
        agent.undo();
        QCOMPARE(agent.project.read("a"), nineLines + QByteArray("mine\n"));
        QCOMPARE(agent.planRevert({0, 10})->files.at(0).kind, PlannedFile::Kind::MayBeUsers);
        UndoPlan plan = agent.plan();
        QCOMPARE(plan.files.size(), 2);
        QCOMPARE(plan.files[1].kind, PlannedFile::Kind::MayBeUsers);
        plan.files[1].isChosen = true;
        agent.carryOut(plan).value();
        QVERIFY(!agent.project.exists("b") && agent.project.read("a").endsWith("mine\n"));
    }

    void aFileThatChangesAfterThePreviewIsLeftAlone()
    {
        UndoFixture agent;
        agent.write("a", "agent\n");
        const UndoPlan plan = agent.plan();
        agent.project.write("a", "mine\n");
        VERIFY_CONTAINS(agent.carryOut(plan)->failures.value(0), "left alone");
        QCOMPARE(agent.project.read("a"), "mine\n");
        agent.project.write("a", "agent\n");
        QVERIFY(!agent.carryOut(plan));
        agent.undo();
        QVERIFY(!agent.project.exists("a"));
    }

    void anUndoThatLeftNoTraceIsDoneAgain()
    {
        UndoFixture agent;
        agent.write("a", "agent\n");
        agent.undo();
        agent.project.write("a", "agent\n");
        agent.undo();
        QVERIFY(!agent.project.exists("a"));
        QVERIFY(agent.plan().files.isEmpty());
    }

    void aLinkSwappedInRedirectsNothing()
    {
        UndoFixture agent;
        agent.project.write("dir/a", "old");
        agent.bash("rm dir/a");
        agent.project.shell("rmdir dir; ln -s " + agent.project.outside() + " dir");
        QCOMPARE(agent.undo().size(), 1);
        QVERIFY(!agent.project.exists(agent.project.outside("a")));
    }

    void gitIsNeverWritten()
    {
        UndoFixture agent;
        agent.project.write("a", "1\n");
        agent.project.commitAll();
        agent.onQuestion = [](const PermissionAsked &) { return PermissionAnswer{Choice::Once}; };
        agent.write(".git/new", "new");
        agent.bash("echo 2 >> a");
        agent.project.shell("git add a");
        const QString fingerprint = "find .git -printf '%p %C@\\n' | sort";
        const QByteArray before = agent.project.shell(fingerprint);
        VERIFY_CONTAINS(agent.plan().files.at(0).reason, ".git");
        agent.undo();
        QCOMPARE(agent.project.read("a"), "1\n");
        QCOMPARE(agent.project.shell(fingerprint), before);
    }

    void aFailedSnapshotIsShownAndTheNewerContentSurvives()
    {
        UndoFixture agent;
        agent.project.shell("truncate -s 40M big; echo 1 > a");
        agent.bash("echo small > big; echo 2 > a");
        agent.project.shell("rm -r " + snapshotFolder(agent.project.root()));
        agent.project.write(snapshotPath(agent.project.root()), QByteArray(4096, 'x'));
        agent.bash("echo 3 > a");
        const UndoPlan plan = agent.plan();
        VERIFY_CONTAINS(plan.gaps.value(0), "echo 3 > a");
        QCOMPARE(plan.files.at(1).kind, PlannedFile::Kind::Blocked);
        agent.carryOut(plan).value();
        QCOMPARE(agent.project.shell("cat a big"), "3\nsmall\n");
    }

    void rewindingBothForgetsTheRestAndCanBeTakenBack()
    {
        UndoFixture agent;
        agent.write("a", "first");
        agent.run({{.calls = {{"Write", {{"file_path", "a"}, {"content", "second"}}}}}, {.text = "Done."}},
                  "Regretted.");
        const Spending spent = agent.state().spending();
        agent.undo(UndoRequest::backToBeforePrompt(agent.state(), agent.lastPrompt()));
        QCOMPARE(agent.project.read("a"), "first");
        QVERIFY(!userTexts(agent.state()).contains("Regretted") && !userTexts(agent.state()).contains("- a"));
        QCOMPARE(agent.state().spending(), spent);
        agent.redo();
        QCOMPARE(agent.project.read("a"), "second");
        VERIFY_CONTAINS(userTexts(agent.state()), "Regretted");
        agent.redo();
        agent.reopen();
        QCOMPARE(agent.call("Write", {{"file_path", "a"}, {"content", "third"}}).status, ToolStatus::Done);
    }

    void theAgentIsToldWhatDiffersFromItsMemory()
    {
        UndoFixture agent;
        agent.write("reverted", "x");
        agent.undo();
        VERIFY_CONTAINS(userTexts(agent.state()), "unless asked:\n- reverted");
        agent.write("kept", "x");
        UndoPlan plan = agent.plan(UndoRequest::backToBeforePrompt(agent.state(), agent.lastPrompt()));
        plan.files.clear();
        agent.carryOut(plan).value();
        QVERIFY(agent.project.exists("kept"));
        VERIFY_CONTAINS(userTexts(agent.state()), "rely on them:\n- kept");
    }

    void theConversationGoesOnFromEveryStep()
    {
        for (qsizetype step = 0; step < 4; ++step) {
            UndoFixture agent;
            agent.run({{.calls = {{"Write", {{"file_path", "a"}, {"content", "x"}}},
                                  {"Write", {{"file_path", "b"}, {"content", "x"}}}}},
                       {.text = "Done."}});
            agent.undo(UndoRequest::backToStep(agent.state(), step));
            QCOMPARE(agent.project.shell("ls"), QByteArray("a\nb\n").left(2 * step));
            QCOMPARE(agent.run({{.text = "Again."}}, {}).outcome, Outcome::Completed);
        }
    }

    void takingBackARewindOfTheConversationAloneTouchesNoFile()
    {
        UndoFixture agent;
        agent.write("one", "1");
        UndoPlan plan = agent.plan(UndoRequest::backToBeforePrompt(agent.state(), agent.lastPrompt()));
        plan.files.clear();
        agent.carryOut(plan).value();
        agent.write("two", "2");
        agent.redo();
        QVERIFY(agent.project.exists("one") && agent.project.exists("two"));
        VERIFY_CONTAINS(agent.events<Note>().last().text, "- two");
    }

    void aForkGoesOnByItselfAndCostsNothingSoFar()
    {
        UndoFixture agent;
        agent.write("a", "x");
        agent.run({{.calls = {{"Write", {{"file_path", "later"}, {"content", "x"}}}}}, {.text = "Done."}}, "Second.");
        const auto store = Store::open();
        const Result<QString> id =
            forkConversation(**store, agent.state(), *UndoRequest::backToStep(agent.state(), 1).rewindTo, "Task");
        VERIFY_OK(id);
        QCOMPARE((*store)->conversation(*id)->title, "Task (fork)");
        const std::unique_ptr<Session> fork(Session::open(*id, agent.project.root(), nullptr));
        QVERIFY(eventually([&] { return fork->isLoaded(); }));
        QCOMPARE(fork->state().spending().known, Money());
        QVERIFY(!userTexts(fork->state()).contains("Second") && userTexts(fork->state()).contains("- later"));
        agent.api.append({{.text = "Forked."}});
        fork->send("Go on.", agent.options);
        QVERIFY(eventually([&] { return !fork->isRunning(); }));
        QCOMPARE(fork->state().events().last().as<RunEnded>()->outcome, Outcome::Completed);
    }
};

SADNA_TEST(UndoTest)
#include "UndoTest.moc"
