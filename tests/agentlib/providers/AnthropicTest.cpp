#include "agentlib/core/Locations.h"
#include "agentlib/loop/RunSummary.h"
#include "agentlib/providers/ModelList.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QTcpServer>

using namespace sadna;
using namespace sadna::test;

class AnthropicTest : public QObject
{
    Q_OBJECT

private slots:
    void requestsSuitTheModel_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<QJsonObject>("thinking");
        QTest::addColumn<qint64>("picoUsd");
        QTest::newRow("default") << "" << QJsonObject{{"type", "adaptive"}, {"display", "summarized"}} << 300'000'000LL;
        QTest::newRow("Sonnet 4.6") << "claude-sonnet-4-6" << QJsonObject{{"type", "adaptive"}} << 450'000'000LL;
        QTest::newRow("Opus 4.6") << "claude-opus-4-6" << QJsonObject{{"type", "adaptive"}} << 750'000'000LL;
        QTest::newRow("dated Haiku") << "claude-haiku-4-5-20251001"
                                     << QJsonObject{{"type", "enabled"}, {"budget_tokens", 16000}} << 150'000'000LL;
    }

    void requestsSuitTheModel()
    {
        QFETCH(QString, model);
        QFETCH(QJsonObject, thinking);
        QFETCH(qint64, picoUsd);
        AgentFixture agent;
        agent.options.settings.model = model;
        QCOMPARE(agent.run({{.text = "Done."}}).outcome, Outcome::Completed);
        const ApiRequest request = agent.api.requests()[0];
        const QJsonObject body = request.body();
        QCOMPARE(body["model"].toString(), model.isEmpty() ? "claude-sonnet-5-6" : model);
        QCOMPARE(body["thinking"].toObject(), thinking);
        QCOMPARE(body["cache_control"]["type"], "ephemeral");
        QCOMPARE(request.headers["x-api-key"], agent.options.connection.apiKey.toLatin1());
        QCOMPARE(agent.state().spending().cost(), Money{picoUsd});
    }

    void inferenceInTheUnitedStatesAloneCostsATenthMore()
    {
        AgentFixture agent;
        agent.run({{.text = "Done.", .usage = {{"inference_geo", "us"}}}});
        QCOMPARE(agent.state().spending().cost(), Money{330'000'000});
    }

    void effortIsSentOrRefusedByName()
    {
        AgentFixture agent;
        agent.options.settings.effort = "xhigh";
        agent.run({{.text = "Done."}});
        QCOMPARE(agent.api.requests()[0].body().value("output_config")["effort"], "xhigh");
        agent.options.settings.model = "claude-opus-4-6";
        VERIFY_CONTAINS(agent.run({}).error.message, "Opus 4.6 has no effort level “xhigh”");
    }

    void aWideStepKeepsThePreviousRequestWithinReachOfTheCache()
    {
        AgentFixture agent;
        agent.project.write("a", "text");
        agent.run({{.calls = QList<ApiCall>(12, {"Read", {{"file_path", "a"}}})}, {.text = "Done."}});
        const QJsonArray firstTurn = agent.api.requests()[1].body().value("messages")[0]["content"].toArray();
        QCOMPARE(firstTurn.last()["cache_control"]["type"], "ephemeral");
    }

    void aStreamSplitAtEveryByteGivesTheSameReply()
    {
        AgentFixture agent;
        const QString text = "שלום 你好 😀!";
        agent.run({{.text = text,
                    .calls = {{"Write", {{"file_path", "a"}, {"content", text}}}},
                    .deltaChars = 1,
                    .splitBytes = 1},
                   {.text = "Done."}});
        QCOMPARE(replyText(agent.events<Reply>().first()), text);
        QCOMPARE(agent.project.read("a"), text.toUtf8());
    }

    void largeNumbersInArgumentsAreReplayedExactly()
    {
        AgentFixture agent;
        const QByteArray input = R"({"n": 123456789012345678901234567890})";
        agent.run({{.calls = {{.name = "Glob", .rawInput = input}}}, {.text = "Done."}});
        QVERIFY(agent.api.requests()[1].raw.contains(input));
    }

    void failuresAreRetriedWithOnePostEach_data()
    {
        using enum ApiReply::Fault;
        QTest::addColumn<ApiReply>("failure");
        QTest::addColumn<QString>("cost");
        const QList<ApiCall> calls = {{"Write", {{"file_path", "never"}, {"content", "x"}}}};
        QTest::newRow("overloaded") << ApiReply{.status = 529} << "$0.00";
        QTest::newRow("told to retry") << ApiReply{.status = 400, .headers = {{"x-should-retry", "true"}}} << "$0.00";
        QTest::newRow("closed at once") << ApiReply{.fault = CloseBeforeReply} << "unknown";
        QTest::newRow("dropped") << ApiReply{.calls = calls, .fault = Drop, .faultAfter = 6} << "≥ $0.0002";
        QTest::newRow("error event") << ApiReply{.calls = calls, .fault = ErrorEvent, .faultAfter = 6} << "≥ $0.0002";
        QTest::newRow("stalled") << ApiReply{.calls = calls, .fault = Stall, .faultAfter = 6} << "≥ $0.0002";
    }

    void failuresAreRetriedWithOnePostEach()
    {
        QFETCH(ApiReply, failure);
        QFETCH(QString, cost);
        AgentFixture agent;
        if (failure.fault == ApiReply::Fault::Stall)
            agent.options.retry.stallTimeoutMs = 3000;
        const ApiReply warmUp{.calls = {{"Read", {{"file_path", "a"}}}}};
        QCOMPARE(agent.run({failure, warmUp, failure, {.text = "Done."}}).outcome, Outcome::Completed);
        QCOMPARE(agent.events<RequestFailed>().size(), 2);
        QCOMPARE(agent.api.requests().size(), 4);
        QCOMPARE(agent.api.requests()[1].raw, agent.api.requests()[0].raw);
        Spending spent;
        spent += agent.events<RequestFailed>().first().charge;
        QCOMPARE(spent.toString(), cost);
        QVERIFY(!agent.project.exists("never"));
    }

    void theServersDelayIsHonoured()
    {
        AgentFixture agent;
        agent.run({{.status = 429, .headers = {{"retry-after-ms", "7"}, {"retry-after", "99"}}}, {.text = "Done."}});
        QCOMPARE(agent.events<RequestFailed>().value(0).retryInMs, 7);
        QCOMPARE(serverDelayMs({}, "1.5"), 1500);
        QCOMPARE(serverDelayMs("0", "2"), 2000);
        QVERIFY(!serverDelayMs({}, "0"));
        QVERIFY(!serverDelayMs({}, "Wed, 21 Oct 2015 07:28:00 GMT"));
        QVERIFY(serverDelayMs({}, "Fri, 01 Jan 2100 00:00:00 GMT") > 1'000'000);
        QVERIFY(!serverDelayMs("nan", "soon"));
        for (int attempt = 1; attempt < 70; ++attempt) {
            const qint64 full = attempt < 5 ? 250 << attempt : 8000;
            const qint64 delay = RetryPolicy().backoffMs(attempt);
            QVERIFY(delay <= full && delay >= full * 3 / 4);
        }
    }

    void retriesEndAtTheLimitOrWhenTheServerSaysSo()
    {
        AgentFixture agent;
        agent.options.retry.maxAttempts = 3;
        QCOMPARE(agent.run(QList<ApiReply>(3, {.status = 500})).error.kind, ErrorKind::Overloaded);
        QCOMPARE(agent.run({{.status = 500, .headers = {{"x-should-retry", "false"}}}}).outcome, Outcome::Failed);
        QCOMPARE(agent.run({{.status = 429, .headers = {{"retry-after", "86400"}}}}).outcome, Outcome::Failed);
        QCOMPARE(agent.api.requests().size(), 5);
    }

    void errorsSayWhatToDoAndKeepThePrompt()
    {
        AgentFixture agent;
        const RunOptions good = agent.options;
        agent.api.requireKey("another-key");
        const Error wrongKey = agent.run({}, "My words.").error;
        QCOMPARE(wrongKey.kind, ErrorKind::Authentication);
        QVERIFY(!wrongKey.message.contains(good.connection.apiKey));
        agent.api.requireKey({});

        agent.options.settings.model = "no-such-model";
        VERIFY_CONTAINS(agent.run({}, "").error.message, "does not know the model “no-such-model”");

        QTcpServer closed;
        QVERIFY(closed.listen(QHostAddress::LocalHost));
        agent.options.connection.baseUrl = QString("http://127.0.0.1:%1").arg(closed.serverPort());
        closed.close();
        VERIFY_CONTAINS(agent.run({}, "").error.message, "Cannot reach 127.0.0.1");
        QCOMPARE(agent.state().spending().cost(), Money());

        agent.options = good;
        agent.options.settings.model = "claude-sonnet-5-6";
        QCOMPARE(agent.run({{.text = "Done."}}, "").outcome, Outcome::Completed);
        QCOMPARE(agent.api.requests().last().raw.count("My words."), 1);
    }

    void anErrorNamesItsRequest()
    {
        AgentFixture agent;
        VERIFY_CONTAINS(agent.run({{.status = 400, .headers = {{"request-id", "req_7"}}}}).error.message, "[req_7]");
    }

    void theKeyDoesNotFollowARedirect()
    {
        AgentFixture agent;
        const ApiServer elsewhere;
        const RunEnded end =
            agent.run({{.status = 307, .headers = {{"location", elsewhere.url().toUtf8() + "/v1/messages"}}}});
        VERIFY_CONTAINS(end.error.message, "redirects");
        QVERIFY(elsewhere.requests().isEmpty());
    }

    void theConnectionTestTellsAGoodKeyFromABadOne()
    {
        ApiServer api;
        api.requireKey("good");
        VERIFY_OK(testConnection({.baseUrl = api.url() + "/v1/", .apiKey = " good\n"}));
        QCOMPARE(testConnection({.baseUrl = api.url(), .apiKey = "bad"}).error().kind, ErrorKind::Authentication);
        QCOMPARE(testConnection({.baseUrl = api.url(), .apiKey = "a\r\nx-evil: 1"}).error().kind,
                 ErrorKind::Authentication);
        QCOMPARE(testConnection({.baseUrl = "localhost:8080"}).error().kind, ErrorKind::Usage);
    }

    void theUserCanOverridePrices()
    {
        const QString path = configFolder() + "/models.json";
        const auto cleanUp = qScopeGuard([&] { QFile::remove(path); });
        VERIFY_OK(savePrivateFile(
            path,
            "\xEF\xBB\xBF{\"models\": [\r\n{\"id\": \"mine\", \"prices\": {\"input\": 0.0375, \"output\": 1}}]}\r\n"));
        const Result<ModelCatalogue> catalogue = ModelCatalogue::load();
        VERIFY_OK(catalogue);
        QCOMPARE(catalogue->find("mine").charge({.input = 2, .output = 1}).cost, Money{1'075'000});
        QCOMPARE(catalogue->find("claude-haiku-5-5").charge({.input = 100'000}).cost, Money::fromUsd(0.01));
        QCOMPARE(catalogue->find("claude-haiku-5-5").charge({.input = 200'000}).cost, Money::fromUsd(0.1));
        VERIFY_OK(savePrivateFile(path, R"({"models": [{"id": "mine", "prices": {"input": "3", "output": 1}}]})"));
        VERIFY_CONTAINS(ModelCatalogue::load().error().message, "model mine: the price “input”");
    }
};

SADNA_TEST(AnthropicTest)
#include "AnthropicTest.moc"
