#include "agentlib/core/Json.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QDir>

using namespace sadna;
using namespace sadna::test;

namespace {

const QJsonObject colourQuestion{
    {"questions",
     QJsonArray{QJsonObject{{"question", "Which colour?"},
                            {"options", QJsonArray{QJsonObject{{"label", "Red"}}, QJsonObject{{"label", "Blue"}}}}}}}};

void answerForms(AgentFixture &agent, const QJsonObject &values)
{
    QObject::connect(&agent.session(), &Session::eventsAppended, [&agent, values] {
        if (const Step *waiting = agent.state().waitingStep(); waiting && waiting->question)
            agent.session().answerQuestion(waiting->lastSeq, {.action = QuestionAction::Accept, .values = values});
    });
}

const QList<ApiReply> planThenWrite = {
    {.calls = {{"ExitPlanMode", {{"plan", "Write a.txt"}}}, {"Write", {{"file_path", "a.txt"}, {"content", "a"}}}}},
    {.text = "Done."}};

} // namespace

class PlanningToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstRequestIsSmall()
    {
        constexpr qsizetype mostBytes = 15'200;
        constexpr qsizetype mostForPromptAndTools = 15'000;
        AgentFixture agent;
        agent.run({{.text = "Done."}});
        const ApiRequest request = agent.api.requests().first();
        const QJsonObject body = request.body();
        const qsizetype fixed = compactJson({{"system", body["system"]}, {"tools", body["tools"]}}).size();
        qInfo() << "bytes:" << request.raw.size() << "of which prompt and tools:" << fixed;
        QVERIFY(request.raw.size() < mostBytes && fixed < mostForPromptAndTools);
        for (const ToolDefinition &tool : agent.state().start().tools)
            QVERIFY2(!tool.description.isEmpty() && !tool.inputSchema.isEmpty(), qPrintable(tool.name));
    }

    void aChecklistIsChecked()
    {
        AgentFixture agent;
        const auto write = [&](const char *status) {
            return agent.call("TodoWrite",
                              {{"todos", QJsonArray{QJsonObject{{"content", "Fix"}, {"status", status}}}}});
        };
        QCOMPARE(write("completed").summary, "1 of 1 done");
        VERIFY_CONTAINS(write("soon").text, "Item 1 needs content and a status");
    }

    void theAnswerToAQuestionReachesTheModel()
    {
        AgentFixture agent;
        answerForms(agent, {{"1", "Blue"}});
        QCOMPARE(agent.call("AskUserQuestion", colourQuestion).text, "Which colour?\nThe user answers: Blue");
        QCOMPARE(agent.call("AskUserQuestion", {{"questions", QJsonArray{"Why?"}}}).status, ToolStatus::Failed);
        QCOMPARE(agent.events<QuestionAsked>().size(), 1);
    }

    void stopEndsAnOpenQuestion()
    {
        AgentFixture agent;
        agent.api.append({{.calls = {{"AskUserQuestion", colourQuestion}}}});
        agent.start();
        QVERIFY(eventually([&] { return agent.state().waitingStep(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(agent.events<ToolFinished>().last().status, ToolStatus::Interrupted);
    }

    void onlyAnApprovedPlanAllowsEdits_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<bool>("writes");
        QTest::newRow("approved") << "accept-edits" << true;
        QTest::newRow("sent back") << "plan" << false;
        QTest::newRow("not on offer") << "bypass" << false;
    }

    void onlyAnApprovedPlanAllowsEdits()
    {
        QFETCH(QString, mode);
        QFETCH(bool, writes);
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Plan;
        answerForms(agent, {{"mode", mode}, {"remarks", "Mind the tests"}});
        QCOMPARE(agent.run(planThenWrite).outcome, Outcome::Completed);
        QCOMPARE(agent.project.exists("a.txt"), writes);
        VERIFY_CONTAINS(agent.api.requests().last().resultText(), "The user says: Mind the tests");
    }

    void aPlanOutsideTheModePlanAsksNothing()
    {
        AgentFixture agent;
        QCOMPARE(agent.call("ExitPlanMode", {{"plan", "A plan"}}).status, ToolStatus::Failed);
        QVERIFY(agent.events<QuestionAsked>().isEmpty());
    }

    void theModelIsToldOfSkillsOnceAndTheUserOfBadOnes()
    {
        AgentFixture agent;
        agent.project.write(".claude/skills/release/SKILL.md", "---\ndescription: Ships a version\n---\nTag it");
        agent.project.write(".claude/skills/bad/SKILL.md", "---\nname: bad");
        agent.run({{.text = "One."}});
        agent.run({{.text = "Two."}});
        QCOMPARE(agent.api.requests().last().raw.count("- release: Ships a version"), 1);
        QVERIFY(!agent.api.requests().last().raw.contains("Tag it"));
        QCOMPARE(agent.events<Notice>().size(), 1);
        VERIFY_CONTAINS(agent.events<Notice>().first().text, "bad/SKILL.md is not used");
    }

    void aSkillGivesItsOwnFilesAndNoOthers()
    {
        AgentFixture agent;
        const QString folder = QDir::homePath() + "/.sadna/skills/release";
        const auto tidy = qScopeGuard([] { QDir(QDir::homePath() + "/.sadna").removeRecursively(); });
        agent.project.write(folder + "/SKILL.md", "---\ndescription: Ships\n---\nSee steps.md");
        agent.project.write(folder + "/steps.md", "Tag it");
        agent.project.write(folder + "/.env", "A=1");
        agent.project.write(folder + "/../other.txt", "other");
        agent.project.write(".claude/skills/mine/SKILL.md", "---\ndisable-model-invocation: true\n---\nDeploy");
        const auto read = [&](const char *file) {
            return agent.call("Skill", {{"skill", "Release"}, {"file", file}}).text;
        };
        VERIFY_CONTAINS(read(""), "See steps.md");
        VERIFY_CONTAINS(read("steps.md"), "Tag it");
        VERIFY_CONTAINS(read(".env"), "hidden");
        VERIFY_CONTAINS(read("../other.txt"), "outside the skill's folder");
        VERIFY_CONTAINS(agent.call("Skill", {{"skill", "mine"}}).text, "Only the user");
    }
};

SADNA_TEST(PlanningToolsTest)
#include "PlanningToolsTest.moc"
