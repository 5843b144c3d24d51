// The window on a disk that is full or read-only, and on folders that go away under it.
#include "tests/ui/WindowFixture.h"

#include "agentlib/store/StoreTasks.h"
#include "tests/support/TempStore.h"
#include "ui/chat/ChatPane.h"

#include <QDir>

using namespace sadna;
using namespace sadna::test;

class WindowStressTest : public QObject
{
    Q_OBJECT

    // Empty, unless this process was started by repeatWithMount().
    static inline const QString mounted = qEnvironmentVariable("SADNA_MOUNTED_FOLDER");

    // Runs the current test in a process of its own, which has a mount on that folder.
    static void repeatWithMount(const QStringList &mount, const QString &folder)
    {
        QProcess tests;
        tests.setProcessChannelMode(QProcess::MergedChannels);
        tests.start("bwrap", QStringList{"--dev-bind", "/", "/"} + mount +
                                 QStringList{folder, "--setenv", "SADNA_MOUNTED_FOLDER", folder,
                                             QCoreApplication::applicationFilePath(), "WindowStressTest",
                                             QTest::currentTestFunction()});
        QVERIFY(tests.waitForFinished(-1));
        QVERIFY2(tests.exitStatus() == QProcess::NormalExit && tests.exitCode() == 0, tests.readAll());
    }

    static QString draft(const WindowFixture &fixture) { return fixture.find<ChatPane>()->draft(); }

    static void sendAndFinish(WindowFixture &fixture, const QString &prompt)
    {
        fixture.api.append({{.text = "Done."}});
        const qsizetype before = fixture.api.requests().size();
        fixture.send(prompt);
        EVENTUALLY(fixture.api.requests().size() > before);
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
    }

private slots:
    void aFullDiskIsNamedAndTheConversationGoesOnOnceThereIsRoom()
    {
        if (mounted.isEmpty()) {
            const QTemporaryDir folder;
            repeatWithMount({"--size", "4194304", "--tmpfs"}, folder.path());
            return;
        }
        WindowFixture fixture;
        qputenv("XDG_DATA_HOME", mounted.toUtf8());
        fixture.api.append({{.calls = {{"Write", {{"file_path", "a"}, {"content", "x"}}}}}});
        fixture.startInProject();
        fixture.send("Write it");
        EVENTUALLY(fixture.session().state().waitingStep());
        fixture.project.shell("cat /dev/zero >" + mounted + "/filler 2>/dev/null || true");
        fixture.click("allowOnce");
        EVENTUALLY_CONTAINS(fixture.text("errorMessage"), "The disk is full");
        QVERIFY(!fixture.project.exists("a") && !fixture.session().isRunning());
        QVERIFY(!fixture.isShown("allowOnce"));

        QFile::remove(mounted + "/filler");
        sendAndFinish(fixture, "Go on");
        VERIFY_CONTAINS(fixture.api.requests().last().resultText(), "had no effect");
    }

    void aReadOnlyDataFolderIsNamedAndThePromptKept()
    {
        if (mounted.isEmpty()) {
            TempStore store;
            storeExchange(*store, "Earlier");
            store.close();
            repeatWithMount({"--ro-bind", store.path("data")}, store.path("data"));
            return;
        }
        WindowFixture fixture;
        qputenv("XDG_DATA_HOME", mounted.toUtf8());
        fixture.startInProject();
        EVENTUALLY_CONTAINS(fixture.text("sidebarHint"), "read-only");
        fixture.send("Keep this prompt");
        EVENTUALLY_CONTAINS(fixture.text("errorMessage"), QRegularExpression(mounted + ".*read-only"));
        EVENTUALLY_EQUAL(draft(fixture), "Keep this prompt");
        QVERIFY(fixture.api.requests().isEmpty());
    }

    void aProjectThatVanishesIsNamedAndCanBePutBack()
    {
        WindowFixture fixture;
        const QString project = fixture.project.root();
        fixture.api.append({{.calls = {{"Write", {{"file_path", "a"}, {"content", "x"}}}}}});
        fixture.startInProject();
        fixture.send("Write it");
        EVENTUALLY(fixture.session().state().waitingStep());
        QVERIFY(QDir().rename(project, project + "-moved"));
        fixture.answer();
        QCOMPARE(fixture.waitForEnd(), Outcome::Failed);
        VERIFY_CONTAINS(fixture.session().state().events().last().as<RunEnded>()->error.message,
                        project + " does not exist");
        fixture.send("Go on");
        EVENTUALLY_CONTAINS(fixture.text("errorMessage"), project + " does not exist");
        EVENTUALLY_EQUAL(draft(fixture), "Go on");
        QVERIFY(!QFileInfo::exists(project));

        QVERIFY(QDir().rename(project + "-moved", project));
        sendAndFinish(fixture, ", please");
    }

    void aStoreThatIsMovedAwayIsFollowedByANewOne()
    {
        WindowFixture fixture;
        fixture.startInProject();
        sendAndFinish(fixture, "In the old store");
        EVENTUALLY_EQUAL(fixture.rows("conversations").filter("In the old store").size(), 1);
        storePool()->waitForDone();
        QVERIFY(QDir().rename(dataFolder(), dataFolder() + "-moved"));
        fixture.trigger("newConversation");
        sendAndFinish(fixture, "In the new store");
        QCOMPARE(withStore([](Store &store) { return store.conversations(); }).result()->value(0).title,
                 "In the new store");
    }
};

SADNA_TEST(WindowStressTest)
#include "WindowStressTest.moc"
