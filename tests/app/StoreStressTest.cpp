#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDir>

using namespace sadna;
using namespace sadna::test;

namespace {

// A shell that sees the file system with some mounts of its own, and has sadna-cli on its PATH.
class MountedShell
{
public:
    MountedShell(const Cli &cli, const QStringList &mounts)
    {
        QProcessEnvironment environment = cli.environment;
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ':' + environment.value("PATH"));
        m_shell.setProcessEnvironment(environment);
        m_shell.setWorkingDirectory(cli.project.root());
        m_shell.start("bwrap", QStringList{"--dev-bind", "/", "/"} + mounts + QStringList{"bash"});
    }
    ~MountedShell() { Cli::finish(m_shell); }

    // The output, and then "status N".
    QString run(const QString &command)
    {
        m_shell.write("{ " + command.toUtf8() + "; } </dev/null 2>&1; echo \"status $?\"\n");
        QString output;
        while (!output.contains(QRegularExpression("status \\d+\n\\z")) && m_shell.waitForReadyRead(patienceMs))
            output += m_shell.readAll();
        return output;
    }

private:
    QProcess m_shell;
};

QRegularExpression failureSaying(const QString &advice)
{
    return QRegularExpression("sadna-cli: .*" + advice + ".*\nstatus 1\n\\z");
}

const QString runUnconfined = "sadna-cli run --no-sandbox --permission-mode bypass ";

} // namespace

class StoreStressTest : public QObject
{
    Q_OBJECT

    static QStringList smallDisk(const TempStore &store)
    {
        QDir().mkpath(store.path("data"));
        return {"--size", "4194304", "--tmpfs", store.path("data")};
    }

private slots:
    void onAFullDiskNothingStartsAndNothingIsLost()
    {
        TempStore store;
        Cli cli;
        MountedShell shell(cli, smallDisk(store));
        const QString fill = "cat /dev/zero >$XDG_DATA_HOME/filler";
        const QString free = "rm $XDG_DATA_HOME/filler";
        cli.api.append({{.text = "One."}, {.text = "Two."}});
        shell.run(fill);
        VERIFY_CONTAINS(shell.run(runUnconfined + "First"), failureSaying("The disk is full"));
        shell.run(free);
        QCOMPARE(shell.run(runUnconfined + "First"), "One.\nstatus 0\n");
        const QString listed = shell.run("sadna-cli conversations list");

        shell.run(fill);
        for (const QString &command :
             {runUnconfined + "--continue Second", "sadna-cli conversations delete " + listed.left(8),
              "sadna-cli conversations import " + fixturePath("imports/messages.json")})
            VERIFY_CONTAINS(shell.run(command), failureSaying("The disk is full"));
        QCOMPARE(cli.api.requests().size(), 1);
        shell.run(free);
        QCOMPARE(shell.run("sadna-cli conversations list"), listed);
        QCOMPARE(shell.run(runUnconfined + "--continue Second"), "Two.\nstatus 0\n");
    }

    void whenTheDiskFillsInARunNoFurtherCallHasAnEffect()
    {
        TempStore store;
        Cli cli;
        MountedShell shell(cli, smallDisk(store));
        const QString filler = store.path("data/filler");
        cli.api.append({{.calls = {{"Bash", {{"command", "cat /dev/zero >" + filler}}},
                                   {"Write", {{"file_path", "unlogged"}, {"content", "x"}}}}},
                        {.text = "Done."}});
        VERIFY_CONTAINS(shell.run(runUnconfined + "Go"), failureSaying("The disk is full"));
        QVERIFY(!cli.project.exists("unlogged"));

        shell.run("rm " + filler);
        VERIFY_CONTAINS(shell.run(runUnconfined + "--continue Again"), "Done.\nstatus 0");
        VERIFY_CONTAINS(cli.api.requests().last().resultText(0), "effects unknown");
        VERIFY_CONTAINS(cli.api.requests().last().resultText(1), "had no effect");
    }

    void onAFullProjectDiskAChangeFailsAndTheFilesStayWhole()
    {
        const TempStore store;
        Cli cli;
        MountedShell shell(cli, {"--size", "1048576", "--tmpfs", cli.project.root(), "--chdir", cli.project.root()});
        shell.run("echo old | tee alone > linked; ln linked twin; cat /dev/zero >filler");
        const QString longer(20'000, 'x');
        const auto edit = [&](const QString &file) {
            return ApiCall{"Edit", {{"file_path", file}, {"old_string", "old"}, {"new_string", longer}}};
        };
        cli.api.append({{.calls = {edit("alone"), edit("linked"), {"Write", {{"file_path", "new"}, {"content", "x"}}}}},
                        {.text = "Done."}});
        VERIFY_CONTAINS(shell.run(runUnconfined + "Go"), "Done.\nstatus 0");
        for (const int call : {0, 1, 2})
            VERIFY_CONTAINS(cli.api.requests().last().resultText(call), "No space left on device");
        QCOMPARE(shell.run("ls -A; cat alone twin"), "alone\nfiller\nlinked\ntwin\nold\nold\nstatus 0\n");
        VERIFY_CONTAINS(shell.run("sadna-cli undo " + shell.run("sadna-cli conversations list").left(8)),
                        "nothing to undo");
    }

    void aProjectThatVanishesEndsTheRunAndIsNotMadeAnew()
    {
        Cli cli;
        const QString project = cli.project.root();
        cli.project.write("a", "mine\n");
        cli.api.append({{.calls = {{"Bash", {{"command", "mv $PWD $PWD-moved"}}},
                                   {"Write", {{"file_path", "b"}, {"content", "x"}}}}},
                        {.text = "Done."}});
        const CliResult ended = cli.run({"run", "--no-sandbox", "--permission-mode", "bypass", "Go"});
        VERIFY_CONTAINS(ended.errors, project + " does not exist");
        QCOMPARE(ended.status, 1);
        QVERIFY(!QFileInfo::exists(project));

        QVERIFY(QDir().rename(project + "-moved", project));
        QCOMPARE(cli.run({"run", "--continue"}).output, "Done.\n");
        cli.run({"undo", "--all", cli.run({"conversations", "list"}).output.left(8)});
        QCOMPARE(cli.project.shell("ls -A; cat a"), "a\nmine\n");
    }

    void anExportThatDoesNotArriveWholeFails()
    {
        TempStore store;
        const Cli cli;
        VERIFY_CONTAINS(MountedShell(cli, {}).run("sadna-cli audit export " + storeSample(*store) + " >/dev/full"),
                        failureSaying("Cannot write the export: No space left"));
        VERIFY_CONTAINS(MountedShell(cli, {}).run("sadna-cli conversations list --json >/dev/full"),
                        failureSaying("Cannot write to standard output"));
    }

    void aReadOnlyDataFolderIsNamed()
    {
        TempStore store;
        const Cli cli;
        QDir().mkpath(store.path("data"));
        const QStringList readOnly = {"--ro-bind", store.path("data"), store.path("data")};
        VERIFY_CONTAINS(MountedShell(cli, readOnly).run(runUnconfined + "Go"),
                        failureSaying("Cannot create the folder"));

        const QString id = storeExchange(*store, "Task", "Done.", cli.project.root());
        store.close();
        MountedShell shell(cli, readOnly);
        for (const QString &command : {runUnconfined + "Go", "sadna-cli conversations delete " + id})
            VERIFY_CONTAINS(shell.run(command), failureSaying("read-only"));
        QVERIFY(cli.api.requests().isEmpty());
        VERIFY_OK(store->events(id));
    }

    void aDamagedDatabaseIsNamedAndLeftAsItIs_data()
    {
        QTest::addColumn<int>("keptBytes");
        QTest::addColumn<bool>("isCutShort");
        QTest::newRow("overwritten") << int() << false;
        QTest::newRow("overwritten after the schema") << 4096 << false;
        QTest::newRow("cut short") << 3 * 4096 << true;
    }
    void aDamagedDatabaseIsNamedAndLeftAsItIs()
    {
        QFETCH(const int, keptBytes);
        QFETCH(const bool, isCutShort);
        TempStore store;
        const Cli cli;
        const QString id = storeSample(*store, cli.project.root());
        store.close();
        const QByteArray whole = contentOf(databasePath());
        const QByteArray damaged = whole.left(keptBytes).leftJustified(isCutShort ? keptBytes : whole.size(), 'x');
        must(savePrivateFile(databasePath(), damaged));

        for (const QStringList &command :
             QList<QStringList>{{"run", "Go"},
                                {"conversations", "list"},
                                {"conversations", "search", "phone"},
                                {"conversations", "delete", id},
                                {"conversations", "import", fixturePath("imports/messages.json")},
                                {"audit", "export", id},
                                {"spending"}}) {
            const CliResult result = cli.run(command);
            VERIFY_CONTAINS(result.errors, QRegularExpression(databasePath() + ".*The file is damaged"));
            QCOMPARE(result.status, 1);
            QVERIFY(contentOf(databasePath()) == damaged);
        }
        QVERIFY(cli.api.requests().isEmpty());
    }

    void aDatabaseThatHasLostAPartIsNamedAndLeftAsItIs_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("message");
        QTest::newRow("a table") << "DROP TABLE passages" << "no such table: passages. The file is damaged";
        QTest::newRow("its format number") << "PRAGMA user_version = 0" << "no format number: it is damaged";
        QTest::newRow("the last events") << "DELETE FROM events WHERE seq > 3" << "event 4 .* is missing";
        QTest::newRow("every event") << "DELETE FROM events" << "event 1 .* is missing";
    }
    void aDatabaseThatHasLostAPartIsNamedAndLeftAsItIs()
    {
        QFETCH(const QString, damage);
        QFETCH(const QString, message);
        TempStore store;
        const Cli cli;
        const QString id = storeExchange(*store, "Task", "Done.", cli.project.root());
        store.sql(damage);
        store.close();
        const QByteArray damaged = contentOf(databasePath());
        const CliResult result = cli.run({"run", "--resume", id, "Go on"});
        VERIFY_CONTAINS(result.errors, QRegularExpression(message));
        QCOMPARE(result.status, 1);
        QVERIFY(contentOf(databasePath()) == damaged && cli.api.requests().isEmpty());
    }

    void aConversationOf100000EventsIsExportedVerifiedImportedAndSearched()
    {
        if (qEnvironmentVariableIsSet("SADNA_SANITIZED"))
            QSKIP("A sanitizer makes this outlast its time limit.");
        TempStore store;
        const Cli cli;
        const CliResult exported = cli.run({"audit", "export", storeLongConversation(*store, 100'000)});
        const QString file = store.write("long.json", exported.output.toUtf8());
        // An import verifies the trail first.
        const QString copy = cli.run({"conversations", "import", file}).output.trimmed();
        QCOMPARE(must(store->conversation(copy)).spending.requests, 20'000);
        QCOMPARE(
            cli.run({"conversations", "search", "module_19999."}).output.count("pytest tests/test_module_19999.py"), 2);
    }
};

SADNA_TEST(StoreStressTest)
#include "StoreStressTest.moc"
