#include "tests/support/TempStore.h"
#include "tests/ui/conversations/Dialogs.h"
#include "ui/spending/SpendingSummary.h"

#include <QComboBox>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class SpendingPageTest : public QObject
{
    Q_OBJECT

    qint64 m_entries = 0;

    void spend(Store &store, int daysAgo, const QString &project, const QString &model, const Charge &charge)
    {
        must(addLedgerEntry(store.database(), {startOfLastDays(daysAgo + 1), 0, ++m_entries, project, model, charge}));
    }

private slots:
    void everyBreakdownAddsUpToTheLedger()
    {
        TempStore store;
        QRandomGenerator random(6);
        for (int count = 0; count < 300; ++count) {
            const Charge charge = count % 50 ? chargeOf(random.generateDouble()) : Charge();
            spend(*store, random.bounded(-2, 400), u"/p/%1"_s.arg(random.bounded(5)), u"m%1"_s.arg(random.bounded(3)),
                  charge);
        }
        for (const int days : {7, 30, 90, 0}) {
            const SpendingSummary summary = must(summariseSpending(*store, days));
            const QString inPeriod = u" FROM ledger WHERE time >= %1"_s.arg(startOfLastDays(days));
            QCOMPARE(summary.total.known.picoUsd, store.sql("SELECT sum(cost)" + inPeriod).toLongLong());
            QCOMPARE(summary.total.requests, store.sql("SELECT count(*)" + inPeriod).toInt());
            for (const QList<SpendingShare> &shares : {summary.overTime, summary.byProject, summary.byModel}) {
                Spending sum;
                for (const SpendingShare &share : shares)
                    sum += share.spending;
                QVERIFY(sum == summary.total);
            }
        }
    }

    void thePageChartsAPeriodAndExportsIt()
    {
        WindowFixture fixture;
        const auto store = must(Store::open());
        fixture.start();
        fixture.click("spendingButton");
        EVENTUALLY_CONTAINS(fixture.text("spendingHint"), "No request was made");

        spend(*store, 40, "/work/old", "opus", chargeOf(10));
        spend(*store, 1, "/work/my-blog", "opus", chargeOf(2));
        spend(*store, 0, "/work/shop", "haiku", chargeOf(0.5));
        EVENTUALLY_EQUAL(fixture.text("spendingCost"), "$2.50");
        QCOMPARE(fixture.rows("spendingByProject"),
                 QStringList({"my-blog, $2.00, 1 request · 1.6k tokens", "shop, $0.50, 1 request · 1.6k tokens"}));
        auto *chart = fixture.find<QWidget>("spendingChart");
        VERIFY_CONTAINS(chart->accessibleDescription(), "$0.50");
        QTest::keyClick(chart, Qt::Key_Left);
        VERIFY_CONTAINS(chart->accessibleDescription(), "$2.00");

        fixture.click("exportSpendingButton");
        pickPath(fixture, fixture.project.path("spent"));
        EVENTUALLY_EQUAL(fixture.project.read("spent.csv").count('\n'), 3);
        fixture.find<QComboBox>("spendingPeriod")->setCurrentText("All time");
        EVENTUALLY_EQUAL(fixture.text("spendingCost"), "$12.50");
        VERIFY_CONTAINS(fixture.rows("spendingByModel").first(), "opus, $12.00");

        spend(*store, 0, "/work/shop", "local", {});
        EVENTUALLY_EQUAL(fixture.text("spendingCost"), "≥ $12.50");
        VERIFY_CONTAINS(fixture.rows("spendingByModel").last(), "local, unknown");
        fixture.click("closeSpending");
        QVERIFY(fixture.isShown("chatPane"));
    }
};

SADNA_TEST(SpendingPageTest)
#include "SpendingPageTest.moc"
