#include "tests/ui/PaneFixture.h"

#include "ui/theme/Theme.h"

#include <QAccessible>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSlider>
#include <QTextBlock>

using namespace sadna;
using namespace sadna::test;

class TimelinePaneTest : public QObject
{
    Q_OBJECT

    static void addThreeCalls(PaneFixture &fixture)
    {
        fixture.script.startRun("Fix it");
        fixture.script.call("Bash", {{"command", "make test\necho <b>done</b>"}}, {},
                            {.status = ToolStatus::Failed, .text = "1 \x1b[31mfailed\x1b[0m, needle\r\n"});
        fixture.script.call("Read", {{"file_path", "/project/a.py"}});
        fixture.script.call("Bash", {{"command", "./format"}}, {PaneFixture::change("a.py", "1\n", "2\n")});
        fixture.publish();
    }

    static QStringList listedNames(const PaneFixture &fixture)
    {
        return fixture.rows("timeline").replaceInStrings(QRegularExpression(", (Done|Failed|Queued).*"), "");
    }

    static QString details(const PaneFixture &fixture)
    {
        return fixture.find<QPlainTextEdit>("stepDetails")->toPlainText();
    }

    // Two subagents, whose steps alternate. Returns the step of the first one's call.
    static qsizetype addTwoSubagents(PaneFixture &fixture)
    {
        EventScript &script = fixture.script;
        script.startRun("Look");
        script.add(RequestStarted{"claude-sonnet-5-6"});
        script.add(Reply{.blocks = {{BlockKind::ToolUse, R"({"query": "north"})", "n", "Agent"},
                                    {BlockKind::ToolUse, R"({"query": "south"})", "s", "Agent"}}});
        for (const QString &file : {u"n1"_s, u"s1"_s, u"n2"_s}) {
            script.setLine(file.left(1));
            script.add(Prompt{"Not the user's"});
            fixture.edit(PaneFixture::change(file, "1\n", "2\n"));
        }
        script.setLine({});
        return script.state().indexOfCall("n");
    }

    static QStringList listedCalls(const PaneFixture &fixture)
    {
        return listedNames(fixture).filter(QRegularExpression("^(?!.*Model)"));
    }

private slots:
    void subagentsStandUnderTheirCallsWithTheirCost()
    {
        PaneFixture fixture;
        const qsizetype north = addTwoSubagents(fixture);
        const QStringList nested = {"Look",         "Agent, north",      "In Agent: Edit, n1", "In Agent: Edit, n2",
                                    "Agent, south", "In Agent: Edit, s1"};
        QCOMPARE(listedCalls(fixture), nested);
        VERIFY_CONTAINS(fixture.rows("timeline").filter("north").first(), "$0.020");
        fixture.shown.show("reopened", &fixture.script.state());
        QCOMPARE(listedCalls(fixture), nested);

        fixture.shown.selectStep(north);
        fixture.trigger("scopeStep");
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"n1", "n2"}));
        fixture.trigger("scopePrompt");
        QCOMPARE(fixture.rows("changedFiles").size(), 3);
    }

    void aSubagentFoldsAndOpensForASelectedStep()
    {
        PaneFixture fixture;
        const qsizetype north = addTwoSubagents(fixture);
        fixture.clickRow("timeline", "n2");
        for (int press = 0; press < 2; ++press)
            QTest::keyClick(fixture.find<QWidget>("timeline"), Qt::Key_Left);
        QCOMPARE(fixture.shown.selectedStep(), north);
        fixture.script.setLine("n");
        const qsizetype later = fixture.edit(PaneFixture::change("n3", "1\n", "2\n"));
        QCOMPARE(listedCalls(fixture), QStringList({"Look", "Agent, north", "Agent, south", "In Agent: Edit, s1"}));
        fixture.shown.selectStep(later);
        VERIFY_CONTAINS(fixture.currentRow("timeline"), "In Agent: Edit, n3");
    }

    void theFallbackAndACompactionAreShown()
    {
        PaneFixture fixture;
        EventScript &script = fixture.script;
        const Reply reply{.charge = {.usage = {.input = 9000, .output = 10}}};
        script.startRun("Go");
        script.add(RequestStarted{"claude-sonnet-5-6"});
        script.add(RequestFailed{.error = {"Overloaded"}});
        script.add(Notice{"On with the fallback."});
        script.add(RequestStarted{"claude-opus-4-6"});
        script.add(reply);
        script.setLine(compactionLine);
        script.add(RequestStarted{"claude-sonnet-5-6"});
        script.add(reply);
        script.setLine({});
        script.add(Compacted{"Short", 9000, 500});
        fixture.publish();
        QCOMPARE(
            listedNames(fixture),
            QStringList({"Go", "Model, Overloaded", "On with the fallback.", "Model, claude-opus-4-6 · 9k in · 10 out",
                         "Summary, 9k in · 10 out", "Earlier turns were summarised: 9k tokens became about 500"}));
    }

    void aScreenReaderGetsEachRow()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.clickRow("timeline", "make test");
        QAccessibleInterface *list = QAccessible::queryAccessibleInterface(fixture.find<QWidget>("timeline"));
        QCOMPARE(list->tableInterface()->rowCount(), 7);
        const QAccessibleInterface *row = list->tableInterface()->cellAt(2, 0);
        QCOMPARE(row->text(QAccessible::Name), "Bash, make test…, Failed, 200 ms");
        QVERIFY(row->state().selected);
    }

    void filtersCombine()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.click("filterTimelineButton");
        fixture.type("filterFile", "A.py");
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList({"Read, a.py", "Bash, ./format"}));
        fixture.find<QComboBox>("filterTool")->setCurrentText("Bash");
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList({"Bash, ./format"}));
        QCOMPARE(fixture.text("timelineTotals"), "1 of 6 steps");
        fixture.type("filterFile", "");
        fixture.type("filterText", "NEEDLE");
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList({"Bash, make test…"}));
        fixture.find<QComboBox>("filterStatus")->setCurrentText("Done");
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList());

        fixture.click("filterTimelineButton");
        QCOMPARE(fixture.rows("timeline").size(), 7);
    }

    void theFiltersReadRepliesAndPassOverTheProjectsOwnPath()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.script.add(RequestStarted{});
        fixture.script.add(Reply{.blocks = {{BlockKind::Text, "A zebra."}}});
        fixture.publish();
        fixture.trigger("filterTimeline");
        fixture.type("filterText", "zebra");
        EVENTUALLY_EQUAL(fixture.text("timelineTotals"), "1 of 7 steps");
        fixture.type("filterText", "");
        fixture.type("filterFile", "proj");
        EVENTUALLY_EQUAL(fixture.text("timelineTotals"), "0 of 7 steps");
        fixture.type("filterFile", "/project/a");
        EVENTUALLY_EQUAL(fixture.text("timelineTotals"), "2 of 7 steps");
    }

    void aFilterFollowsTheRun()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.trigger("filterTimeline");
        fixture.find<QComboBox>("filterStatus")->setCurrentText("Queued");
        const QString id = fixture.script.ask("Glob", {{"pattern", "*"}});
        fixture.publish();
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList({"Glob, *"}));
        fixture.script.add(ToolFinished{.callId = id});
        fixture.publish();
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList());
    }

    void theInspectorShowsInputResultFilesAndDecision()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.clickRow("timeline", "make test");
        VERIFY_CONTAINS(fixture.text("stepSummary"), "Bash · Failed · allowed by the mode");
        fixture.click("inspectInputButton");
        EVENTUALLY_EQUAL(details(fixture), "command:\nmake test\necho <b>done</b>\n");

        fixture.click("inspectResultButton");
        EVENTUALLY_EQUAL(details(fixture), "1 failed, needle\n");
        const QTextCursor word = fixture.find<QPlainTextEdit>("stepDetails")->document()->find("failed");
        QCOMPARE(word.charFormat().foreground().color(), color(Color::Danger));

        fixture.click("inspectDecisionButton");
        EVENTUALLY_CONTAINS(details(fixture), "Reason: The mode allows it.");
        fixture.click("inspectFilesButton");
        fixture.clickRow("timeline", "./format");
        EVENTUALLY_CONTAINS(details(fixture), "changed a.py");

        fixture.script.call("Bash", {{"command", "./move"}},
                            {PaneFixture::change("a.py", "2\n", {}), PaneFixture::change("b.py", {}, "2\n")});
        fixture.publish();
        fixture.clickRow("timeline", "./move");
        EVENTUALLY_EQUAL(details(fixture), "renamed a.py to b.py\n");
    }

    void theInspectorShowsAllOfAResultOfVeryManyLines()
    {
        PaneFixture fixture;
        const QString output = numberedLines(30'000);
        fixture.script.call("Bash", {}, {}, {.text = output});
        fixture.publish();
        fixture.shown.selectStep(1);
        fixture.trigger("inspectResult");
        EVENTUALLY(details(fixture) == output);
    }

    void steppingShowsTheChangesAndCostSoFar()
    {
        PaneFixture fixture;
        fixture.script.startRun("Count");
        fixture.edit(PaneFixture::change("a", "0\n", "1\n"));
        fixture.edit(PaneFixture::change("a", "1\n", "2\n"));
        fixture.click("stepThroughButton");
        QCOMPARE(fixture.text("soFar"), "1 of 4 · $0.010 so far");
        QCOMPARE(fixture.rows("changedFiles"), QStringList());

        fixture.click("nextStepButton");
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"0", "1"}));
        QCOMPARE(fixture.text("conversationCost"), "$0.010 so far");
        QTest::keyClick(fixture.find<QSlider>("stepSlider"), Qt::Key_End);
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"0", "2"}));
        QCOMPARE(fixture.text("soFar"), "4 of 4 · $0.020 so far");

        fixture.shown.setRunning(true);
        QCOMPARE(fixture.text("conversationCost"), "$0.020");
    }

    void aRowHasItsStatusDurationTokensAndCostAsItGoes()
    {
        PaneFixture fixture;
        fixture.script.startRun("Build");
        const QString id = fixture.script.ask("Bash", {{"command", "make"}},
                                              {.usage = {.input = 2000, .output = 50}, .cost = Money::fromUsd(0.02)});
        const auto callRowAfter = [&](const Payload &payload) {
            fixture.script.add(payload);
            fixture.publish();
            fixture.script.wait(3000);
            return fixture.rows("timeline").last();
        };
        QCOMPARE(callRowAfter(PermissionAsked{id}), "Bash, make, Waiting for you");
        callRowAfter(PermissionDecided{.callId = id, .allowed = true});
        QCOMPARE(callRowAfter(ToolStarted{id}), "Bash, make, Running");
        VERIFY_CONTAINS(callRowAfter(ToolFinished{id}), "Bash, make, Done, 3");
        QCOMPARE(fixture.rows("timeline").at(1), "Model, 2k in · 50 out, Done, $0.020");
        VERIFY_CONTAINS(fixture.text("timelineTotals"), QRegularExpression("3(.0)? s waiting for you"));
        callRowAfter(Rewound{1});
        VERIFY_CONTAINS(fixture.rows("timeline").at(1), "rewound");
    }

    void enterOpensTheInspectorAndEscapeEndsTheFilter()
    {
        PaneFixture fixture;
        addThreeCalls(fixture);
        fixture.clickRow("timeline", "make test");
        QTest::keyClick(fixture.find<QWidget>("timeline"), Qt::Key_Return);
        EVENTUALLY_EQUAL(details(fixture), "1 failed, needle\n");
        QTest::keyClick(fixture.find<QWidget>("timeline"), Qt::Key_Return);
        QVERIFY(!fixture.isShown("stepDetails"));

        fixture.trigger("filterTimeline");
        fixture.type("filterText", "needle");
        EVENTUALLY_EQUAL(fixture.rows("timeline").size(), 1);
        QTest::keyClick(fixture.find<QWidget>("filterText"), Qt::Key_Escape);
        QVERIFY(!fixture.isShown("filterText"));
        QCOMPARE(fixture.rows("timeline").size(), 7);
    }

    void aLongConversationMissesNothingThatHappensWhileItLoads()
    {
        PaneFixture fixture;
        for (int call = 0; call < 1000; ++call)
            fixture.script.call("Read", {});
        fixture.publish();
        fixture.shown.selectStep(1);
        addThreeCalls(fixture);
        EVENTUALLY_EQUAL(fixture.rows("timeline").size(), 2007);
        QCOMPARE(fixture.find<QAbstractItemView>("timeline")->currentIndex().row(), 1);
        EVENTUALLY_EQUAL(fixture.rows("changedFiles").size(), 1);

        fixture.shown.show("another", &fixture.script.state());
        fixture.trigger("filterTimeline");
        fixture.find<QLineEdit>("filterText")->setText("needle");
        EVENTUALLY_EQUAL(listedNames(fixture), QStringList({"Bash, make test…"}));
    }

    void itFollowsNewStepsOnlyFromTheBottom()
    {
        PaneFixture fixture;
        const QScrollBar *bar = fixture.find<QAbstractItemView>("timeline")->verticalScrollBar();
        const auto grow = [&] {
            const int before = bar->maximum();
            for (int call = 0; call < 50; ++call)
                fixture.script.call("Read", {});
            fixture.publish();
            return eventually([&] { return bar->maximum() >= before + 50; });
        };
        QVERIFY(grow());
        EVENTUALLY_EQUAL(bar->value(), bar->maximum());
        fixture.shown.selectStep(0);
        QVERIFY(grow());
        QCOMPARE(bar->value(), 0);
        fixture.shown.setRunning(true);
        QVERIFY(grow());
        EVENTUALLY_EQUAL(bar->value(), bar->maximum());
    }
};

SADNA_TEST(TimelinePaneTest)
#include "TimelinePaneTest.moc"
