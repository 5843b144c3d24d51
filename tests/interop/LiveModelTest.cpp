#include "agentlib/loop/RunSummary.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

// Asks a real model, which may cost a few cents. It runs only when asked to; docs/providers.md says how.
class LiveModelTest : public QObject
{
    Q_OBJECT

private slots:
    void aModelReadsEditsAndRemembers()
    {
        if (qEnvironmentVariableIsEmpty("SADNA_LIVE_PROVIDER"))
            QSKIP("Set SADNA_LIVE_PROVIDER to try a real model.");
        AgentFixture agent;
        agent.options.connection = {.baseUrl = qEnvironmentVariable("SADNA_LIVE_BASE_URL"),
                                    .apiKey = qEnvironmentVariable("SADNA_LIVE_KEY")};
        agent.options.retry = {};
        agent.options.settings.provider = qEnvironmentVariable("SADNA_LIVE_PROVIDER");
        agent.options.settings.model = qEnvironmentVariable("SADNA_LIVE_MODEL");
        agent.options.settings.tools = QStringList{"Read", "Edit"};
        agent.options.settings.maxTurns = 6;
        agent.options.settings.maxTokens = 4000;
        agent.project.write("fruit.txt", "quince\n");

        QCOMPARE(agent.run({}, "Read fruit.txt, then replace the fruit in it with: medlar").error.message, "");
        QCOMPARE(agent.project.read("fruit.txt").trimmed(), "medlar");
        agent.reopen();
        QCOMPARE(agent.run({}, "Which fruit was there at first? Answer in lower case.").error.message, "");
        VERIFY_CONTAINS(replyText(agent.events<Reply>().last()), "quince");
        // The server took back all that it had sent, its thinking included.
        QCOMPARE(agent.events<ItemsDropped>().size(), 0);
        const Spending &spending = agent.state().spending();
        QVERIFY(spending.usage.output > 0);
        qInfo("%d requests, %lld tokens from the cache, cost %s", spending.requests, spending.usage.cacheRead,
              qPrintable(spending.toString()));
    }
};

SADNA_TEST(LiveModelTest)
#include "LiveModelTest.moc"
