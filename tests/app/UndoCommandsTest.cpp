#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

using namespace sadna::test;

class UndoCommandsTest : public QObject
{
    Q_OBJECT

    // Returns the conversation's id.
    static QString runCommand(Cli &cli, const QString &command, const QString &project = ".")
    {
        cli.api.append({{.calls = {{"Bash", {{"command", command}}}}}, {.text = "Done."}});
        return cli.run({"run", "Go.", "--permission-mode", "bypass", "--output-format", "json", "--project", project})
            .json()["session_id"]
            .toString();
    }

private slots:
    void undoPreviewsTakesBackAndRedoes()
    {
        Cli cli;
        cli.project.write("a", "old\n");
        const QString id = runCommand(cli, "echo new | tee a b");
        VERIFY_CONTAINS(cli.run({"undo", id, "--redo"}).errors, "Nothing has been undone");
        QCOMPARE(cli.run({"undo", id, "--dry-run"}).output, "delete  b\nchange  a\n");
        QVERIFY(cli.project.exists("b"));
        QCOMPARE(cli.run({"undo", id.left(8)}).status, 0);
        QCOMPARE(cli.project.shell("cat *"), "old\n");
        VERIFY_CONTAINS(cli.run({"undo", id}).output, "nothing to undo");
        QCOMPARE(cli.run({"undo", id, "--redo"}).status, 0);
        QCOMPARE(cli.project.shell("cat *"), "new\nnew\n");
    }

    void whatIsLeftAloneIsNamedAndFailsTheCommand()
    {
        Cli cli;
        const QString id = runCommand(cli, "echo new > a; sleep 1.1; tar cf generated a");
        cli.project.write("a", "mine\n");
        const CliResult result = cli.run({"undo", id});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.output, "keep    generated: it changed while a command ran");
        cli.run({"undo", id, "--all"});
        QCOMPARE(cli.project.shell("cat *"), "mine\n");
        QVERIFY(cli.run({"undo", "no-such-id"}).status != 0);
    }

    void aWorktreeIsMadeUsedAppliedAndRemoved()
    {
        Cli cli;
        cli.project.write("a", "old\n");
        cli.project.commitAll();
        const QString worktree = cli.run({"worktree", "new"}).output.trimmed();
        runCommand(cli, "echo new > a", worktree);
        QCOMPARE(cli.project.read("a"), "old\n");
        QCOMPARE(cli.run({"worktree", "list"}).output.trimmed(), worktree);
        VERIFY_CONTAINS(cli.run({"worktree", "remove", worktree}).errors, "Not applied to the project: a.");
        QCOMPARE(cli.run({"worktree", "apply", worktree}).output, "change  a\n");
        QCOMPARE(cli.run({"worktree", "remove", worktree}).status, 0);
        QCOMPARE(cli.project.read("a"), "new\n");
        QCOMPARE(cli.run({"worktree", "list"}).output, "");
    }
};

SADNA_TEST(UndoCommandsTest)
#include "UndoCommandsTest.moc"
