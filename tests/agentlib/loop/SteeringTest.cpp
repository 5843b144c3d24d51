#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class SteeringTest : public QObject
{
    Q_OBJECT

    // Leaves the run waiting for an approval.
    static void startAndWait(AgentFixture &agent, const QList<ApiReply> &rest)
    {
        agent.options.settings.mode = PermissionMode::Ask;
        agent.api.append(QList<ApiReply>{{.calls = {{"Write", {{"file_path", "new"}, {"content", ""}}}}}} + rest);
        agent.start();
        eventually([&] { return agent.state().waitingStep(); });
    }

    static void approve(AgentFixture &agent)
    {
        agent.session().answer(agent.state().waitingStep()->lastSeq, {Choice::Once});
    }

private slots:
    void aSteeringMessageComesWithTheNextStepAndAQueuedOneAfterTheRun()
    {
        AgentFixture agent;
        startAndWait(agent, {{.text = "First done."}, {.text = "Second done."}});
        agent.session().enqueue({.prompt = {"LATER"}, .steers = false});
        agent.session().enqueue({{"typo"}});
        agent.session().enqueue({{"REGRETTED"}});
        QueuedMessage mended = agent.session().queue()[1];
        mended.prompt.text = "NOW";
        QVERIFY(agent.session().replaceQueued(mended));
        QVERIFY(agent.session().takeQueued(agent.session().queue()[2].id));
        approve(agent);
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        const QList<ApiRequest> requests = agent.api.requests();
        QVERIFY(requests[1].raw.contains("NOW") && !requests[1].raw.contains("LATER"));
        QVERIFY(requests[2].raw.contains("LATER") && !requests[2].raw.contains("REGRETTED"));
        QVERIFY(requests[2].extends(requests[1]));
        QCOMPARE(agent.events<RunEnded>().size(), 2);
        QVERIFY(!agent.session().replaceQueued(mended));
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void aMessageDuringTheLastReplyIsStillAnswered()
    {
        AgentFixture agent;
        agent.api.append({{.text = "One two three four.", .deltaChars = 1, .paceMs = 10}, {.text = "And that too."}});
        agent.start();
        QVERIFY(eventually([&] { return !agent.events<RequestStarted>().isEmpty(); }));
        agent.session().enqueue({{"ALSO"}});
        agent.waitForEnd();
        QVERIFY(agent.api.requests().last().raw.contains("ALSO"));
        QCOMPARE(agent.api.repliesLeft(), 0);
    }

    void aMistypedCommandDoesNotEndTheRun()
    {
        AgentFixture agent;
        startAndWait(agent, {{.text = "Done."}});
        agent.session().enqueue({{"/mcp__none__typo"}});
        approve(agent);
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        QCOMPARE(agent.session().queue().size(), 0);
    }

    void theQueueOutlastsAStop()
    {
        AgentFixture agent;
        startAndWait(agent, {});
        agent.session().enqueue({{"KEPT"}});
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(agent.session().queue().size(), 1);
    }

    void aCompactionAskedForDuringARunComesAtTheNextStep()
    {
        AgentFixture agent;
        startAndWait(agent, {{.text = "SUMMARY"}, {.text = "Done."}});
        agent.session().compact({}, agent.options);
        approve(agent);
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        QCOMPARE(agent.events<Compacted>().value(0).summary, "SUMMARY");
        QCOMPARE(agent.events<RunEnded>().size(), 1);
    }
};

SADNA_TEST(SteeringTest)
#include "SteeringTest.moc"
