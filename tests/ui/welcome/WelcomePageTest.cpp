#include "tests/ui/providers/ShownForm.h"

#include "ui/chat/ChatPane.h"
#include "ui/welcome/WelcomePage.h"

#include <QMenu>
#include <QPushButton>
#include <QTcpSocket>

using namespace sadna;
using namespace sadna::test;

class WelcomePageTest : public QObject
{
    Q_OBJECT

    static void forgetConnection()
    {
        qunsetenv("ANTHROPIC_BASE_URL");
        qunsetenv("ANTHROPIC_API_KEY");
    }

    static Error lastError(const WindowFixture &fixture)
    {
        fixture.waitForEnd();
        return fixture.session().state().events().last().as<RunEnded>()->error;
    }

    static void mendFromTheCard(const WindowFixture &fixture, const char *input, const QString &text)
    {
        fixture.click("setUpConnection");
        const ShownForm form(fixture);
        form.type(input, text);
        form.click("saveProvider");
        eventually([&] { return form.text("providerOutcome").contains("Connected"); });
        fixture.click("closeProviders");
    }

    static void verifyRetrySendsThePrompt(WindowFixture &fixture, const char *prompt)
    {
        fixture.api.append({{.text = "Hello."}});
        fixture.click("carryOn");
        EVENTUALLY_EQUAL(fixture.api.repliesLeft(), 0);
        EVENTUALLY_EQUAL(fixture.text("runState"), "Done");
        QCOMPARE(fixture.api.requests().last().raw.count(prompt), 1);
    }

private slots:
    void theFirstStartTakesTestsAndKeepsAKey()
    {
        WindowFixture fixture;
        forgetConnection();
        fixture.api.requireKey("the-right-key");
        fixture.startInProject();

        fixture.type("serverAddress", "not an address");
        fixture.click("saveConnection");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), "http://");
        fixture.type("serverAddress", fixture.api.url());
        fixture.type("apiKey", "a-wrong-key");
        fixture.click("testConnection");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), "key");
        fixture.type("apiKey", "the-right-key");
        fixture.click("testConnection");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), "Connected");
        QCOMPARE(fixture.api.requests().size(), 0);

        fixture.click("saveConnection");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), keyFilePath());
        fixture.click("saveConnection");
        QVERIFY(fixture.isShown("chatPane"));

        fixture.api.append({{.text = "Hello."}});
        fixture.startInProject();
        fixture.send("Hello?");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QVERIFY(!fixture.isShown("welcomePage"));
    }

    void oneClickFindsALocalServer()
    {
        WindowFixture fixture;
        forgetConnection();
        fixture.startInProject();
        QTcpSocket notListening;
        QVERIFY(notListening.bind(QHostAddress::LocalHost));
        QList<Connection> servers = usualLocalServers().first(2);
        servers[0].baseUrl = "http://127.0.0.1:" + QString::number(notListening.localPort());
        servers[1].baseUrl = fixture.api.url();
        fixture.find<WelcomePage>()->setLocalServers(servers.first(1));
        fixture.click("useLocalServer");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), "No server answers");

        fixture.api.serve("/v1/models", "{\"data\":[{\"id\":\"tiny.gguf\"}]}");
        fixture.find<WelcomePage>()->setLocalServers(servers);
        fixture.click("useLocalServer");
        EVENTUALLY_CONTAINS(fixture.text("connectionOutcome"), "with tiny.gguf");
        fixture.click("saveConnection");
        fixture.api.append({{.text = "Hello."}});
        fixture.send("Hello?");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QCOMPARE(fixture.api.requests()[0].path, "/v1/chat/completions");
        QCOMPARE(fixture.session().state().spending().cost(), Money());
    }

    void withNoKeyThePromptComesBack()
    {
        WindowFixture fixture;
        forgetConnection();
        fixture.startInProject();
        fixture.click("leaveWelcome");
        fixture.send("Keep these words.");
        EVENTUALLY_CONTAINS(fixture.text("errorMessage"), "key");
        QCOMPARE(fixture.find<ChatPane>()->draft(), "Keep these words.");
        fixture.click("bannerSetUpConnection");
        EVENTUALLY(fixture.isShown("providersDialog"));
    }

    void theDemoNeedsNoKeyAndSaysThatItIsScripted()
    {
        WindowFixture fixture;
        forgetConnection();
        qputenv("TMPDIR", fixture.project.outside().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("TMPDIR"); });
        fixture.start();
        fixture.click("startDemo");
        for (int card = 0; card < 3; ++card)
            fixture.answer();
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);

        QVERIFY(fixture.isShown("demoLabel"));
        VERIFY_CONTAINS(fixture.rows("timeline").filter("Bash").last(), "Done");
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"phone.py · +2 −2"}));
        QCOMPARE(fixture.text("conversationCost"), "$0.00");

        fixture.start({.resumeId = fixture.session().id()});
        fixture.send("And now?");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QVERIFY(fixture.isShown("demoLabel"));
    }

    void aWrongKeyIsMendedFromTheErrorCard()
    {
        WindowFixture fixture;
        fixture.api.requireKey("the-right-key");
        fixture.startInProject();
        fixture.send("Keep these words.");
        QCOMPARE(lastError(fixture).kind, ErrorKind::Authentication);

        mendFromTheCard(fixture, "providerKey", "the-right-key");
        verifyRetrySendsThePrompt(fixture, "Keep these words.");
    }

    void anUnreachableServerIsMendedFromTheErrorCard()
    {
        WindowFixture fixture;
        // The test holds the port, so that nothing else can answer on it.
        QTcpSocket notListening;
        QVERIFY(notListening.bind(QHostAddress::LocalHost));
        qputenv("ANTHROPIC_BASE_URL", "http://127.0.0.1:" + QByteArray::number(notListening.localPort()));
        fixture.startInProject();
        fixture.send("Keep these words.");
        EVENTUALLY_EQUAL(fixture.text("runState"), "Waiting to try the request again");
        QCOMPARE(lastError(fixture).kind, ErrorKind::Network);
        VERIFY_CONTAINS(lastError(fixture).message, "127.0.0.1");

        mendFromTheCard(fixture, "providerAddress", fixture.api.url());
        verifyRetrySendsThePrompt(fixture, "Keep these words.");
    }

    void anUnknownModelOffersAnother()
    {
        WindowFixture fixture;
        fixture.api.append({{.text = "model: claude-sonnet-5-6", .status = 404}});
        fixture.startInProject();
        fixture.send("Keep these words.");
        QCOMPARE(lastError(fixture).kind, ErrorKind::UnknownModel);
        VERIFY_CONTAINS(lastError(fixture).message, "claude-sonnet-5-6");
        EVENTUALLY(fixture.isShown("chooseModel"));

        QMenu *models = fixture.find<QPushButton>("modelMenu")->menu();
        models->popup({});
        fixture.trigger("claude-opus-4-6");
        models->close();
        verifyRetrySendsThePrompt(fixture, "Keep these words.");
        QCOMPARE(fixture.api.requests().last().body()["model"].toString(), "claude-opus-4-6");
    }
};

SADNA_TEST(WelcomePageTest)
#include "WelcomePageTest.moc"
