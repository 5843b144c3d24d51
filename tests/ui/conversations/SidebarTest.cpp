#include "tests/ui/WindowFixture.h"

#include "agentlib/store/ConversationWriter.h"
#include "ui/chat/ChatPane.h"

#include <QProcess>

using namespace sadna;
using namespace sadna::test;

class SidebarTest : public QObject
{
    Q_OBJECT

    static void storeConversations(const QString &project, int count)
    {
        const std::unique_ptr<Store> store = Store::open().value();
        for (int number = 1; number <= count; ++number) {
            VERIFY_OK(ConversationWriter::open(*store, newConversationId())
                          .value()
                          ->append({ConversationStarted{.project = project}, Prompt{u"Task %1."_s.arg(number)}}));
        }
    }

    static QString rowOf(const WindowFixture &fixture, const QString &title)
    {
        return fixture.rows("conversations").filter(title).value(0);
    }

    static void startCli(QProcess &cli, const QStringList &arguments)
    {
        cli.start(QCoreApplication::applicationDirPath() + "/sadna-cli", QStringList("run") + arguments);
        cli.closeWriteChannel();
    }

private slots:
    void twoConversationsRunAtOnce()
    {
        WindowFixture fixture;
        const auto write = [](const char *file) {
            return ApiReply{.calls = {{"Write", {{"file_path", file}, {"content", "x\n"}}}}};
        };
        fixture.api.append({write("first.txt"), write("second.txt"), {.text = "Done."}, {.text = "Done."}});
        fixture.startInProject();
        fixture.send("First task");
        EVENTUALLY_CONTAINS(rowOf(fixture, "First task"), "Needs you");
        fixture.type("prompt", "For the first");
        fixture.click("newConversationButton");
        QCOMPARE(fixture.rows("timeline"), QStringList());
        fixture.send("Second task");
        EVENTUALLY_CONTAINS(rowOf(fixture, "Second task"), "Needs you");

        fixture.answer();
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QVERIFY(fixture.project.exists("second.txt") && !fixture.project.exists("first.txt"));
        VERIFY_CONTAINS(rowOf(fixture, "First task"), "Needs you");

        fixture.clickRow("conversations", "First task");
        QCOMPARE(fixture.find<ChatPane>()->draft(), "For the first");
        QCOMPARE(fixture.rows("changedFiles"), QStringList());
        fixture.answer();
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"first.txt · new · +1 −0"}));
    }

    void conversationsAreListedByProjectAndSearched()
    {
        WindowFixture fixture;
        storeConversations("/work/shop", 20);
        storeConversations("/work/blog", 1);
        fixture.start();
        EVENTUALLY_EQUAL(fixture.rows("conversations").size(), 2 + 10);
        QCOMPARE(fixture.rows("conversations").last(), "Show 12 older");
        fixture.clickRow("conversations", "older");
        QCOMPARE(fixture.rows("conversations").size(), 2 + 21 + 1);

        fixture.type("conversationSearch", "task 17");
        EVENTUALLY_EQUAL(fixture.rows("conversations").size(), 2);
        VERIFY_CONTAINS(fixture.rows("conversations").first(), "shop");
        QTest::keyClick(fixture.find<QWidget>("conversationSearch"), Qt::Key_Return);
        QCOMPARE(fixture.session().state().title(), "Task 17.");
    }

    void idleConversationsAreLetGoAndKeepTheirDrafts()
    {
        WindowFixture fixture;
        storeConversations(fixture.project.root(), 8);
        fixture.start();
        fixture.clickRow("conversations", "Task 3.");
        fixture.type("prompt", "Remember me");
        for (int visit = 0; visit < 7; ++visit)
            fixture.trigger("nextConversation");
        EVENTUALLY_EQUAL(fixture.window().sessions().findChildren<Session *>().size(), 1 + OpenSessions::mostIdle);
        QCOMPARE(fixture.find<ChatPane>()->draft(), "");

        fixture.trigger("nextConversation");
        QCOMPARE(fixture.session().state().title(), "Task 3.");
        EVENTUALLY_EQUAL(fixture.find<ChatPane>()->draft(), "Remember me");
    }

    void runsOfTheCommandLineAppearLive()
    {
        WindowFixture fixture;
        fixture.api.append({{.text = "First."}, {.text = "Second", .fault = ApiReply::Fault::Stall}});
        fixture.start();
        QProcess cli;
        startCli(cli, {"From the terminal", "--project", fixture.project.root()});
        fixture.clickRow("conversations", "From the terminal");
        EVENTUALLY_EQUAL(fixture.text("runState"), "Done");
        EVENTUALLY_EQUAL(cli.state(), QProcess::NotRunning);

        startCli(cli, {"Once more", "--no-sandbox", "--resume", fixture.session().id()});
        EVENTUALLY_EQUAL(fixture.rows("timeline").size(), 4);
        EVENTUALLY_EQUAL(fixture.text("runState"), "Running in another process");
        VERIFY_CONTAINS(rowOf(fixture, "From the terminal"), "Running elsewhere");
        EVENTUALLY_EQUAL(fixture.text("protectionLevel"), "Sandbox off");

        cli.kill();
        EVENTUALLY_EQUAL(fixture.text("runState"), "Interrupted");
        QVERIFY(!rowOf(fixture, "From the terminal").contains("Running"));
        QVERIFY(fixture.text("protectionLevel") != "Sandbox off");
    }

    void projectsOfOneNameAreToldApart()
    {
        WindowFixture fixture;
        for (const char *project : {"/old/shop", "/new/shop", "/new/site"})
            storeConversations(project, 1);
        fixture.start();
        EVENTUALLY_EQUAL(fixture.rows("conversations").filter(QRegularExpression("^[^T]")),
                         QStringList({"site", "new/shop", "old/shop"}));
    }
};

SADNA_TEST(SidebarTest)
#include "SidebarTest.moc"
