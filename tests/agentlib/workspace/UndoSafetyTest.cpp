#include "agentlib/core/Hash.h"
#include "agentlib/workspace/FileContent.h"
#include "agentlib/workspace/FileStatus.h"

#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class UndoSafetyTest : public QObject
{
    Q_OBJECT

    // Afterwards the files are plainly older than any command.
    static void prepare(UndoFixture &agent, const QString &script)
    {
        agent.project.shell(script);
        const qint64 doneNs = fileClockNs();
        eventually([&] { return fileClockNs() > doneNs + 20'000'000; });
    }

    // A loaded machine makes any command slow, and its changes doubtful.
    static void undoAll(UndoFixture &agent)
    {
        UndoPlan plan = agent.plan();
        for (PlannedFile &file : plan.files)
            file.isChosen = true;
        agent.carryOut(plan).value();
    }

private slots:
    void theArchiveOfAFileWithoutASnapshotStays()
    {
        UndoFixture agent;
        prepare(agent, "truncate -s 34M big.csv");
        agent.bash("echo packed > big.csv.gz; rm big.csv");
        const UndoPlan plan = agent.plan();
        VERIFY_CONTAINS(plan.files.at(0).reason, "it is gone");
        QVERIFY(!plan.files.at(0).now && plan.files.at(1).canBeChosen);
        agent.carryOut(plan).value();
        QVERIFY(agent.project.exists("big.csv.gz"));
    }

    void anEditThatSadnaDiedBeforeMakingIsNotTakenForTheUsers()
    {
        UndoFixture agent;
        agent.project.write("a", "0\n");
        agent.edit("a", "0", "1");
        const QString path = agent.project.path("a");
        const FileContent now = must(readFileContent(path));
        must(agent.amend<QList<Event>>([&](ConversationWriter &writer) {
            return writer.append({RunStarted{}, RequestStarted{}, callReply("cut", "Edit", {}),
                                  PermissionDecided{"cut", {AccessKind::Edit, path}, true}, ToolStarted{"cut"},
                                  FileChanged{"cut", path, now.version(), FileContent{now.mode, "2\n"}.version()}},
                                 Database::Durability::Committed, {"2\n"});
        }));
        agent.project.write(".sadna-" + sha256("a").left(8) + "-draft.tmp", "2");
        QCOMPARE(agent.undo(), QStringList());
        QCOMPARE(agent.project.shell("ls -A; cat a"), "a\n0\n");
    }

    void theBackupOfASparedFileStays()
    {
        UndoFixture agent;
        prepare(agent, "truncate -s 34M big; echo precious > conf");
        agent.bash("mv conf backup; echo new > conf; rm big");
        agent.undo();
        QCOMPARE(agent.project.shell("cat backup conf"), "precious\nnew\n");
    }

    void copiesStayUntilTheOriginalIsBack()
    {
        UndoFixture agent;
        prepare(agent, "echo precious > a; echo old > c");
        const QByteArray before = agent.tree();
        agent.write("b", "precious\n");
        agent.edit("c", "old", "precious");
        agent.bash("find . -name a -delete; sleep 1.1");
        VERIFY_CONTAINS(agent.plan().files.at(1).reason, "only copy of what was in a");
        agent.undo();
        QCOMPARE(agent.project.shell("cat b c"), "precious\nprecious\n");
        undoAll(agent);
        QCOMPARE(agent.tree(), before);
    }

    void whatComesFromAnIgnoredFileStays_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("holder");
        QTest::newRow("rewritten under new rules") << "echo '*.o' > .gitignore; sed -i s/x/y/ *.db" << "x.db";
        QTest::newRow("appended to under new rules")
            << "echo '*.o' > .gitignore; : | tee -a *.db; touch *.db" << "x.db";
        QTest::newRow("moved over a file") << "mv *.db conf" << "conf";
        QTest::newRow("copied, then removed") << "cp -r data copy && rm -r data" << "copy/x";
        QTest::newRow("joined, then removed") << "cat data/* > conf; rm data/*" << "conf";
    }

    void whatComesFromAnIgnoredFileStays()
    {
        QFETCH(QString, command);
        QFETCH(QString, holder);
        UndoFixture agent;
        prepare(agent,
                "printf '*.db\\ndata/\\n' > .gitignore; mkdir data; echo precious | tee x.db data/x; echo old > conf");
        agent.bash(command);
        QVERIFY(!agent.plan().isPlain());
        agent.undo();
        QCOMPARE(agent.project.read(holder), "precious\n");
    }

    void anIgnoredFileThatACommandNamesComesBack_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("rewritten under new rules") << "echo '*.o' > .gitignore; sed -i s/p/P/ x.db";
        QTest::newRow("moved over a file") << "mv x.db conf";
        QTest::newRow("copied, then removed") << "cp data/x x && rm data/x";
        QTest::newRow("packed") << "gzip x.db";
    }

    void anIgnoredFileThatACommandNamesComesBack()
    {
        QFETCH(QString, command);
        UndoFixture agent;
        prepare(agent,
                "printf '*.db\\ndata/\\n' > .gitignore; mkdir data; echo precious | tee x.db data/x; echo old > conf");
        const QByteArray before = agent.tree();
        agent.bash(command);
        undoAll(agent);
        QCOMPARE(agent.tree(), before);
    }

    void aFileStaysCoveredOnceItIsIgnored()
    {
        UndoFixture agent;
        prepare(agent, "mkdir d; echo precious | tee x.db d/y");
        const QByteArray before = agent.tree();
        agent.bash("printf '*.db\\nd/\\n' > .gitignore");
        agent.bash("echo more | tee -a *.db");
        agent.bash("rm -r *.db d");
        undoAll(agent);
        QCOMPARE(agent.tree(), before);
    }

    void anIgnoredFileThatGitTracksIsCovered()
    {
        UndoFixture agent;
        prepare(agent,
                "git init -q; echo '*.lock' > .gitignore; echo 1 > a.lock; git add -f a.lock; echo mine > a.lock");
        agent.bash("rm *.lock");
        undoAll(agent);
        QCOMPARE(agent.project.read("a.lock"), "mine\n");
    }

    void aNameThatStartsWithAByteOrderMarkComesBack()
    {
        UndoFixture agent;
        prepare(agent, "echo 1 > $(printf '\\357\\273\\277bom')");
        const QByteArray before = agent.tree();
        agent.bash("rm ./*");
        undoAll(agent);
        QCOMPARE(agent.tree(), before);
    }

    void aNameThatIsNotTextIsReported()
    {
        UndoFixture agent;
        prepare(agent, "echo precious > $(printf 'caf\\351')");
        agent.bash("cat caf* > copy");
        QCOMPARE(agent.events<FileChanged>().size(), 1);
        agent.bash("rm caf*");
        VERIFY_CONTAINS(agent.events<Notice>().last().text, "no snapshot: caf");
        VERIFY_CONTAINS(agent.plan().files.at(0).reason, "not UTF-8");
        agent.undo();
        QCOMPARE(agent.project.read("copy"), "precious\n");
    }
};

SADNA_TEST(UndoSafetyTest)
#include "UndoSafetyTest.moc"
