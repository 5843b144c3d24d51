#include "tests/ui/WindowFixture.h"

#include "agentlib/loop/DayBudget.h"

#include <QPlainTextEdit>

using namespace sadna;
using namespace sadna::test;

class BudgetAndContextTest : public QObject
{
    Q_OBJECT

    static void saveBudget(const WindowFixture &fixture, const QString &field, const QString &amount)
    {
        fixture.type(field, amount + u'\r');
        QVERIFY(eventually([&] { return !fixture.window().findChild<QWidget *>("budgetDialog"); }));
    }

private slots:
    void aRunPausesAtTheDaysCapAndGoesOnWhenItIsRaised()
    {
        WindowFixture fixture;
        fixture.api.append(
            {{.calls = {{"Glob", {{"pattern", "*"}}}}, .usage = {{"output_tokens", 49'000}}}, {.text = "Done."}});
        fixture.startInProject();
        fixture.trigger("budgets");
        fixture.type("conversationCapInput", "$3");
        saveBudget(fixture, "dayCap", "0.50");
        QCOMPARE(loadDayBudget(), Money::fromUsd(0.5));

        fixture.send("Look around.");
        QCOMPARE(fixture.waitForEnd(), Outcome::OverBudget);
        QCOMPARE(fixture.text("runState"), "Paused at a budget");
        EVENTUALLY_EQUAL(fixture.text("conversationCap"), "of $3.00");
        EVENTUALLY_EQUAL(fixture.text("todayCost"), "Today $0.49 of $0.50");

        fixture.click("raiseBudget");
        saveBudget(fixture, "dayCap", "");
        EVENTUALLY_EQUAL(fixture.text("runState"), "Done");
        QCOMPARE(fixture.api.requests().size(), 2);
        QVERIFY(!fixture.isShown("raiseBudget"));
    }

    void whatIsNotAnAmountIsRefused()
    {
        WindowFixture fixture;
        fixture.startInProject();
        fixture.trigger("budgets");
        for (const QString &text : {u"2,50"_s, u"0"_s, u"-1"_s, u"nan"_s, u"1e9"_s}) {
            fixture.type("dayCap", text);
            fixture.click("saveBudgets");
            VERIFY_CONTAINS(fixture.text("budgetProblem"), u"“%1” is not a cap"_s.arg(text));
        }
        QCOMPARE(loadDayBudget(), Money());
    }

    void theInspectorListsTheLargestItemFirstAndCompacts()
    {
        WindowFixture fixture;
        fixture.project.write("big.txt", QByteArray("A line of some length, over and over.\n").repeated(900));
        fixture.api.append({{.calls = {{"Read", {{"file_path", "big.txt"}}}}},
                            {.text = "Read it.", .usage = {{"input_tokens", 30'000}}},
                            {.text = "The file repeats one line."}});
        fixture.startInProject();
        fixture.send("Read big.txt");
        fixture.waitForEnd();
        QCOMPARE(fixture.text("contextUsed"), "30k of 1M");

        fixture.click("contextMeter");
        EVENTUALLY_CONTAINS(fixture.rows("contextItems").value(0), "Tool result, Read big.txt");
        EVENTUALLY_CONTAINS(fixture.find<QPlainTextEdit>("contextText")->toPlainText(), "over and over");
        fixture.type("compactionFocus", "the file's shape\r");
        EVENTUALLY_CONTAINS(fixture.rows("timeline").last(), "Earlier turns were summarised");
        VERIFY_CONTAINS(fixture.api.requests().last().raw, "the file's shape");
        QVERIFY(fixture.text("contextUsed") != "30k of 1M");
    }
};

SADNA_TEST(BudgetAndContextTest)
#include "BudgetAndContextTest.moc"
