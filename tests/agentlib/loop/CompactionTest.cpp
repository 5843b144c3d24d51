#include "agentlib/Agent.h"
#include "agentlib/loop/ContextSize.h"
#include "agentlib/loop/Estimate.h"
#include "agentlib/loop/HistoryText.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/ConfigFile.h"
#include "tests/support/MeteredModel.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class CompactionTest : public QObject
{
    Q_OBJECT

    static inline const ApiReply overflow{.text = "prompt is too long: 1200000 tokens > 1000000 maximum",
                                          .status = 400};
    static inline const ApiReply readNotes{.thinking = "Hm.", .calls = {{"Read", {{"file_path", "notes"}}}}};

private slots:
    void aNearlyFullContextIsSummarisedFromTheCache()
    {
        AgentFixture agent;
        agent.project.write("notes", "the long notes\n");
        ApiReply large = readNotes;
        large.usage = {{"input_tokens", 850'000}};
        QCOMPARE(agent.run({large, {.text = "THE SUMMARY"}, {.text = "Done."}}).outcome, Outcome::Completed);
        const QList<ApiRequest> requests = agent.api.requests();
        QCOMPARE(agent.api.rejections(), QStringList());
        QVERIFY(requests[1].extends(requests[0]));
        QVERIFY(requests[2].raw.contains("THE SUMMARY"));
        QVERIFY(requests[2].raw.contains("Today is"));
        QVERIFY(!requests[2].raw.contains("the long notes"));
        QVERIFY(agent.events<Compacted>().value(0).tokensBefore > 850'000);
        QVERIFY(agent.state().contextTokens() < 1000);

        agent.reopen();
        QVERIFY(agent.events<ToolFinished>().value(0).text.contains("the long notes"));
        QCOMPARE(agent.state().spending().requests, 3);
        QCOMPARE(agent.run({{.text = "Again."}}).outcome, Outcome::Completed);
        QVERIFY(agent.api.requests()[3].extends(requests[2]));
    }

    void theUserCanAskForASummaryWithAFocus()
    {
        AgentFixture agent;
        agent.run({{.text = "An answer."}});
        agent.api.append({{.text = "SHORT"}});
        agent.session().compact("the parser", agent.options);
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        QVERIFY(agent.api.requests().last().raw.contains("the parser"));
        QCOMPARE(agent.events<Compacted>().value(0).summary, "SHORT");
        agent.run({{.text = "Next."}}, "And now?");
        QVERIFY(!agent.api.requests().last().raw.contains("An answer."));
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void callsInASummaryAreNotRun()
    {
        AgentFixture agent;
        agent.run({{.text = "An answer."}});
        agent.api.append({{.calls = {{"Write", {{"file_path", "made"}, {"content", ""}}}}}, {.text = "SHORT"}});
        agent.session().compact({}, agent.options);
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        QVERIFY(!agent.project.exists("made"));
        QCOMPARE(agent.state().openSteps().size(), 0);
        QCOMPARE(agent.events<Compacted>().value(0).summary, "SHORT");
    }

    void oneResultThatOverflowsTheWindowIsCutForTheSummary()
    {
        AgentFixture agent;
        agent.project.write("notes", QByteArray("a line of the notes\n").repeated(1900));
        const auto model = std::make_shared<MeteredModel>([](const ModelRequest &request) -> ScriptedReply {
            if (asksForSummary(request))
                return {requestText(request).contains("Do the task.") ? "KEPT THE TASK" : "lost it"};
            if (request.history.turns().first().texts.first().contains("KEPT THE TASK"))
                return {"Done."};
            return {.calls = {{"Read", {{"file_path", "notes"}}}}};
        });
        model->window = 4000;
        agent.options.provider = model;
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        QCOMPARE(agent.events<Compacted>().size(), 1);
        QCOMPARE(agent.state().spending().cost(), model->bill());
    }

    void aFailedSummaryLeavesTheHistoryAsItWas()
    {
        AgentFixture agent;
        agent.project.write("notes", "the long notes\n");
        const RunEnded end = agent.run({readNotes, overflow, overflow, overflow, overflow});
        QCOMPARE(end.error.kind, ErrorKind::ContextOverflow);
        QCOMPARE(agent.api.repliesLeft(), 0);
        QCOMPARE(agent.events<Compacted>().size(), 0);
        QCOMPARE(agent.run({{.text = "Done."}}, {}).outcome, Outcome::Completed);
        QVERIFY(agent.api.requests().last().extends(agent.api.requests()[1]));
    }

    void overflowAfterEverySummaryEnds()
    {
        AgentFixture agent;
        agent.project.write("notes", "x");
        QCOMPARE(agent.run({readNotes, overflow, {.text = "S1"}, overflow}).error.kind, ErrorKind::ContextOverflow);
        agent.reopen();
        const RunEnded end = agent.run({overflow, {.text = "S2"}, overflow}, "Try again.");
        QVERIFY2(end.error.message.contains("a summary would not make it fit"), qPrintable(end.error.message));
        QCOMPARE(agent.api.requests().size(), 7);
        QCOMPARE(agent.state().spending().usage.output, 30);
        QVERIFY(agent.api.requests().last().raw.contains("Try again."));
    }

    void aPromptThatIsTooLargeDoesNotPoisonTheConversation()
    {
        AgentFixture agent;
        const auto model = std::make_shared<MeteredModel>([](const ModelRequest &) { return ScriptedReply{"Fine."}; });
        model->window = 10'000;
        agent.options.provider = model;
        QCOMPARE(agent.run({}, QString("word ").repeated(20'000)).error.kind, ErrorKind::ContextOverflow);
        QCOMPARE(agent.run({}, "Something shorter.").outcome, Outcome::Completed);
    }

    void aReplyCutOffByTheContextIsFollowedByASummary()
    {
        AgentFixture agent;
        const RunEnded end = agent.run(
            {{.text = "Half", .stopReason = "model_context_window_exceeded"}, {.text = "S"}, {.text = "Whole."}});
        QCOMPARE(end.outcome, Outcome::Completed);
        QCOMPARE(agent.events<Compacted>().size(), 1);
    }

    void aLongRunStaysInsideASmallWindow()
    {
        const ConfigFile models = smallModel(30'000);
        AgentFixture agent;
        agent.project.write("notes", QByteArray("a line of the notes\n").repeated(500));
        int turns = 0;
        const auto model = std::make_shared<MeteredModel>([&](const ModelRequest &request) {
            return asksForSummary(request) || ++turns > 30
                       ? ScriptedReply{"Text."}
                       : ScriptedReply{.calls = {{"Read", {{"file_path", "notes"}}}}};
        });
        model->window = 30'000;
        agent.options.provider = model;
        agent.options.settings.model = "small";
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        QVERIFY(agent.events<Compacted>().size() >= 3);
        QCOMPARE(agent.events<RequestFailed>().size(), 0);
    }

    void aRunThatKeepsNoTranscriptForgetsAllButItsTotals()
    {
        AgentFixture stored;
        stored.project.write("notes", "the long notes\n");
        const ApiReply full{.calls = {{"Read", {{"file_path", "notes"}}, "call_0"}},
                            .usage = {{"input_tokens", 850'000}}};
        for (int round = 0; round < 10; ++round)
            stored.api.append({full, {.text = "A summary."}});
        stored.api.append({{.calls = {{"Write", {{"file_path", "notes"}, {"content", "new"}}}}}, {.text = "Done."}});
        qsizetype mostSteps = 0;
        QSet<QString> callIds;
        const Listener listener{
            .onToolCall = [&](const ToolCallRecord &call) { callIds.insert(call.id); },
            .onEvent = [&](const QString &, const Event &,
                           const ConversationState &state) { mostSteps = qMax(mostSteps, state.steps().size()); },
            .keepsTranscript = false};
        const Agent agent(
            {.apiKey = "a-key-0123456789", .workingDirectory = stored.project.root(), .baseUrl = stored.api.url()});
        const AgentResult result = agent.stream("Read on.", listener);
        QVERIFY2(result, qPrintable(result ? QString() : result.error().message));
        QCOMPARE(mostSteps, 3);
        QCOMPARE(callIds.size(), 11);
        QCOMPARE(result->turns, 12);
        QCOMPARE(result->usage.input, 10 * 850'000 + 12 * 100);
        QCOMPARE(stored.project.read("notes"), "new");

        stored.api.append({{.text = "Again."}});
        QCOMPARE(resultSoFar(agent.resume(result->conversationId, "More.", listener)).text, "Again.");
        QVERIFY(stored.api.requests().last().extends(stored.api.requests()[21]));
        QCOMPARE(stored.api.rejections(), QStringList());
    }

    void theInspectorListsTheLargestFirst()
    {
        AgentFixture agent;
        agent.project.write("notes", QByteArray("a line of the notes\n").repeated(1000));
        agent.run({readNotes, {.text = "Done."}});
        const QList<ContextItem> items = contextItems(agent.state());
        QCOMPARE(items.first().label, "Read notes");
        QCOMPARE(items.first().kind, ContextItem::Kind::Result);
        QCOMPARE(std::ranges::count(items, ContextItem::Kind::Tool, &ContextItem::kind),
                 agent.state().start().tools.size());
        for (const qsizetype longest : {50, 900, 5000})
            QVERIFY(historyText(History(agent.state()), longest).size() <= longest);
    }

    void theEstimatePointsOutAnExpiredCache()
    {
        AgentFixture agent;
        agent.run({{.text = "Done.", .usage = {{"input_tokens", 200'000}}}});
        const ModelInfo model = ModelCatalogue::builtIn().find("claude-sonnet-5-6");
        const qint64 then = agent.state().events().last().timeMs;
        const Estimate warm = estimateRequest(agent.state(), model, {"More."}, then);
        const Estimate cold = estimateRequest(agent.state(), model, {"More."}, then + 6 * 60'000);
        QVERIFY(!warm.missesCache && cold.missesCache);
        QCOMPARE(warm.cost->toString(), "$0.020");
        QCOMPARE(cold.cost->toString(), "$0.50");
        QCOMPARE(estimateRequest(agent.state(), {.id = "unpriced"}, {}, then).cost, std::nullopt);
    }
};

SADNA_TEST(CompactionTest)
#include "CompactionTest.moc"
