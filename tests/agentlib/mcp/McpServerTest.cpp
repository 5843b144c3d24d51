#include "agentlib/mcp/ServerPool.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/McpMock.h"
#include "tests/support/TestRegistry.h"

#include <future>

using namespace sadna;
using namespace sadna::mcp;
using namespace sadna::test;

class McpServerTest : public QObject
{
    Q_OBJECT

    TempProject m_project;
    const Cancellation m_never{QDeadlineTimer::Forever};

    std::shared_ptr<Server> connectTo(const ServerConfig &config, const Ask &ask = {})
    {
        std::shared_ptr<Server> server = Server::start(config, m_project.root(), ask);
        server->waitForStart(m_never, patienceMs);
        return server;
    }

    QString textOf(Server &server, const QString &tool, const QJsonObject &arguments = {}, const Ask &ask = {})
    {
        const Result<Content> content = server.call(tool, arguments, {m_never, ask});
        return content ? content->text : "Error: " + content.error().message;
    }

    // The server answers none of them until it has them all.
    static QStringList echoAtOnce(Server &server, int calls)
    {
        std::vector<std::future<QString>> running;
        running.reserve(calls);
        for (int count = 0; count < calls; ++count) {
            running.push_back(std::async(std::launch::async, [&] {
                const Cancellation limit{QDeadlineTimer(patienceMs)};
                const Result<Content> content = server.call("echo", {{"text", "met"}, {"meet", calls}}, {limit});
                return content ? content->text : content.error().message;
            }));
        }
        QStringList texts;
        for (std::future<QString> &call : running)
            texts.append(call.get());
        return texts;
    }

    static QuestionAnswered useBrowser(const QuestionAsked &question)
    {
        visitLoopbackPage(question.url);
        return {.action = QuestionAction::Accept};
    }

    static void addKinds()
    {
        QTest::addColumn<QJsonObject>("options");
        QTest::newRow("legacy on stdio") << QJsonObject();
        QTest::newRow("stateless on stdio") << QJsonObject{{"stateless", true}};
        QTest::newRow("legacy on HTTP") << QJsonObject{{"http", true}};
        QTest::newRow("stateless on HTTP") << QJsonObject{{"stateless", true}, {"http", true}};
    }

private slots:
    void negotiatesAndReadsEveryPage_data()
    {
        addKinds();
        QTest::newRow("dies of the probe") << QJsonObject{{"probe", "exit"}};
        QTest::newRow("ignores the probe") << QJsonObject{{"probe", "ignore"}};
        QTest::newRow("repeats its cursor") << QJsonObject{{"cursor", "next"}};
        QTest::newRow("an empty cursor for none") << QJsonObject{{"cursor", ""}};
    }

    void negotiatesAndReadsEveryPage()
    {
        QFETCH(QJsonObject, options);
        options.insert("pageSize", 3);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        QCOMPARE(server->status().problem, QString());
        QCOMPARE(server->status().greeting.protocolVersion,
                 options.contains("stateless") ? "2026-07-28" : "2025-06-18");
        QCOMPARE(server->status().catalogue.tools.size(), 8);
        QCOMPARE(server->status().catalogue.warnings, QStringList());
        QCOMPARE(textOf(*server, "echo", {{"text", "שלום 🙂"}}), "שלום 🙂");
    }

    void passesAFormToTheCaller_data() { addKinds(); }
    void passesAFormToTheCaller()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        const auto fillIn = [](const QuestionAsked &question) {
            return QuestionAnswered{.action = QuestionAction::Accept, .values = {{"colour", question.message}}};
        };
        QCOMPARE(textOf(*server, "ask", {}, fillIn), R"({"action": "accept", "content": {"colour": "Which colour?"}})");
        QCOMPARE(textOf(*server, "ask"), R"({"action": "cancel"})");
    }

    void showsProgressAndCancels_data() { addKinds(); }
    void showsProgressAndCancels()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        Cancellation stop;
        QString progress;
        const auto onProgress = [&](const QString &text) {
            progress = text;
            stop.cancel();
        };
        VERIFY_CONTAINS(server->call("hang", {}, {stop, {}, onProgress}).error().message, "may or may not");
        QCOMPARE(progress, "Working (1 of 4)");
        QCOMPARE(textOf(*server, "echo", {{"text", "still there"}}), "still there");
        if (options.size() < 2) // the stateless revision on HTTP only closes the stream
            QVERIFY(eventually([&] { return mock.received("notifications/cancelled").size() == 1; }));
    }

    void followsAChangeOfTheList_data() { addKinds(); }
    void followsAChangeOfTheList()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        textOf(*server, "change", {{"remove", "ask"}, {"add", "added"}});
        QVERIFY(eventually([&] { return server->status().catalogue.tools.first().name == "added"; }));
        VERIFY_CONTAINS(textOf(*server, "ask"), "has no tool");
    }

    void aFailedRefreshKeepsTheListAndTheConnection_data() { addKinds(); }
    void aFailedRefreshKeepsTheListAndTheConnection()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        textOf(*server, "change", {{"remove", "ask"}, {"add", "added"}, {"set", QJsonObject{{"listError", true}}}});
        QVERIFY(eventually([&] { return server->log().read().contains("Method not found"); }));
        QCOMPARE(server->status().state, ServerState::Connected);
        QCOMPARE(server->status().catalogue.tools.first().name, "ask");
        textOf(*server, "change", {{"remove", "env"}, {"add", "zebra"}, {"set", QJsonObject{{"listError", false}}}});
        QVERIFY(eventually([&] { return server->status().catalogue.tools.first().name == "added"; }));
        QCOMPARE(server->log().read().count("Connecting"), 1);
    }

    void aListIsStaleOnceAnyOfItsPagesIs()
    {
        const McpMock mock({{"stateless", true}, {"ttl", true}, {"pageSize", 3}});
        QVERIFY(connectTo(mock.config)->status().catalogue.expiry.hasExpired());
    }

    void subscribesAgainUntilTheServerAgrees()
    {
        const McpMock mock({{"stateless", true}});
        const auto server = connectTo(mock.config);
        QVERIFY(eventually([&] {
            textOf(*server, "expire", {{"set", QJsonObject{{"refusedSubscriptions", 1}}}});
            return mock.received("subscriptions/listen").size() >= 3;
        }));
    }

    void aResultOfAnUnknownTypeIsNoSuccess()
    {
        const McpMock mock({{"stateless", true}});
        VERIFY_CONTAINS(textOf(*connectTo(mock.config), "reply", {{"resultType", "task"}}), "unknown type “task”");
    }

    void aMisplacedHeaderMarkCostsTheToolOnlyOverHttp()
    {
        const QJsonObject marked{{"type", "string"}, {"x-mcp-header", "Region"}};
        const QJsonObject list{{"type", "array"}, {"items", marked}};
        const QJsonObject tool{{"name", "odd"}, {"inputSchema", QJsonObject{{"properties", QJsonObject{{"a", list}}}}}};
        const McpMock program({{"stateless", true}, {"tools", QJsonArray{tool}}});
        QCOMPARE(connectTo(program.config)->status().catalogue.tools.size(), 9);
        const McpMock service({{"stateless", true}, {"http", true}, {"tools", QJsonArray{tool}}});
        VERIFY_CONTAINS(connectTo(service.config)->status().catalogue.warnings.join(' '), "“odd” is left out");
    }

    void aCallRefusedForItsHeadersIsSentWithTheCurrentOnes()
    {
        const McpMock mock({{"stateless", true}, {"http", true}});
        QCOMPARE(textOf(*connectTo(mock.config), "echo", {{"text", "routed"}, {"region", "west"}}), "routed");
        QCOMPARE(mock.received("tools/call").size(), 2);
    }

    void manyCallsAreInFlightAtOnce_data() { addKinds(); }
    void manyCallsAreInFlightAtOnce()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        QCOMPARE(echoAtOnce(*connectTo(mock.config), 14), QStringList(14, "met"));
    }

    void callsThatFindTheSessionGoneStartOneNewSession()
    {
        const McpMock mock({{"http", true}, {"sessions", true}});
        const auto server = connectTo(mock.config);
        textOf(*server, "expire");
        QCOMPARE(echoAtOnce(*server, 5), QStringList(5, "met"));
        QCOMPARE(mock.received("initialize").size(), 2);
    }

    void aFloodIsRefusedAndTheNextCallWorks_data()
    {
        QTest::addColumn<bool>("http");
        QTest::addColumn<QString>("flood");
        QTest::addColumn<QString>("reason");
        for (const auto &[flood, reason] : {std::pair("bytes", "larger than 32 MB"),
                                            {"depth", "nested more than 200"},
                                            {"values", "values"},
                                            {"pings", "requests in 10 s"}}) {
            QTest::addRow("%s on stdio", flood) << false << flood << reason;
            QTest::addRow("%s on HTTP", flood) << true << flood << reason;
        }
    }

    void aFloodIsRefusedAndTheNextCallWorks()
    {
        QFETCH(bool, http);
        QFETCH(QString, flood);
        QFETCH(QString, reason);
        const McpMock mock(http ? QJsonObject{{"http", true}} : QJsonObject());
        const auto server = connectTo(mock.config);
        VERIFY_CONTAINS(textOf(*server, "reply", {{"flood", flood}}), reason);
        QCOMPARE(textOf(*server, "echo", {{"text", "back"}}), "back");
    }

    void aLargeAnswerArrivesWhole()
    {
        const McpMock mock({{"http", true}});
        QCOMPARE(textOf(*connectTo(mock.config), "echo", {{"text", QString(12'000'000, 'x')}}).size(), 12'000'000);
    }

    void anEndlessListIsRefused()
    {
        const McpMock mock({{"endlessList", true}});
        VERIFY_CONTAINS(connectTo(mock.config)->status().problem, "or 32 MB");
    }

    void neverResendsACallThatWasLost_data() { addKinds(); }
    void neverResendsACallThatWasLost()
    {
        QFETCH(QJsonObject, options);
        const McpMock mock(options);
        const auto server = connectTo(mock.config);
        VERIFY_CONTAINS(textOf(*server, "crash"), "may or may not have taken effect");
        QCOMPARE(textOf(*server, "echo", {{"text", "back"}}), "back");
        QCOMPARE(mock.received("tools/call").size(), 2);
    }

    void restartsByItselfAfterACrash()
    {
        const McpMock mock;
        const auto server = connectTo(mock.config);
        textOf(*server, "crash");
        QVERIFY(eventually([&] { return mock.received("tools/list").size() == 2; }));
        QCOMPARE(mock.liveProcesses(), 1);
        VERIFY_CONTAINS(server->log().read(), "Out of cheese");
    }

    void saysWhyAServerDoesNotStart()
    {
        const auto missing = connectTo({.name = "missing", .command = "no-such-program"});
        VERIFY_CONTAINS(missing->status().problem, "no-such-program");
        VERIFY_CONTAINS(missing->status().problem, "/usr/bin");
        const auto dying =
            connectTo({.name = "dying", .command = "sh", .arguments = {"-c", "echo No key >&2; exit 7"}});
        VERIFY_CONTAINS(dying->status().problem, "exit status 7");
        VERIFY_CONTAINS(dying->status().problem, "No key");
    }

    // Its leftover takes a while to end, and the second attempt dies within that time.
    void noticesAServerThatDiesWhileItsFirstProcessIsCleanedUp()
    {
        const auto dying =
            connectTo({.name = "dying", .command = "sh", .arguments = {"-c", "trap '' TERM; sleep 60 & exit 7"}});
        VERIFY_CONTAINS(dying->status().problem, "exit status 7");
    }

    void skipsNoiseAndBoundsTheLog()
    {
        const McpMock mock({{"noisy", true}});
        const auto server = connectTo(mock.config);
        QCOMPARE(textOf(*server, "echo", {{"text", "heard"}}), "heard");
        const QString log = server->log().read();
        VERIFY_CONTAINS(log.right(1000), "Skipped output that is not a message: DEBUG");
        QVERIFY(log.size() <= ServerLog::keptBytes);
    }

    void rendersEveryKindOfResult_data()
    {
        QTest::addColumn<QByteArray>("result");
        QTest::addColumn<QString>("text");
        const auto row = [](const char *name, const QByteArray &result, const QString &text) {
            QTest::newRow(name) << QByteArray(result).replace('\'', '"') << text;
        };
        row("audio", "{'content':[{'type':'audio','mimeType':'audio/wav','data':'AAAA'}]}",
            "[audio: audio/wav, 3 bytes, not shown]");
        row("link", "{'content':[{'type':'resource_link','uri':'a://b','name':'B'}]}", "[resource link a://b] B");
        row("resource", "{'content':[{'type':'resource','resource':{'uri':'a://b','text':'T'}}]}",
            "[resource a://b]\nT");
        row("unknown", "{'content':[{'type':'hologram'}]}", "[content of the unknown type “hologram”, not shown]");
        row("structure alone", "{'structuredContent':[1,2]}", "[1,2]");
        row("structure beside a summary",
            "{'content':[{'type':'text','text':'It was made.'}],'structuredContent':{'id':4}}",
            "It was made.\n{\"id\":4}");
        row("structure repeated", "{'content':[{'type':'text','text':'[1, 2]'}],'structuredContent':[1,2]}", "[1, 2]");
        row("text wrapped", "{'content':[{'type':'text','text':'T'}],'structuredContent':{'result':'T'}}", "T");
    }

    void rendersEveryKindOfResult()
    {
        QFETCH(QByteArray, result);
        QTEST(toolContent(QJsonDocument::fromJson(result).object()).text, "text");
    }

    void givesAServerItsOwnSecretsOnlyAndHidesThem()
    {
        qputenv("ANTHROPIC_API_KEY", "key-of-the-model");
        const auto unset = qScopeGuard([] { qunsetenv("ANTHROPIC_API_KEY"); });
        McpMock mock;
        mock.config.environment = {{"PLAIN", "visible"}, {"PRIVATE", "very-secret-value", true}};
        const auto server = connectTo(mock.config);
        QCOMPARE(textOf(*server, "env", {{"name", "ANTHROPIC_API_KEY"}}), "unset");
        QCOMPARE(textOf(*server, "env", {{"name", "PRIVATE"}}), redactionMark);
        QCOMPARE(textOf(*server, "env", {{"name", "PLAIN"}}), "visible");
        QVERIFY(eventually([&] { return server->log().read().contains("read visible"); }));
        QVERIFY(!server->log().read().contains("very-secret-value"));
    }

    void sendsAHeaderFromTheKeychain()
    {
        McpMock mock({{"http", true}});
        mock.config.scope = Scope::Project;
        mock.config.headers = {makeVariable("X-Api-Key", "header-secret")};
        VERIFY_OK(saveServer(m_project.root(), mock.config));
        const ServerConfig saved = loadConfiguration(m_project.root()).servers.first();
        QCOMPARE(saved.headers.first().value, QString());
        connectTo(saved);
        QCOMPARE(mock.received("tools/list").first().value("key"), "header-secret");
        VERIFY_OK(removeServer(m_project.root(), saved));
    }

    void signsInAtTheUsualAddressesOfAServerWithoutMetadata()
    {
        const McpMock mock({{"http", true}, {"oauth", true}, {"metadata", "none"}});
        VERIFY_CONTAINS(connectTo(mock.config)->status().problem, "add that as a header");
        QCOMPARE(connectTo(mock.config, useBrowser)->status().state, ServerState::Connected);
    }

    void aBusyAuthorizationServerIsTriedAgainWithoutTheUser()
    {
        const McpMock mock({{"http", true}, {"oauth", true}, {"metadata", "busy"}});
        const ServerStatus status = connectTo(mock.config)->status();
        QCOMPARE(status.state, ServerState::Failed);
        VERIFY_CONTAINS(status.problem, "503");
    }

    void asksForConsentTogetherWithOfflineAccess()
    {
        const McpMock mock({{"http", true}, {"oauth", true}, {"metadata", "offline"}});
        QString page;
        connectTo(mock.config, [&](const QuestionAsked &question) {
            page = question.url;
            return useBrowser(question);
        });
        VERIFY_CONTAINS(page, "offline_access&prompt=consent");
    }

    void aClientThatActsForItselfNeedsNoBrowser()
    {
        const McpMock mock({{"http", true}, {"oauth", true}});
        const auto configWith = [&](const QString &secret) {
            const QJsonObject oauth{{"grant", "client_credentials"}, {"clientId", "robot"}, {"clientSecret", secret}};
            return serverFromJson("mock", {{"url", mock.config.url}, {"oauth", oauth}}, Scope::Run);
        };
        VERIFY_CONTAINS(configWith({}).error().message, "needs a client id and its secret");
        VERIFY_CONTAINS(connectTo(*configWith("wrong"))->status().problem, "gave no token");
        const ServerConfig config = *configWith("robot-secret");
        QCOMPARE(serverToJson(config).value("oauth")["grant"], "client_credentials");
        const auto server = connectTo(config);
        textOf(*server, "expire");
        QCOMPARE(textOf(*server, "echo", {{"text", "in"}}), "in");
        QCOMPARE(mock.received("client_credentials").size(), 3);
    }

    void signsInOnceThenRefreshes()
    {
        const McpMock mock({{"http", true}, {"oauth", true}});
        QCOMPARE(connectTo(mock.config)->status().state, ServerState::NeedsSignIn);
        QCOMPARE(connectTo(mock.config, useBrowser)->status().state, ServerState::Connected);

        const auto server = connectTo(mock.config);
        textOf(*server, "expire");
        QCOMPARE(textOf(*server, "echo", {{"text", "access-token-2"}}), redactionMark);
        QCOMPARE(mock.received("authorization_code").size(), 1);
        QCOMPARE(mock.received("refresh_token").size(), 1);

        VERIFY_OK(signOut(mock.config));
        QCOMPARE(connectTo(mock.config)->status().state, ServerState::NeedsSignIn);
    }
};

SADNA_TEST(McpServerTest)
#include "McpServerTest.moc"
