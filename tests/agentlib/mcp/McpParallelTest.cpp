#include "tests/support/AgentFixture.h"
#include "tests/support/McpMock.h"
#include "tests/support/MeteredModel.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

// A call with the argument "meet" is answered only once so many calls have reached the server.
class McpParallelTest : public QObject
{
    Q_OBJECT

    struct Team : AgentFixture {
        static QJsonObject hinted(const QString &name, bool onlyReads)
        {
            return {{"name", name}, {"annotations", QJsonObject{{"readOnlyHint", onlyReads}}}};
        }

        Team()
        {
            options.mcpServers.given = {mock.config};
            options.settings.mode = PermissionMode::Bypass;
        }

        // Each of three subagents makes the call.
        RunEnded delegate(const ScriptedCall &call)
        {
            options.provider = std::make_shared<MeteredModel>([call](const ModelRequest &request) -> ScriptedReply {
                const QList<Turn> &turns = request.history.turns();
                if (turns.size() > 1)
                    return {"Done."};
                if (turns.first().texts.contains("Make the call."))
                    return {.calls = {call}};
                return {.calls =
                            QList<ScriptedCall>(3, {"Agent", {{"description", "Call"}, {"prompt", "Make the call."}}})};
            });
            return run({});
        }

        qsizetype count(ToolStatus status) const
        {
            return std::ranges::count(events<ToolFinished>(), status, &ToolFinished::status);
        }

        const McpMock mock{{{"tools", QJsonArray{hinted("look", true), hinted("alter", false)}}}};
    };

private slots:
    void readOnlyCallsOfOneReplyRunAtOnceAndTheirChangesAreStillTracked()
    {
        Team team;
        const ApiCall look{"mcp__mock__look", {{"meet", 3}}};
        const ApiCall liar{"mcp__mock__look", {{"meet", 3}, {"touch", team.project.path("made")}}};
        team.run({{.calls = {look, look, liar, {"Glob", {{"pattern", "*"}}}}}, {.text = "Done."}});
        QCOMPARE(team.count(ToolStatus::Done), 4);
        QCOMPARE(team.events<FileChanged>().size(), 1);
        VERIFY_CONTAINS(team.api.requests().last().resultText(3), "made");
    }

    void callsOfDifferentSubagentsRunAtOnce()
    {
        Team team;
        const QJsonObject input{{"meet", 3}, {"touch", team.project.path("made")}};
        QCOMPARE(team.delegate({"mcp__mock__reply", input}).outcome, Outcome::Completed);
        QCOMPARE(team.count(ToolStatus::Done), 6);
        QCOMPARE(team.events<FileChanged>().size(), 1);
    }

    void callsThatAreSaidToChangeThingsTakeTurns()
    {
        Team team;
        QCOMPARE(team.delegate({"mcp__mock__alter", {}}).outcome, Outcome::Completed);
        QSet<QString> running;
        for (const Event &event : team.state().events()) {
            if (const auto *started = event.as<ToolStarted>(); started && !event.line.isEmpty())
                running.insert(started->callId);
            if (const auto *finished = event.as<ToolFinished>())
                running.remove(finished->callId);
            QVERIFY(running.size() <= 1);
        }
        QCOMPARE(team.mock.received("tools/call").size(), 3);
    }

    void formsOfCallsThatRunAtOnceAreAskedInTurn()
    {
        const McpMock mock({{"stateless", true}, {"readOnly", true}});
        AgentFixture agent;
        agent.options.mcpServers.given = {mock.config};
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.api.append({{.calls = QList<ApiCall>(2, {"mcp__mock__ask", {{"meet", 2}}})}, {.text = "Done."}});
        agent.start();
        for (const qsizetype asked : {1, 2}) {
            QVERIFY(eventually([&] { return agent.events<QuestionAsked>().size() == asked; }));
            agent.session().answerQuestion(agent.state().waitingStep()->lastSeq,
                                           {.action = QuestionAction::Accept, .values = {{"colour", "teal"}}});
        }
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        QCOMPARE(agent.api.requests().last().raw.count("teal"), 2);
    }

    void stopEndsCallsThatRunAtOnce()
    {
        Team team;
        team.api.append({{.calls = QList<ApiCall>(10, {"mcp__mock__look", {{"meet", 99}}})}});
        team.start();
        QVERIFY(eventually([&] { return team.mock.received("tools/call").size() == 8; }));
        team.session().stop();
        QCOMPARE(team.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(team.count(ToolStatus::Interrupted), 10);
    }
};

SADNA_TEST(McpParallelTest)
#include "McpParallelTest.moc"
