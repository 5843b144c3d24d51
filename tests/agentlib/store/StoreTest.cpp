#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/store/Ledger.h"
#include "agentlib/store/Schema.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QtConcurrentMap>

using namespace sadna;
using namespace sadna::test;

class StoreTest : public QObject
{
    Q_OBJECT

    static constexpr auto committed = Database::Durability::Committed;

private slots:
    void eachEventCarriesTheHashOfTheStoredBytesBeforeIt()
    {
        TempStore store;
        const QString id = storeSample(*store);
        QString previous;
        for (const Record &record : must(store->records(id))) {
            QCOMPARE(record.hash, sha256(record.body));
            QCOMPARE(must(parseJsonObject(record.body)).value("previous"), previous);
            previous = record.hash;
        }
        QCOMPARE(must(store->events(id)).last().hash, previous);
        QCOMPARE(must(store->events(id, 5)).first().seq, 6);
    }

    void theFilesAreForThisUserAloneEvenInAnOpenFolder()
    {
        TempStore store;
        QDir().mkpath(dataFolder());
        storeSample(*store);
        for (const QFileInfo &file : QDir(dataFolder()).entryInfoList(QDir::Files))
            QVERIFY2(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)), qPrintable(file.fileName()));
    }

    void longTextIsStoredOnce()
    {
        TempStore store;
        const QString text = u"long "_s.repeated(5000);
        storeExchange(*store, text, text);
        const QString id = storeExchange(*store, text);
        QCOMPARE(store.sql("SELECT count(*) FROM blobs"), 1);
        QCOMPARE(must(store->events(id))[2].as<Prompt>()->text, text);
    }

    void borrowedContentCannotStandInForOther()
    {
        TempStore store;
        const QString stored = must(store->putBlob("stored"));
        auto contents = std::make_shared<const Contents>(Contents{{stored, "forged"}, {sha256("lent"), "lent"}});
        store->borrow(contents);
        QCOMPARE(must(store->blob(stored)), "stored");
        QCOMPARE(must(store->blob(sha256("lent"))), "lent");
        contents.reset();
        QVERIFY(!store->blob(sha256("lent")));
    }

    void aFailedAppendLeavesNothingAndTheNextOneWorks()
    {
        TempStore store;
        const QString id = storeExchange(*store, "First");
        const auto writer = must(ConversationWriter::open(*store, id));
        store.sql("CREATE TRIGGER refuse BEFORE INSERT ON ledger BEGIN SELECT raise(ABORT, 'refused'); END");
        const QList<Payload> turn = {Prompt{"Second"}, RequestStarted{"m"}, textReply("Two")};
        VERIFY_CONTAINS(errorOf(writer->append(turn)), "refused");
        QCOMPARE(must(store->events(id)).size(), 6);
        store.sql("DROP TRIGGER refuse");
        QCOMPARE(must(writer->append(turn)).first().seq, 7);
        QCOMPARE(must(store->conversation(id)).spending.requests, 2);
    }

    void aNewerFormatIsRefusedByNameAndLeftUntouched()
    {
        TempStore store;
        storeSample(*store);
        store.sql(u"PRAGMA user_version = %1"_s.arg(schemaVersion + 1));
        store.close();
        const QByteArray before = contentOf(databasePath());
        const QString error = errorOf(Store::open());
        VERIFY_CONTAINS(error, databasePath() + u" has format %1, from a newer Sadna"_s.arg(schemaVersion + 1));
        QCOMPARE(contentOf(databasePath()), before);
    }

    void aDamagedEventIsNamedAndNeverShown_data()
    {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("message");
        QTest::newRow("changed") << "UPDATE events SET body = replace(body, 'phone', 'pho ne') WHERE seq = 3"
                                 << "event 3 .* does not match its hash";
        QTest::newRow("removed") << "DELETE FROM events WHERE seq = 4" << "event 4 .* is missing";
        QTest::newRow("content gone") << "DELETE FROM blobs" << "event 12 .* is missing";
        QTest::newRow("content changed") << "UPDATE blobs SET content = 'x'" << "event 12 .* is damaged";
    }
    void aDamagedEventIsNamedAndNeverShown()
    {
        QFETCH(const QString, damage);
        QFETCH(const QString, message);
        TempStore store;
        const QString id = storeSample(*store);
        store.sql(damage);
        VERIFY_CONTAINS(errorOf(store->events(id)), QRegularExpression(message));
        QVERIFY(!ConversationWriter::open(*store, id));
    }

    void nothingIsAppendedToEventsThatARestoredStoreLacks()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        const ConversationState known = must(ConversationWriter::open(*store, id))->state();
        store.sql("DELETE FROM events WHERE seq > 3");
        store.sql("UPDATE conversations SET last_seq = 3");
        VERIFY_CONTAINS(errorOf(ConversationWriter::open(*store, id, known)), "replaced by an older one");
    }

    void aConversationHasOneWriter()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        auto writer = must(ConversationWriter::open(*store, id));
        QVERIFY(store->isBeingWritten(id));
        QCOMPARE(ConversationWriter::open(*must(Store::open()), id).error().kind, ErrorKind::Busy);
        writer.reset();
        VERIFY_OK(ConversationWriter::open(*store, id));
    }

    void manyConnectionsCreateTheStoreAndWriteAtOnce()
    {
        TempStore store;
        QThreadPool threads;
        threads.setMaxThreadCount(8);
        const QStringList ids = QtConcurrent::blockingMapped(&threads, QList<int>(8),
                                                             [](int) { return storeSample(*must(Store::open())); });
        for (const QString &id : ids)
            VERIFY_OK(store->events(id));
        QCOMPARE(must(store->spendingSince(0)).known, Money::fromUsd(8 * 0.07));
    }

    void whatACrashLeftOpenIsClosedOnItsOwnLineAndInnermostFirst()
    {
        TempStore store;
        const QString id = storeEvents(*store, {RunStarted{"big"}, Prompt{"Go"}, RequestStarted{"big"}});
        auto writer = must(ConversationWriter::open(*store, id));
        QCOMPARE(writer->state().spending().unpriced, 1);

        Reply twoCalls = callReply("a1", "Agent", {});
        twoCalls.blocks += callReply("a2", "Bash", {}).blocks;
        must(writer->append({RunStarted{"big"}, RequestStarted{"big"}, twoCalls, ToolStarted{"a1"}}));
        must(writer->append({RequestStarted{"mid"}, callReply("b1", "WebSearch", {}), ToolStarted{"b1"}}, committed, {},
                            "a1"));
        must(writer->append({RequestStarted{"small"}}, committed, {}, "b1"));
        const qint64 written = writer->state().events().size();
        writer.reset();

        writer = must(ConversationWriter::open(*store, id));
        QStringList closed;
        for (const Event &event : must(store->events(id, written))) {
            const auto *finished = event.as<ToolFinished>();
            closed.append(event.line + ':' + (finished ? finished->callId + ' ' + finished->summary : QString()));
        }
        QCOMPARE(closed, QStringList({"b1:", "a1:b1 interrupted, effects unknown", ":a2 not run",
                                      ":a1 interrupted, effects unknown", ":"}));
        QVERIFY(writer->state().openSteps().isEmpty());
        QCOMPARE(writer->state().events().last().as<RunEnded>()->outcome, Outcome::Crashed);
        QCOMPARE(store.sql("SELECT group_concat(model) FROM ledger WHERE cost IS NULL"), "big,small");
    }

    void aRequestOutsideARunIsClosedToo()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        must(must(ConversationWriter::open(*store, id))->append({RequestStarted{"m"}}, committed, {}, compactionLine));
        QVERIFY(must(ConversationWriter::open(*store, id))->state().events().last().as<RequestFailed>());
    }

    void theListTellsWhoRunsAndWhoWaits()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        const auto activity = [&] { return nameOf(must(store->conversations()).first().activity); };
        QCOMPARE(activity(), "idle");
        auto writer = must(ConversationWriter::open(*store, id));
        must(writer->append({RunStarted{}, RequestStarted{}, callReply("c", "Bash", {})}));
        QCOMPARE(activity(), "running");
        must(writer->append({PermissionAsked{"c"}}));
        must(writer->append({Notice{"Meanwhile"}}));
        QCOMPARE(activity(), "waiting");
        must(writer->append({PermissionDecided{"c"}, ToolFinished{"c"}}));
        QCOMPARE(activity(), "running");
        must(writer->append({RunEnded{Outcome::OverBudget}}));
        must(writer->append({GrantRevoked{"Bash"}}));
        QCOMPARE(activity(), "failed");
        must(writer->append({RunStarted{}}));
        writer.reset();
        QCOMPARE(activity(), "interrupted");
    }

    void aTitleComesFromTheFirstPromptUntilItIsRenamed()
    {
        TempStore store;
        const QString id = storeExchange(*store, "\n Fix it \nand more");
        QCOMPARE(must(store->conversation(id)).title, "Fix it…");
        VERIFY_OK(store->rename(id, " Phone\n numbers "));
        VERIFY_OK(store->setPinned(id, true));
        VERIFY_OK(store->setArchived(id, true));
        QVERIFY(must(store->conversation(id)).archived);
        VERIFY_CONTAINS(errorOf(store->rename(id, " ")), "cannot be empty");
        VERIFY_CONTAINS(errorOf(store->setPinned("gone", true)), "no conversation");

        must(must(ConversationWriter::open(*store, id))->append({RunStarted{}, Prompt{"Again"}}));
        const ConversationInfo info = must(store->conversation(' ' + id.left(8).toUpper()));
        QCOMPARE(info.title, "Phone numbers");
        QVERIFY(info.pinned && !info.archived);
    }

    void theStartOfAnIdMustBeUnique()
    {
        TempStore store;
        for (const QString id : {"ab-1", "ab-2"})
            must(must(ConversationWriter::open(*store, id))->append({ConversationStarted{"/p"}}));
        VERIFY_CONTAINS(errorOf(store->conversation("ab")), "Several");
        VERIFY_CONTAINS(errorOf(store->conversation("a%")), "no conversation");
        VERIFY_CONTAINS(errorOf(store->conversation("")), "no conversation");
    }

    void theLedgerEqualsTheConversationsAndCopiedHistoryCostsNothing()
    {
        TempStore store;
        const QString id = storeSample(*store);
        storeEvents(*store, {RequestStarted{"local"}, textReply("Hi", {.usage = {.input = 5}, .partial = true})},
                    "/blog");
        Spending sum;
        for (const ConversationInfo &info : must(store->conversations()))
            sum += info.spending;
        QVERIFY(must(store->spendingSince(0)) == sum);
        QCOMPARE(sum.toString(), "≥ $0.070");

        const auto fork = must(ConversationWriter::open(*store, newConversationId()));
        must(fork->appendHistory(must(store->events(id))));
        QCOMPARE(fork->state().spending().cost(), Money());
        QVERIFY(must(store->spendingSince(0)) == sum);
    }

    void spendingIsSummedByLocalDayProjectAndModel()
    {
        TempStore store;
        const qint64 midnight = QDate(2026, 3, 10).startOfDay().toMSecsSinceEpoch();
        qint64 seq = 0;
        for (const auto &[offset, model] : {std::pair(-1, "a"), {0, "a"}, {5, "b"}, {9, "a"}})
            must(addLedgerEntry(store->database(), {midnight + offset, 1, ++seq, "/p", model, chargeOf(1)}));
        QStringList rows;
        for (const DailySpending &row : must(dailySpending(*store)))
            rows.append(row.day.toString("d ") + row.model + ' ' + row.spending.toString());
        QCOMPARE(rows, QStringList({"9 a $1.00", "10 a $2.00", "10 b $1.00"}));
        QCOMPARE(must(store->spendingSince(midnight)).requests, 3);
    }
};

SADNA_TEST(StoreTest)
#include "StoreTest.moc"
