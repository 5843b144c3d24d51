#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

// Taking back one file, some lines or one call, and what later undos make of that.
class RevertTest : public QObject
{
    Q_OBJECT

private slots:
    void oneFileOrOneRunOfLinesIsReverted()
    {
        UndoFixture agent;
        agent.project.write("a", nineLines);
        agent.bash("sed -i 's/1/one/; /5/d' a; mkdir d; echo x > d/b");
        agent.project.shell("echo mine >> a");
        QVERIFY(!agent.planRevert({2, 2}));
        agent.carryOut(agent.planRevert({5, 0}).value()).value();
        QCOMPARE(agent.project.read("a"), "one\n2\n3\n4\n5\n6\n7\n8\n9\nmine\n");
        VERIFY_CONTAINS(agent.events<Note>().last().text, "- a");
        agent.undo({.paths = {agent.project.path("d/b")}});
        QVERIFY(!agent.project.exists("d") && agent.project.read("a").startsWith("one"));
        agent.undo();
        QCOMPARE(agent.project.read("a"), nineLines + QByteArray("mine\n"));
    }

    void whatTheUserRejectedIsNoPartOfALaterPrompt()
    {
        UndoFixture agent;
        agent.project.shell("seq 9 | tee a b > c");
        agent.bash("sed -i 's/1/one/; s/5/five/' a b c");
        agent.bash("sed -i s/9/nine/ a; echo x > d");
        agent.carryOut(agent.planRevert({5, 0}).value()).value();
        agent.undo({.paths = {agent.project.path("b")}});
        agent.undo({.paths = {agent.project.path("c")}});
        agent.redo();
        const ChangeScope second = ChangeScope::ofPrompt(agent.state(), agent.state().steps().size() - 1);
        QCOMPARE(ChangeSet(agent.state(), second).files().size(), 2);

        agent.undo(UndoRequest::backToBeforePrompt(agent.state(), agent.lastPrompt()));
        QCOMPARE(agent.project.shell("cat * | tr -d '\\n'"), "one23456789"
                                                             "123456789"
                                                             "one234five6789");
    }

    void noLaterUndoBringsBackWhatTheUserRejected_data()
    {
        QTest::addColumn<bool>("isWholeFile");
        QTest::newRow("lines") << false;
        QTest::newRow("the file") << true;
    }

    void noLaterUndoBringsBackWhatTheUserRejected()
    {
        QFETCH(const bool, isWholeFile);
        UndoFixture agent;
        agent.project.write("a", nineLines);
        agent.bash("sed -i s/1/one/ a");
        agent.bash("sed -i 's/5/five/; s/7/seven/' a");
        const UndoRequest toBeforeSecond = UndoRequest::backToBeforePrompt(agent.state(), agent.lastPrompt());
        agent.carryOut(isWholeFile ? agent.plan({.paths = {agent.project.path("a")}}) : *agent.planRevert({5, 0}))
            .value();
        agent.bash("sed -i s/9/nine/ a");
        agent.project.shell("sed -i s/3/mine/ a");

        agent.undo(toBeforeSecond);
        QCOMPARE(agent.project.shell("tr -d '\\n' < a"), isWholeFile ? "12mine456789" : "one2mine456789");
        agent.undo();
        QCOMPARE(agent.project.shell("tr -d '\\n' < a"), "12mine456789");
        QVERIFY(agent.plan().files.isEmpty() && ChangeSet(agent.state(), {}).files().isEmpty());
    }

    void theAgentIsToldOfARedoAfterARevert()
    {
        UndoFixture agent;
        agent.project.write("a", nineLines);
        agent.bash("sed -i 's/1/one/; s/5/five/' a");
        agent.carryOut(agent.planRevert({5, 0}).value()).value();
        agent.undo();
        for (const char *told : {"brought back", "undid", "brought back"}) {
            agent.redo();
            VERIFY_CONTAINS(agent.events<Note>().last().text, told);
        }
    }

    void aFileThatWasRenamedAndEditedIsOneChange()
    {
        UndoFixture agent;
        agent.project.shell("seq 9 > a; seq 20 > b");
        const QByteArray before = agent.tree();
        agent.edit("b", "20", "twenty");
        agent.bash("mv a x; mv b y");
        QVERIFY(linesChangedBy(agent.state().steps().at(agent.state().steps().size() - 2).changes) == LineCounts());
        agent.edit("x", "9", "nine");
        const QList<NetChange> files = ChangeSet(agent.state(), {}).files();
        QCOMPARE(files.size(), 2);
        for (const NetChange &file : files) {
            QCOMPARE(file.kind(), NetChange::Kind::Renamed);
            agent.undo({.paths = {file.path, file.oldPath}});
        }
        QCOMPARE(agent.tree(), before);
    }

    void aSubagentsChangesAreTakenBackByTheCallThatStartedIt()
    {
        UndoFixture agent;
        agent.run({{.calls = {{"Agent", {{"description", "Make it"}, {"prompt", "Make it."}}, "outer"}}},
                   {.calls = {{"Bash", {{"command", "mkdir d; echo x > d/a"}}}}},
                   {.text = "Made."},
                   {.text = "Done."}});
        QVERIFY(agent.project.exists("d/a"));
        agent.undo({.files = ChangeScope::ofStep(agent.state(), agent.state().indexOfCall("outer"))});
        QVERIFY(!agent.project.exists("d"));
    }
};

SADNA_TEST(RevertTest)
#include "RevertTest.moc"
