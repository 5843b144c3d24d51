#include "tests/ui/PaneFixture.h"

using namespace sadna;
using namespace sadna::test;

class CostMeterTest : public QObject
{
    Q_OBJECT

private slots:
    void theBreakdownAddsUpEachKindOfToken()
    {
        PaneFixture fixture;
        const Charge charge{
            .usage = {.input = 1, .output = 20, .thinking = 3, .cacheRead = 400, .cacheWrite5m = 5, .cacheWrite1h = 60},
            .cost = Money::fromUsd(0.25),
            .cacheSaving = Money::fromUsd(0.75)};
        fixture.script.ask("Read", {}, charge);
        fixture.publish();
        fixture.click("costMeter");
        fixture.script.ask("Read", {}, charge);
        fixture.publish();

        QStringList shown;
        for (const char *line :
             {"input", "cacheRead", "cacheWrite", "output", "thinking", "requests", "saving", "cost"})
            shown.append(fixture.text(line));
        QCOMPARE(shown, QStringList({"2", "800", "130", "40", "6", "2", "$1.50", "$0.50"}));
        QCOMPARE(fixture.text("contextUsed"), "486 of 1M");
        QCOMPARE(fixture.text("cachedShare"), "Cached 85%");
    }

    void anUnknownPriceIsNeverShownAsNothing()
    {
        PaneFixture fixture;
        fixture.script.ask("Read", {}, {.usage = {.input = 10}});
        fixture.publish();
        QCOMPARE(fixture.text("conversationCost"), "unknown");
        VERIFY_CONTAINS(fixture.rows("timeline").first(), "unknown");
        fixture.click("costMeter");
        QCOMPARE(fixture.text("costCaveat"), "The cost of 1 request is unknown.");
    }
};

SADNA_TEST(CostMeterTest)
#include "CostMeterTest.moc"
