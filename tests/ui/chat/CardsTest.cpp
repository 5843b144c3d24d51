#include "agentlib/policy/SettingsFile.h"
#include "tests/ui/chat/ChatFixture.h"
#include "ui/chat/CommandReach.h"
#include "ui/cost/BudgetDialog.h"

#include <QAction>

using namespace sadna;
using namespace sadna::test;

class CardsTest : public QObject
{
    Q_OBJECT

private slots:
    void aCommandsCardSaysHowFarItIsConfined()
    {
        ChatFixture chat;
        const auto change = [&](const std::function<void(ProjectSettings &)> &edit) {
            VERIFY_OK(updateSettings(chat.project.root(), edit));
            chat.pane.setDefaults({});
        };
        chat.send("Go", {{.calls = {{"Bash", {{"command", "make"}}}}}});
        EVENTUALLY_CONTAINS(chat.chatText(), "Run this command?  Sandboxed, no network. No rule covers it yet.");
        change([](ProjectSettings &settings) { settings.domains = {"example.com"}; });
        EVENTUALLY_CONTAINS(chat.chatText(), "Sandboxed, with network to the allowed sites.");
        change([](ProjectSettings &settings) { settings.sandbox = false; });
        EVENTUALLY_CONTAINS(chat.chatText(), "The sandbox is off");
    }

    void grantsAndTheModeCountAsNetwork()
    {
        const TempProject project;
        QCOMPARE(commandReach(project.root(), PermissionMode::Bypass, {}), "Sandboxed, with network.");
        QCOMPARE(commandReach(project.root(), PermissionMode::Ask, {"Bash(make)"}), "Sandboxed, no network.");
        VERIFY_CONTAINS(commandReach(project.root(), PermissionMode::Ask, {"WebFetch(domain:a.org)"}), "allowed sites");
    }

    void aCommandThatLeavesTheSandboxIsNotCalledSandboxed()
    {
        ChatFixture chat;
        chat.send("Go", {{.calls = {{"Bash", {{"command", "make"}}},
                                    {"Bash", {{"command", "make"}, {"dangerouslyDisableSandbox", true}}}}}});
        EVENTUALLY_CONTAINS(chat.chatText(), "Sandboxed, no network.");
        chat.click("deny");
        EVENTUALLY_CONTAINS(chat.chatText(), "outside the sandbox?");
        QVERIFY(!chat.chatText().contains("Sandboxed"));
    }

    void aKeyRetriesAFailedRun()
    {
        ChatFixture chat;
        chat.send("Go", {{.status = 401}, {.text = "Here now"}});
        EVENTUALLY(chat.isShown("carryOn"));
        chat.press(Qt::Key_F5);
        EVENTUALLY(chat.hasEndedWith("Here now"));
        QVERIFY(!chat.pane.menuActions().carryOn->isEnabled());
    }

    void thePauseAtABudgetLeadsToTheBudgets()
    {
        WindowFixture fixture;
        VERIFY_OK(updateSettings(fixture.project.root(), [](ProjectSettings &settings) { settings.runBudget = {1}; }));
        fixture.startInProject();
        fixture.send("Go");
        fixture.click("editBudgets");
        QVERIFY(fixture.find<BudgetDialog>()->isVisible());
    }
};

SADNA_TEST(CardsTest)
#include "CardsTest.moc"
