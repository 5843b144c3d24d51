// The files in fixtures/format-1 were written by the first release. They are never to be made anew.
#include "agentlib/audit/Export.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/store/Search.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class ReleasedFormatTest : public QObject
{
    Q_OBJECT

    static constexpr auto head = "7db3e1b9f3dbabcf3d7f3de39c16fee5a6b999f62d4b917df92e166757b799a3";

    static void placeTheReleasedStore()
    {
        must(savePrivateFile(databasePath(), contentOf(fixturePath("format-1/sadna.db"))));
    }

private slots:
    void theStoreOpensWhole()
    {
        TempStore store;
        placeTheReleasedStore();
        const ConversationInfo info = must(store->conversations()).first();
        QCOMPARE(info.title, "Phone numbers");
        QCOMPARE(info.routine, "nightly");
        QVERIFY(info.pinned);
        QCOMPARE(must(store->draft(info.id)), "Half a thought");
        QCOMPARE(info.spending.known, Money::fromUsd(0.07));
        QVERIFY(must(store->spendingSince(0)) == info.spending);
        QCOMPARE(must(search(*store, "מסמך")).found.size(), 1);
        QCOMPARE(must(exportConversation(*store, info.id, ExportFormat::Json)).head, head);

        const QList<Event> events = must(store->events(info.id));
        const QList<Event> fresh = must(store->events(storeSample(*store)));
        QVERIFY(std::ranges::equal(events, fresh, {}, &Event::payload, &Event::payload));
        QVERIFY(std::ranges::equal(events, fresh, {}, &Event::line, &Event::line));
    }

    void onceOpenedItHasTheTablesOfANewStore()
    {
        const QString listing = "SELECT group_concat(sql, ';') FROM (SELECT sql FROM sqlite_schema ORDER BY name)";
        const QVariant fresh = TempStore().sql(listing);
        TempStore store;
        placeTheReleasedStore();
        QCOMPARE(store.sql(listing), fresh);
    }

    void theTrailStillVerifies()
    {
        const CheckedTrail checked = must(checkTrailFile(fixturePath("format-1/trail.json")));
        QCOMPARE(checked.fault, "");
        QCOMPARE(checked.trail.head(), head);
    }
};

SADNA_TEST(ReleasedFormatTest)
#include "ReleasedFormatTest.moc"
