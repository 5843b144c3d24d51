#include "agentlib/loop/RunSummary.h"
#include "agentlib/policy/SettingsFile.h"

#include "agentlib/store/Ledger.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/MeteredModel.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class SubagentTest : public QObject
{
    Q_OBJECT

    static QJsonObject task(const QString &prompt, const QString &type = {})
    {
        return {{"description", "A task"}, {"prompt", prompt}, {"subagent_type", type}};
    }

    // The parent hands out the tasks. Each subagent gets `script` for its prompt, and then reports.
    static std::shared_ptr<MeteredModel> team(AgentFixture &agent, const QStringList &prompts,
                                              const std::function<QList<ScriptedCall>(const QString &)> &script)
    {
        auto model = std::make_shared<MeteredModel>([=](const ModelRequest &request) -> ScriptedReply {
            const QList<Turn> &turns = request.history.turns();
            const QString prompt = turns.first().texts.first();
            if (asksForSummary(request) || turns.size() > 1)
                return {"Report on " + prompt};
            if (prompts.contains(prompt))
                return {.calls = script(prompt)};
            ScriptedReply reply;
            for (const QString &each : prompts)
                reply.calls.append({"Agent", task(each)});
            return reply;
        });
        agent.options.provider = model;
        return model;
    }

private slots:
    void aSubagentHasAContextOfItsOwn()
    {
        AgentFixture agent;
        agent.project.write("notes", "BULK\n");
        const RunEnded end = agent.run({{.calls = {{"Agent", task("Look at the notes.")}}},
                                        {.calls = {{"Read", {{"file_path", "notes"}}}}},
                                        {.text = "THE REPORT"},
                                        {.text = "Done."}},
                                       "PARENT'S TASK");
        QCOMPARE(end.outcome, Outcome::Completed);
        const QList<ApiRequest> requests = agent.api.requests();
        QCOMPARE(agent.api.rejections(), QStringList());
        QVERIFY(!requests[1].raw.contains("PARENT'S TASK") && !requests[1].raw.contains("\"Agent\""));
        QVERIFY(requests[2].extends(requests[1]));
        QVERIFY(requests[3].extends(requests[0]) && !requests[3].raw.contains("BULK"));
        QCOMPARE(requests[3].resultText(), "THE REPORT");
        RunSummary summary;
        for (const Event &event : agent.state().events())
            summary.apply(event, agent.state());
        QCOMPARE(summary.turns, 2);
        QCOMPARE(summary.spending, agent.state().spending());

        agent.reopen();
        agent.run({{.text = "More."}});
        QVERIFY(agent.api.requests().last().extends(requests[3]));
    }

    void subagentsRunTogetherAndEveryCostIsCountedOnce()
    {
        const Money ledgerBefore = Store::open().value()->spendingSince(0)->known;
        AgentFixture agent;
        QSemaphore arrived;
        std::atomic<int> met = 0;
        const auto model = team(agent, {"a", "b"}, [&](const QString &name) -> QList<ScriptedCall> {
            arrived.release(2);
            met += QTest::qWaitFor([&] { return arrived.available() == 4; }, patienceMs);
            return {{"Write", {{"file_path", name}, {"content", name}}},
                    {"Glob", {{"pattern", "*"}}},
                    {"Read", {{"file_path", name}}}};
        });
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        QCOMPARE(met.load(), 2);
        QCOMPARE(agent.project.read("a") + agent.project.read("b"), "ab");
        agent.session().compact({}, agent.options);
        agent.waitForEnd();
        agent.reopen();
        for (const Step &step : agent.state().steps()) {
            if (step.toolName == "Agent")
                QCOMPARE(step.nested.requests, 2);
        }
        QCOMPARE(agent.state().spending().requests, 7);
        QCOMPARE(agent.state().spending().cost(), model->bill());
        QCOMPARE(Store::open().value()->spendingSince(0)->known.picoUsd - ledgerBefore.picoUsd, model->bill().picoUsd);
    }

    void moreSubagentsThanThreadsAllFinish()
    {
        AgentFixture agent;
        team(agent, QString("a b c d e f g h i j k l m n o p q r s t").split(u' '),
             [](const QString &) { return QList<ScriptedCall>(3, {"Glob", {{"pattern", "*"}}}); });
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        QCOMPARE(std::ranges::count(agent.events<ToolFinished>(), ToolStatus::Done, &ToolFinished::status), 80);
    }

    void eachSubagentAsksTheUser()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Ask;
        agent.onQuestion = [](const PermissionAsked &asked) {
            return PermissionAnswer{asked.access.target.endsWith("/yes") ? Choice::Once : Choice::Deny};
        };
        team(agent, {"yes", "no"}, [](const QString &name) -> QList<ScriptedCall> {
            return {{"Write", {{"file_path", name}, {"content", ""}}}};
        });
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        QVERIFY(agent.project.exists("yes") && !agent.project.exists("no"));
    }

    void stopEndsWaitingSubagentsAndTheConversationGoesOn()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Ask;
        team(agent, {"a", "b"}, [](const QString &name) -> QList<ScriptedCall> {
            return {{"Write", {{"file_path", name}, {"content", ""}}}};
        });
        agent.start();
        QVERIFY(eventually([&] { return agent.events<PermissionAsked>().size() == 2; }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(agent.state().openSteps().size(), 0);
        agent.options.provider.reset();
        QCOMPARE(agent.run({{.text = "Done."}}).outcome, Outcome::Completed);
    }

    void aDefinitionChoosesPromptModelAndToolsButGainsNoRight()
    {
        AgentFixture agent;
        agent.project.write(
            ".claude/agents/critic.md",
            "---\nname: critic\ndescription: Finds FLAWS\ntools: Read, Write, Bash\nmodel: haiku\npermissionMode: bypassPermissions\n---\nBe HARSH.\n");
        agent.options.settings.disallowedTools = {"Bash"};
        agent.options.settings.denyRules = {"Edit(made)"};
        agent.run({{.calls = {{"Agent", task("Look.", "critic")}}},
                   {.calls = {{"Write", {{"file_path", "made"}, {"content", ""}}},
                              {"Write", {{"file_path", agent.project.outside("made")}, {"content", ""}}},
                              {"Agent", task("Deeper.")}}},
                   {.text = "Report."},
                   {.text = "Done."}});
        const QList<ApiRequest> requests = agent.api.requests();
        QVERIFY(requests[0].raw.contains("Finds FLAWS") && requests[1].raw.contains("Be HARSH."));
        QCOMPARE(requests[1].body()["model"], "claude-haiku-5-5");
        QCOMPARE(requests[1].body()["tools"].toArray().size(), 2);
        QVERIFY(requests[2].resultText(0).contains("denied") && requests[2].resultText(1).contains("denied"));
        QVERIFY(requests[2].resultText(2).contains("no tool named"));
    }

    void aDefinitionsRuleBindsItsSubagent()
    {
        AgentFixture agent;
        agent.project.write(".sadna/agents/tame.md",
                            "---\nname: tame\ndescription: Tame\ndisallowedTools: Edit(made)\n---\nBe tame.\n");
        agent.run({{.calls = {{"Agent", task("Look.", "tame")}}},
                   {.calls = {{"Write", {{"file_path", "made"}, {"content", ""}}}}},
                   {.text = "Report."},
                   {.text = "Done."}});
        VERIFY_CONTAINS(agent.api.requests()[2].resultText(), "Edit(made)");
        QVERIFY(!agent.project.exists("made"));
    }

    void aRuleAddedWhileACallWaitsForItsTurnBindsIt()
    {
        AgentFixture agent;
        team(agent, {"Write."},
             [](const QString &) { return QList<ScriptedCall>{{"Write", {{"file_path", "made"}, {"content", ""}}}}; });
        // This comes after the settings were read for the call, and before its turn.
        agent.options.beforeCall = [&](const Step &call) -> Result<> {
            if (call.toolName == "Write")
                SADNA_TRY(updateSettings(agent.project.root(),
                                         [](ProjectSettings &settings) { settings.denyRules = {"Edit(made)"}; }));
            return {};
        };
        QCOMPARE(agent.run({}).outcome, Outcome::Completed);
        VERIFY_CONTAINS(agent.events<ToolFinished>().value(0).text, "Edit(made)");
        QVERIFY(!agent.project.exists("made"));
    }

    void aSubagentStartsOnTheFallbackThatItsParentMovedTo()
    {
        AgentFixture agent;
        agent.options.settings.fallbackModel = "claude-haiku-4-5";
        const ApiReply overloaded{.text = "Overloaded", .status = 529};
        agent.run(
            {overloaded, overloaded, {.calls = {{"Agent", task("Look.")}}}, {.text = "Report."}, {.text = "Done."}});
        QCOMPARE(agent.api.requests().size(), 5);
        QCOMPARE(agent.api.requests()[3].body()["model"], "claude-haiku-4-5");
    }

    void aSubagentsEditsAreProgressForItsParent()
    {
        AgentFixture agent;
        QList<ApiReply> script;
        for (int round = 0; round < 7; ++round) {
            script += {{.calls = {{"Read", {{"file_path", "missing"}}}, {"Glob", {{"pattern", "*"}}}}},
                       {.calls = {{"Agent", task("Mend it.")}}},
                       {.calls = {{"Write", {{"file_path", QString::number(round)}, {"content", ""}}}}},
                       {.text = "Report."}};
        }
        QCOMPARE(agent.run(script << ApiReply{.text = "Done."}).outcome, Outcome::Completed);
    }

    void aFailedSubagentIsAnErrorForItsParent()
    {
        AgentFixture agent;
        agent.run({{.calls = {{"Agent", task("Look.", "nobody")}, {"Agent", task("Look.", "explore")}}},
                   {.text = "bad request", .status = 400},
                   {.text = "Done."}});
        QVERIFY(agent.api.requests().last().resultText(0).contains("general-purpose, Explore"));
        QVERIFY(agent.api.requests().last().resultText(1).contains("did not finish"));
    }

    void linesCannotShareACallId()
    {
        AgentFixture agent;
        agent.run({{.calls = {{"Agent", task("Look."), "call_0"}}},
                   {.calls = {{"Glob", {{"pattern", "*"}}, "call_0"}}},
                   {.text = "Report."},
                   {.text = "Done."}});
        QCOMPARE(agent.state().call("call_0")->result->text, "Report.");
        QCOMPARE(agent.api.rejections(), QStringList());
    }
};

SADNA_TEST(SubagentTest)
#include "SubagentTest.moc"
