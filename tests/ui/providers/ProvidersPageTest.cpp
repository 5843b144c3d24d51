#include "tests/ui/providers/ShownForm.h"

#include "agentlib/core/Locations.h"
#include "agentlib/providers/ConnectionsFile.h"

#include <QMenu>
#include <QPushButton>

using namespace sadna;
using namespace sadna::test;

class ProvidersPageTest : public QObject
{
    Q_OBJECT

    static void addServer(const WindowFixture &fixture, const ApiServer &server, const QString &key = {})
    {
        fixture.trigger("providers");
        EVENTUALLY_EQUAL(fixture.rows("providerList").size(), 3);
        fixture.trigger("add-server");
        const ShownForm form(fixture);
        form.type("providerAddress", server.url());
        if (!key.isEmpty())
            form.type("providerKey", key);
        form.click("saveProvider");
        EVENTUALLY_CONTAINS(form.text("providerOutcome"), "Connected");
    }

    static void pickModel(const WindowFixture &fixture, const QString &entry)
    {
        QMenu *menu = fixture.find<QPushButton>("modelMenu")->menu();
        EVENTUALLY((menu->close(), menu->popup({}), menu->findChild<QAction *>(entry)));
        fixture.trigger(entry);
        menu->close();
    }

private slots:
    void theBuiltInModelsAreShownWithTheirPrices()
    {
        WindowFixture fixture;
        fixture.startInProject();
        fixture.trigger("providers");
        EVENTUALLY_EQUAL(fixture.rows("providerList"),
                         QStringList({"anthropic · default", "openai-responses · no key", "openai-chat · no key"}));
        QCOMPARE(ShownForm(fixture).cells(0), "claude-sonnet-5-6 1M $2.00 $0.10 $10.00");
    }

    void aConversationGoesOnWithAServerThatWasJustAdded()
    {
        WindowFixture fixture;
        ApiServer server({{.text = "From the other server."}, {.text = "Still here."}});
        server.requireKey("the-servers-key");
        server.serve("/v1/models", "{\"data\":[{\"id\":\"small\",\"max_model_len\":4096},{\"id\":\"<b>large\"}]}");
        fixture.api.append({{.text = "From Anthropic.", .thinking = "Hm."}, {.text = "Back again."}});
        fixture.startInProject();
        fixture.send("One.");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);

        addServer(fixture, server, "the-servers-key");
        VERIFY_CONTAINS(ShownForm(fixture).text("providerOutcome"), "context of only");
        QCOMPARE(ShownForm(fixture).cells(1), "<b>large unknown unknown unknown unknown");
        fixture.click("closeProviders");

        pickModel(fixture, "<b>large");
        fixture.send("Two.");
        EVENTUALLY_EQUAL(server.repliesLeft(), 1);
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        QVERIFY(server.requests()[0].raw.contains("From Anthropic."));

        fixture.start({.resumeId = fixture.session().id()});
        fixture.send("Three.");
        EVENTUALLY_EQUAL(server.repliesLeft(), 0);
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        pickModel(fixture, "claude-opus-4-6");
        fixture.send("Four.");
        EVENTUALLY_EQUAL(fixture.api.repliesLeft(), 0);
        QCOMPARE(fixture.api.requests().last().headers["x-api-key"], WindowFixture::apiKey);
    }

    void aTestOfAnotherAddressGoesWithoutTheSavedKey()
    {
        WindowFixture fixture;
        ApiServer own;
        ApiServer other;
        own.requireKey("the-servers-key");
        other.requireKey("the-servers-key");
        fixture.startInProject();
        addServer(fixture, own, "the-servers-key");
        const ShownForm form(fixture);
        EVENTUALLY_EQUAL(fixture.rows("providerList").last(), "server");
        form.type("providerAddress", other.url());
        form.click("testProvider");
        EVENTUALLY_CONTAINS(form.text("providerOutcome"), "refused the API key");

        fixture.click("closeProviders");
        fixture.click("confirm");
        EVENTUALLY(!fixture.isShown("providersDialog"));
        QCOMPARE(resolveConnection({.name = "server"})->baseUrl, own.url());
    }

    void removingAConnectionTakesItsKey()
    {
        WindowFixture fixture;
        const ApiServer server;
        fixture.startInProject();
        addServer(fixture, server, "the-servers-key");
        fixture.click("removeProvider");
        fixture.click("confirm");
        EVENTUALLY_EQUAL(fixture.rows("providerList").size(), 3);
        QCOMPARE(readKeyFile()->size(), 0);
    }

    void aDamagedFileIsNamedAndLeftAlone()
    {
        WindowFixture fixture;
        VERIFY_OK(savePrivateFile(connectionsFilePath(), "{\n oops"));
        fixture.startInProject();
        fixture.trigger("providers");
        EVENTUALLY_CONTAINS(fixture.text("providersProblem"), "connections.json, line 2");
        QVERIFY(!fixture.find<QPushButton>("addProvider")->isEnabled());
    }
};

SADNA_TEST(ProvidersPageTest)
#include "ProvidersPageTest.moc"
