#include "agentlib/core/Json.h"
#include "agentlib/core/Locations.h"
#include "agentlib/loop/RunSummary.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

ApiCall writeCall(const QString &file)
{
    return {"Write", {{"file_path", file}, {"content", "x"}}};
}

} // namespace

class AgentLoopTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunThatStartsFromTheLastOnesMemorySendsWhatARestartWould()
    {
        AgentFixture agent;
        agent.project.write("a", "text");
        const auto runAndCompare = [&] {
            agent.run({{.thinking = "Hmm.", .calls = {{"Read", {{"file_path", "a"}}}}}, {.text = "Done."}});
            agent.run({{.text = "From memory."}});
            const ApiRequest fromMemory = agent.api.requests().last();
            agent.reopen();
            agent.run({{.text = "From the store."}});
            QVERIFY(agent.api.requests().last().extends(fromMemory));
        };
        runAndCompare();
        agent.api.append({{.text = "A summary."}});
        agent.session().compact({}, agent.options);
        agent.waitForEnd();
        runAndCompare();

        const qint64 end = agent.state().lastSeq();
        agent.run({{.text = "A wrong turn."}});
        must(must(ConversationWriter::open(*must(Store::open()), agent.session().id()))->append({Rewound{end}}));
        runAndCompare();
        QVERIFY(!agent.api.requests().at(agent.api.requests().size() - 4).raw.contains("wrong turn"));
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void requestsAreAppendOnlyAcrossARestart()
    {
        AgentFixture agent;
        agent.project.write("AGENTS.md", "Use tabs.");
        agent.project.write("a", "text");
        const QJsonArray opaque = {QJsonObject{{"type", "redacted_thinking"}, {"data", "abc"}},
                                   QJsonObject{{"type", "future_block"}, {"extra", QJsonArray{1, 2}}}};
        agent.run(
            {{.text = "Looking.", .thinking = "Hmm.", .calls = {{"Read", {{"file_path", "a"}}}}, .rawBlocks = opaque},
             {.text = "Done.", .thinking = "So."}});
        agent.project.write("AGENTS.md", "Use spaces.");
        agent.options.settings.mode = PermissionMode::Plan;
        agent.reopen();
        QCOMPARE(agent.run({{.text = "Again."}}, "More.").outcome, Outcome::Completed);

        const QList<ApiRequest> requests = agent.api.requests();
        QCOMPARE(agent.api.rejections(), QStringList());
        QVERIFY(requests[1].extends(requests[0]) && requests[2].extends(requests[1]));
        VERIFY_CONTAINS(requests[2].body().value("system")[0]["text"].toString(), "Use tabs.");
        const QJsonValue messages = requests[2].body().value("messages");
        QCOMPARE(messages[1]["content"][1], opaque[1]);
        const QString lastTurn = compactJson(messages[4].toObject());
        VERIFY_CONTAINS(lastTurn, "Use spaces.");
        VERIFY_CONTAINS(lastTurn, "The mode is plan");
    }

    void claudeMdServesWhenThereIsNoAgentsMdInsideTheProject()
    {
        AgentFixture agent;
        agent.project.write(agent.project.outside("private"), "marker");
        agent.project.shell("ln -s ../project-outside/private AGENTS.md");
        agent.project.write("CLAUDE.md", "\xEF\xBB\xBFRun make.\r\nThen rest.\r\n");
        agent.run({{.text = "Done."}});
        const QString system = agent.api.requests()[0].body().value("system")[0]["text"].toString();
        VERIFY_CONTAINS(system, "(CLAUDE.md)\n\nRun make.\nThen rest.");
        QVERIFY(!system.contains("marker"));
    }

    void thePromptAndToolsStayUnderFifteenKilobytes()
    {
        AgentFixture agent;
        agent.run({{.text = "Done."}});
        QVERIFY(agent.api.requests()[0].raw.size() < 15'000);
    }

    void eachRequestIsChargedOnceAndExactly()
    {
        AgentFixture agent;
        const QJsonObject usage{
            {"input_tokens", 1000},
            {"output_tokens", 500},
            {"output_tokens_details", QJsonObject{{"thinking_tokens", 200}}},
            {"cache_read_input_tokens", 10000},
            {"cache_creation_input_tokens", 3000},
            {"cache_creation", QJsonObject{{"ephemeral_5m_input_tokens", 2000}, {"ephemeral_1h_input_tokens", 1000}}}};
        agent.run({{.text = "A", .thinking = "B", .calls = {writeCall("a"), writeCall("b")}, .usage = usage},
                   {.text = "Done."}});
        agent.reopen();
        const Spending spending = agent.state().spending();
        QCOMPARE(spending.requests, 2);
        QCOMPARE(spending.usage, (Usage{1100, 510, 200, 10000, 2000, 1000}));
        // 1100 × $2 + 510 × $10 + 10000 × $0.10 + 2000 × $2.50 + 1000 × $4, per million
        QCOMPARE(spending.cost(), Money{17'300'000'000});
    }

    void anUnknownPriceIsNotZero()
    {
        AgentFixture agent;
        agent.options.settings.model = "claude-future-9";
        agent.run({{.text = "Done."}});
        QVERIFY(!agent.state().spending().cost());
        QCOMPARE(agent.state().spending().toString(), "unknown");
    }

    void unknownToolsAndBadArgumentsGoBackToTheModel()
    {
        AgentFixture agent;
        const RunEnded end = agent.run({{.calls = {{"Teleport"},
                                                   {"Read", {{"path", "a"}}},
                                                   {"Read", {{"file_path", "a"}, {"limit", "ten"}}},
                                                   {.name = "Read", .rawInput = "{\"file_path\": "}}},
                                        {.text = "Sorry."}});
        QCOMPARE(end.outcome, Outcome::Completed);
        const ApiRequest request = agent.api.requests().last();
        VERIFY_CONTAINS(request.resultText(0), "no tool named “Teleport”");
        VERIFY_CONTAINS(request.resultText(1), "file_path is required");
        VERIFY_CONTAINS(request.resultText(2), "limit must be a whole number");
        VERIFY_CONTAINS(request.resultText(3), "not a valid JSON object");
        for (const QJsonObject &result : request.results())
            QVERIFY(result["is_error"].toBool());
    }

    void readsRunSideBySideAndOtherCallsInOrder()
    {
        AgentFixture agent;
        agent.project.write("a", "old");
        const ApiCall read{"Read", {{"file_path", "a"}}};
        agent.run(
            {{.calls = {read, read, {"Write", {{"file_path", "a"}, {"content", "new"}}}, read}}, {.text = "Done."}});
        const QList<Step> &steps = agent.state().steps();
        const auto secondStart = std::ranges::find_if(agent.state().events(), [&](const Event &event) {
            return event.as<ToolStarted>() && event.as<ToolStarted>()->callId == steps[2].callId;
        });
        QVERIFY(secondStart->seq < steps[1].lastSeq);
        QCOMPARE(agent.api.requests().last().resultText(1), "1\told\n");
        QCOMPARE(agent.api.requests().last().resultText(3), "1\tnew\n");
    }

    void everyOddReplyLeavesAConversationThatResumes_data()
    {
        QTest::addColumn<QList<ApiReply>>("script");
        QTest::addColumn<Outcome>("outcome");
        const auto row = [](const char *name, Outcome outcome, const QList<ApiReply> &script) {
            QTest::newRow(name) << script << outcome;
        };
        const ApiReply done{.text = "Done."};
        const ApiCall never = writeCall("never");
        const ApiCall glob{"Glob", {{"pattern", "*"}}, "same"};
        const auto blocks = [](const QJsonObject &block) { return ApiReply{.text = "Hi.", .rawBlocks = {block}}; };
        row("empty", Outcome::Completed, {{}});
        row("blank", Outcome::Completed, {{.text = " \n"}});
        row("thinking alone", Outcome::Completed, {{.thinking = "Hmm."}});
        row("unsigned thinking", Outcome::Completed, {blocks({{"type", "thinking"}, {"thinking", "x"}})});
        row("forged signature", Outcome::Completed,
            {blocks({{"type", "thinking"}, {"thinking", "x"}, {"signature", "y"}})});
        row("block that the API does not take back", Outcome::Completed, {blocks({{"type", "nonsense"}})});
        row("half a surrogate pair", Outcome::Completed,
            {{.text = QString("a") + QChar(0xD83D), .calls = {{.name = "Glob", .rawInput = R"({"pattern":"\uD83D"})"}}},
             done});
        row("tool_use without calls", Outcome::Completed, {{.text = "Hm.", .stopReason = "tool_use"}});
        row("unknown stop reason", Outcome::Completed, {{.text = "Hm.", .stopReason = "novel"}});
        row("stop sequence", Outcome::Completed, {{.text = "Hm.", .stopReason = "stop_sequence"}});
        row("repeated ids", Outcome::Completed, {{.calls = {glob, glob}}, {.calls = {glob}}, done});
        row("no name", Outcome::Completed, {{.calls = {{"", {}, "bad id!"}}}, done});
        row("paused", Outcome::Completed, {{.text = "Wait.", .stopReason = "pause_turn"}, done});
        row("cut-off text", Outcome::Truncated, {{.text = "Half", .stopReason = "max_tokens"}});
        row("cut-off call", Outcome::Completed, {{.calls = {never}, .stopReason = "max_tokens"}, done});
        row("always cut off", Outcome::Truncated, QList<ApiReply>(3, {.calls = {never}, .stopReason = "max_tokens"}));
        row("context full", Outcome::Failed, {{.calls = {never}, .stopReason = "model_context_window_exceeded"}});
        row("schema failed", Outcome::Completed,
            {{.text = "x", .calls = {never}, .stopReason = "schema_enforcement_failed"}, done});
        row("refusal", Outcome::Refused, {{.calls = {never}, .stopReason = "refusal"}});
    }

    void everyOddReplyLeavesAConversationThatResumes()
    {
        QFETCH(QList<ApiReply>, script);
        QFETCH(Outcome, outcome);
        AgentFixture agent;
        QCOMPARE(agent.run(script).outcome, outcome);
        QCOMPARE(agent.api.repliesLeft(), 0);
        QVERIFY(!agent.project.exists("never"));
        agent.reopen();
        const RunEnded resumed = agent.run({{.text = "Resumed."}}, "");
        QVERIFY2(resumed.outcome == Outcome::Completed, qPrintable(resumed.error.message));
        QCOMPARE(agent.api.rejections().size(), agent.events<ItemsDropped>().size());
    }

    void aRefusalShowsItsReason()
    {
        AgentFixture agent;
        const RunEnded end =
            agent.run({{.stopReason = "refusal", .stopDetails = {{"category", "cyber"}, {"explanation", "No."}}}});
        VERIFY_CONTAINS(end.error.message, "cyber: No.");
    }

    void maxTurnsEndsTheRunResumably()
    {
        AgentFixture agent;
        agent.options.settings.maxTurns = 2;
        QCOMPARE(agent.run({{.calls = {writeCall("a")}}, {.calls = {writeCall("b")}}, {.text = "Done."}}).outcome,
                 Outcome::MaxTurns);
        QVERIFY(agent.project.exists("b"));
        QCOMPARE(agent.run({}, "").outcome, Outcome::Completed);
    }

    void theTimeoutEndsAStalledRun()
    {
        AgentFixture agent;
        agent.options.settings.timeoutSeconds = 1;
        QCOMPARE(agent.run({{.text = "x", .fault = ApiReply::Fault::Stall}}).outcome, Outcome::TimedOut);
    }

    void stopKeepsTheTextThatHadArrived()
    {
        AgentFixture agent;
        agent.api.append(
            {{.text = "Partial", .calls = {writeCall("never")}, .fault = ApiReply::Fault::Stall, .faultAfter = 8}});
        agent.start();
        QVERIFY(eventually([&] { return agent.session().live().reply.size() == 2; }));
        QCOMPARE(agent.session().live().reply[0].text, "Partial");
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(replyText(agent.events<Reply>().last()), "Partial");
        QVERIFY(agent.events<Reply>().last().charge.partial);
        QVERIFY(!agent.project.exists("never"));
        QCOMPARE(agent.run({{.text = "Resumed."}}).outcome, Outcome::Completed);
    }

    void stopEndsARetryWaitAndAnOpenQuestion()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Ask;
        agent.api.append(
            {{.status = 429, .headers = {{"retry-after", "500"}}}, {.calls = {writeCall("a"), writeCall("b")}}});
        agent.start();
        QVERIFY(eventually([&] { return !agent.events<RequestFailed>().isEmpty(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);

        agent.start("");
        QVERIFY(eventually([&] { return agent.state().waitingStep(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QVERIFY(!agent.state().waitingStep() && !agent.project.exists("a"));
        QCOMPARE(agent.run({{.text = "Resumed."}}).outcome, Outcome::Completed);
        VERIFY_CONTAINS(agent.api.requests().last().resultText(1), "no effect");
    }

    void withoutAKeyThePromptComesBackAndNothingIsStored()
    {
        AgentFixture agent;
        agent.options.connection = {};
        QString returned;
        connect(&agent.session(), &Session::failed, this,
                [&](const Error &, const QString &prompt) { returned = prompt; });
        QCOMPARE(agent.run({}, "My words.").error.kind, ErrorKind::Authentication);
        QCOMPARE(returned, "My words.");
        QVERIFY(agent.state().events().isEmpty());
    }

    void aConversationHasOneWriter()
    {
        AgentFixture agent;
        agent.api.append({{.fault = ApiReply::Fault::Stall}});
        agent.start();
        QVERIFY(eventually([&] { return !agent.api.requests().isEmpty(); }));
        const std::unique_ptr<Session> second(Session::open(agent.session().id(), agent.project.root(), nullptr));
        std::optional<Error> refusal;
        connect(second.get(), &Session::failed, this, [&](const Error &error) { refusal = error; });
        QVERIFY(eventually([&] { return second->isLoaded(); }));
        QVERIFY(second->state().isRunOpen());
        second->send("Me too.", agent.options);
        QVERIFY(eventually([&] { return refusal.has_value(); }));
        QCOMPARE(refusal->kind, ErrorKind::Busy);
    }
};

SADNA_TEST(AgentLoopTest)
#include "AgentLoopTest.moc"
