#include "agentlib/core/Locations.h"
#include "agentlib/policy/SettingsFile.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

ToolFinished create(AgentFixture &agent, const QString &file)
{
    return agent.call("Write", {{"file_path", file}, {"content", "new\n"}});
}

void answerWith(AgentFixture &agent, const PermissionAnswer &answer)
{
    agent.options.settings.mode = PermissionMode::Ask;
    agent.onQuestion = [answer](const PermissionAsked &) { return answer; };
}

} // namespace

class PermissionFlowTest : public QObject
{
    Q_OBJECT

private slots:
    void theQuestionShowsTheRealTargetAndTheDiff()
    {
        AgentFixture agent;
        agent.project.shell("echo old > real; ln -s real link");
        answerWith(agent, {Choice::Once});
        agent.call("Edit", {{"file_path", "link"}, {"old_string", "old"}, {"new_string", "new"}});
        const PermissionAsked asked = agent.events<PermissionAsked>().value(0);
        QCOMPARE(asked.access.target, agent.project.path("real"));
        QCOMPARE(asked.preview, "@@ -1,1 +1,1 @@\n-old\n+new\n");
        QCOMPARE(agent.events<PermissionDecided>().size(), 1);
        QCOMPARE(agent.events<PermissionDecided>().last().decider, Decider::User);
        QCOMPARE(agent.project.read("real"), "new\n");
    }

    void aDenialCarriesTheUsersMessage()
    {
        AgentFixture agent;
        answerWith(agent, {Choice::Deny, "Use the other file."});
        QCOMPARE(create(agent, "a").status, ToolStatus::Denied);
        VERIFY_CONTAINS(agent.api.requests().last().resultText(), "Use the other file.");
        QVERIFY(!agent.project.exists("a"));
    }

    void aGrantLastsForTheConversationUntilRevoked()
    {
        AgentFixture agent;
        answerWith(agent, {Choice::Conversation});
        create(agent, "src/a");
        agent.reopen();
        create(agent, "src/b");
        QCOMPARE(agent.events<PermissionAsked>().size(), 1);
        VERIFY_CONTAINS(agent.events<PermissionDecided>().last().reason, "Edit(src/**)");
        QCOMPARE(loadSettings(agent.project.root())->allowRules, QStringList());
        agent.session().revokeGrant("Edit(src/**)");
        create(agent, "src/c");
        QCOMPARE(agent.events<PermissionAsked>().size(), 2);
    }

    void alwaysIsSavedForTheProject()
    {
        AgentFixture agent;
        answerWith(agent, {Choice::Always});
        create(agent, "src/a");
        QCOMPARE(loadSettings(agent.project.root())->allowRules, QStringList{"Edit(src/**)"});
    }

    void changesBindARunningConversationFromItsNextCall()
    {
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Ask;
        agent.onQuestion = [&](const PermissionAsked &) {
            std::ignore = updateSettings(agent.project.root(),
                                         [](ProjectSettings &settings) { settings.denyRules = {"Edit(c)"}; });
            agent.session().setMode(PermissionMode::AcceptEdits);
            return PermissionAnswer{Choice::Once};
        };
        ApiReply reply;
        for (const char *file : {"a", "b", "c"})
            reply.calls.append({"Write", {{"file_path", file}, {"content", "x"}}});
        agent.run({reply, {.text = "Done."}});
        QCOMPARE(agent.events<PermissionAsked>().size(), 1);
        QCOMPARE(agent.project.shell("ls"), "a\nb\n");
    }

    void damagedSettingsStopTheRunAndAreKept()
    {
        AgentFixture agent;
        const QString path = settingsFilePath(agent.project.root());
        const QByteArray damaged = "{\n  \"deny\": [\"Edit\"]\n  \"mode\": \"bypass\"\n}\n";
        agent.project.write(path, damaged);
        VERIFY_CONTAINS(agent.run({}).error.message, path + ", line 3");
        QVERIFY(agent.api.requests().isEmpty());
        QVERIFY(!updateSettings(agent.project.root(), [](ProjectSettings &) {}));
        QCOMPARE(agent.project.read(path), damaged);
    }

    void toolListsDecideWhatExists()
    {
        AgentFixture agent;
        agent.options.settings.tools = {"Read", "Write", "Grep"};
        agent.options.settings.disallowedTools = {"Write"};
        VERIFY_CONTAINS(create(agent, "a").text, "no tool named");
        const QJsonArray tools = agent.api.requests().last().body().value("tools").toArray();
        QCOMPARE(tools.size(), 2);
        QCOMPARE(tools[1]["name"], "Grep");
    }

    void aProtectedFileAsksEvenInBypass()
    {
        AgentFixture agent;
        answerWith(agent, {Choice::Deny});
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.options.settings.allowRules = {"Edit"};
        QCOMPARE(create(agent, ".git/hooks/pre-commit").status, ToolStatus::Denied);
        QCOMPARE(agent.events<PermissionAsked>().value(0).rules, QStringList());
        QCOMPARE(agent.events<PermissionAsked>().size(), 1);
    }
};

SADNA_TEST(PermissionFlowTest)
#include "PermissionFlowTest.moc"
