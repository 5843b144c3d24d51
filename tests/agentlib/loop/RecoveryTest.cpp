#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class RecoveryTest : public QObject
{
    Q_OBJECT

    static inline const ApiReply overloaded{.text = "Overloaded", .status = 529};
    static ApiReply readOf(const QString &file) { return {.calls = {{"Read", {{"file_path", file}}}}}; }

private slots:
    void anOverloadedModelHandsOverToTheFallbackForThatRun()
    {
        AgentFixture agent;
        agent.options.settings.fallbackModel = "claude-haiku-4-5";
        agent.options.settings.effort = "high";
        QCOMPARE(agent.run({overloaded, overloaded, readOf("a"), {.text = "Done."}}).outcome, Outcome::Completed);
        agent.run({{.text = "Back."}});
        QStringList models;
        for (const RequestStarted &request : agent.events<RequestStarted>())
            models.append(request.model.section(u'-', 1, 1));
        QCOMPARE(models, QStringList({"sonnet", "sonnet", "haiku", "haiku", "sonnet"}));
        QVERIFY(agent.events<Notice>().value(0).text.contains("fallback, Haiku 4.5"));
        QCOMPARE(agent.events<Reply>().first().charge.cost, Money::fromUsd(0.00015));
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void aRetiredModelHandsOverAtOnceAndAWrongKeyDoesNot()
    {
        AgentFixture agent;
        agent.options.settings.model = "no-such-model";
        agent.options.settings.fallbackModel = "claude-sonnet-4-6";
        QCOMPARE(agent.run({{.text = "Done."}}).outcome, Outcome::Completed);
        QCOMPARE(agent.events<RequestStarted>().size(), 2);
        agent.api.requireKey("another");
        QCOMPARE(agent.run({}).error.kind, ErrorKind::Authentication);
        QCOMPARE(agent.events<RequestStarted>().size(), 3);
    }

    void threeFailedStepsInARowStopTheRun()
    {
        AgentFixture agent;
        agent.project.write("there", "x");
        const RunEnded end =
            agent.run({readOf("a"), readOf("b"), readOf("there"), readOf("c"), readOf("d"), readOf("e")});
        QCOMPARE(end.outcome, Outcome::Stuck);
        QVERIFY(end.error.message.contains("Read"));
        QCOMPARE(agent.api.requests().size(), 6);
        QCOMPARE(agent.run({{.text = "Done."}}, {}).outcome, Outcome::Completed);
    }

    void aFailingCommandStopsTheRunOnlyWhenItIsRepeatedToNoEnd()
    {
        AgentFixture agent;
        agent.options.settings.noSandbox = true;
        agent.options.settings.mode = PermissionMode::Bypass;
        const ApiReply test{.calls = {{"Bash", {{"command", "exit 1"}}}}};
        const ApiReply edit{.calls = {{"Write", {{"file_path", "new"}, {"content", "x"}}}}};
        const RunEnded end = agent.run(QList<ApiReply>(4, test) << edit << QList<ApiReply>(6, test));
        QCOMPARE(end.outcome, Outcome::Stuck);
        QVERIFY(end.error.message.contains("exit 1"));
        QCOMPARE(agent.api.requests().size(), 11);
    }

    void aMisspeltToolToLeaveOutIsRefused()
    {
        AgentFixture agent;
        agent.options.settings.disallowedTools = {"Bsh"};
        VERIFY_CONTAINS(agent.run({}).error.message, "no tool “Bsh”");
    }

    void theUsersOwnDenialsAreNoFailures()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Ask;
        agent.onQuestion = [](const PermissionAsked &) { return PermissionAnswer{Choice::Deny}; };
        const ApiReply edit{.calls = {{"Write", {{"file_path", "new"}, {"content", "x"}}}}};
        QCOMPARE(agent.run(QList<ApiReply>(4, edit) << ApiReply{.text = "All right."}).outcome, Outcome::Completed);
    }
};

SADNA_TEST(RecoveryTest)
#include "RecoveryTest.moc"
