#include "agentlib/loop/DayBudget.h"
#include "agentlib/policy/SettingsFile.h"
#include "agentlib/store/Ledger.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/ConfigFile.h"
#include "tests/support/MeteredModel.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class BudgetTest : public QObject
{
    Q_OBJECT

    static std::shared_ptr<MeteredModel> endlessModel()
    {
        auto model = std::make_shared<MeteredModel>(
            [](const ModelRequest &) { return ScriptedReply{.calls = {{"Glob", {{"pattern", "*"}}}}}; });
        model->outputTokens = 5000;
        return model;
    }

private slots:
    void maxTokensIsLoweredToWhatIsLeft()
    {
        AgentFixture agent;
        agent.options.settings.runBudget = Money::fromUsd(0.10);
        const RunEnded end = agent.run({{.text = "Half of", .stopReason = "max_tokens"}});
        const qint64 maxTokens = agent.api.requests().first().body()["max_tokens"].toInteger();
        QVERIFY2(maxTokens > 4000 && maxTokens < 10'000, qPrintable(QString::number(maxTokens)));
        QCOMPARE(end.outcome, Outcome::OverBudget);
        QVERIFY(end.error.message.contains("$0.10"));
        QCOMPARE(agent.run({{.text = "the answer."}}, {}).outcome, Outcome::Completed);
    }

    void theRunsCapIsUsedAndNotPassed()
    {
        AgentFixture agent;
        const auto model = endlessModel();
        agent.options.provider = model;
        agent.options.settings.runBudget = Money::fromUsd(0.50);
        QCOMPARE(agent.run({}).outcome, Outcome::OverBudget);
        QVERIFY(model->bill() <= Money::fromUsd(0.50) && model->bill() > Money::fromUsd(0.45));
        QCOMPARE(agent.state().spending().cost(), model->bill());
    }

    void theConversationsCapHoldsAcrossRunsUntilItIsRaised()
    {
        AgentFixture agent;
        const auto model = endlessModel();
        agent.options.provider = model;
        for (const double usd : {0.30, 0.30, 0.60}) {
            VERIFY_OK(updateSettings(agent.project.root(), [&](ProjectSettings &settings) {
                settings.conversationBudget = Money::fromUsd(usd);
            }));
            QCOMPARE(agent.run({}).outcome, Outcome::OverBudget);
            QVERIFY(model->bill() <= Money::fromUsd(usd) && model->bill() > Money::fromUsd(usd - 0.05));
        }
    }

    void parallelRunsShareTheDaysCap()
    {
        const Money before = Store::open().value()->spendingSince(startOfLastDays(1))->known;
        const ConfigFile removed("budget.json", {});
        VERIFY_OK(saveDayBudget(Money{before.picoUsd + Money::fromUsd(1).picoUsd}));
        const auto model = endlessModel();
        std::array<AgentFixture, 6> agents;
        for (AgentFixture &agent : agents) {
            agent.options.provider = model;
            agent.start();
        }
        for (AgentFixture &agent : agents)
            QVERIFY(agent.waitForEnd().error.message.contains("daily budget"));
        QVERIFY2(model->bill() <= Money::fromUsd(1) && model->bill() > Money::fromUsd(0.9),
                 qPrintable(model->bill().toString()));
        QCOMPARE(DayHold::total(), Money());
    }

    void subagentsShareTheRunsCap()
    {
        AgentFixture agent;
        const auto model = std::make_shared<MeteredModel>([](const ModelRequest &request) {
            const ScriptedCall delegate{"Agent", {{"description", "Look"}, {"prompt", "Look around."}}};
            const bool isSubagent = request.history.system().contains("You are a subagent");
            return ScriptedReply{.calls = isSubagent ? QList<ScriptedCall>{{"Glob", {{"pattern", "*"}}}}
                                                     : QList<ScriptedCall>(4, delegate)};
        });
        model->outputTokens = 5000;
        agent.options.provider = model;
        agent.options.settings.runBudget = Money::fromUsd(1);
        QCOMPARE(agent.run({}).outcome, Outcome::OverBudget);
        QVERIFY(model->bill() <= Money::fromUsd(1) && model->bill() > Money::fromUsd(0.9));
        QCOMPARE(agent.state().spending().cost(), model->bill());
    }

    void streamsThatBreakOffCountAgainstTheCap()
    {
        AgentFixture agent;
        agent.options.settings.runBudget = Money::fromUsd(0.25);
        const ApiReply dropped{.text = QString("word ").repeated(8000), .fault = ApiReply::Fault::Drop};
        QCOMPARE(agent.run(QList<ApiReply>(4, dropped) << ApiReply{.text = "Done."}).outcome, Outcome::OverBudget);
        QCOMPARE(agent.api.requests().size(), 1);
    }

    void aBrokenStreamStillCountsInLaterRuns()
    {
        const ApiReply dropped{.text = QString("word ").repeated(8000), .fault = ApiReply::Fault::Drop};
        AgentFixture agent;
        VERIFY_OK(updateSettings(agent.project.root(), [](ProjectSettings &settings) {
            settings.conversationBudget = Money::fromUsd(0.25);
        }));
        QCOMPARE(agent.run({dropped, {.text = "Done."}}).outcome, Outcome::OverBudget);
        agent.reopen();
        VERIFY_CONTAINS(agent.run({}).error.message, "This conversation has spent");
        QCOMPARE(agent.api.requests().size(), 1);
        QVERIFY(agent.state().spending().known < Money::fromUsd(0.01));

        const Money known = Store::open().value()->spendingSince(startOfLastDays(1))->known;
        const ConfigFile removed("budget.json", {});
        VERIFY_OK(saveDayBudget(Money{known.picoUsd + Money::fromUsd(0.25).picoUsd}));

        VERIFY_CONTAINS(AgentFixture().run({{.text = "Done."}}).error.message, "daily budget");
    }

    void aBudgetOnAnUnpricedModelIsRefused()
    {
        AgentFixture agent;
        agent.options.settings.model = "house-model";
        agent.options.settings.runBudget = Money::fromUsd(1);
        QVERIFY(agent.run({{.text = "No."}}).error.message.contains("price is unknown"));
        QCOMPARE(agent.api.requests().size(), 0);
    }

    void aDamagedDayBudgetNeverMeansNoCap()
    {
        for (const char *content : {"{", "{\"dayUSD\": 5}", "{\"dayUsd\": \"5\"}", "{\"dayUsd\": -1}"}) {
            const ConfigFile file("budget.json", content);
            AgentFixture agent;
            QVERIFY(agent.run({{.text = "No."}}).error.message.contains("budget.json"));
        }
        const ConfigFile file("budget.json", "\xef\xbb\xbf{\r\n \"dayUsd\": 2.5\r\n}\r\n");
        QCOMPARE(loadDayBudget().value(), Money::fromUsd(2.5));
    }
};

SADNA_TEST(BudgetTest)
#include "BudgetTest.moc"
