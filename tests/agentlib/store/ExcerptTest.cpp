#include "agentlib/store/Excerpt.h"

#include "agentlib/store/Schema.h"
#include "agentlib/workspace/ChangeSet.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

class ExcerptTest : public QObject
{
    Q_OBJECT

    static FileVersion version(int number) { return {QString::number(number), 0100644}; }

    // One prompt, whose call changes a file.
    static QList<Payload> turn(int number, int file)
    {
        const QString id = u"call%1"_s.arg(number);
        return {
            RunStarted{"model"},     Prompt{u"Task %1"_s.arg(number)},
            RequestStarted{"model"}, callReply(id, "Edit", {}),
            ToolStarted{id},         FileChanged{id, u"/project/%1"_s.arg(file), version(number), version(number + 1)},
            ToolFinished{id},        RunEnded{}};
    }

    static QList<Payload> turns(int count)
    {
        QList<Payload> payloads;
        for (int number = 0; number < count; ++number)
            payloads += turn(number, number);
        return payloads;
    }

    static ConversationState wholeOf(Store &store, const QString &id)
    {
        ConversationState state;
        state.applyAll(must(store.events(id)));
        return state;
    }

private slots:
    void aShortConversationHasNone()
    {
        TempStore store;
        QVERIFY(!must(readExcerpt(*store, storeEvents(*store, turns(20)))));
    }

    void itAgreesWithTheWholeWhateverWasUndoneOrRewound()
    {
        TempStore store;
        for (quint32 seed = 1; seed <= 12; ++seed) {
            QRandomGenerator random(seed);
            QList<Payload> payloads;
            QList<qint64> changes;
            for (int number = 0; number < 90; ++number) {
                payloads += turn(number, random.bounded(40));
                changes.append(payloads.size() - 1); // the conversation's start is event 1
                const qint64 earlier = changes[random.bounded(changes.size())];
                const FileChanged change = std::get<FileChanged>(payloads[earlier - 2]);
                if (random.bounded(4) == 0)
                    payloads += {FilesRestored{},
                                 FileChanged{.path = change.path, .before = change.after, .takesBack = {earlier}}};
                if (random.bounded(15) == 0)
                    payloads.append(Rewound{earlier + 2});
            }
            const QString id = storeEvents(*store, payloads);
            const ConversationState whole = wholeOf(*store, id);
            const Excerpt excerpt = *must(readExcerpt(*store, id));

            QVERIFY(excerpt.hasAllChanges && excerpt.spending == whole.spending());
            QVERIFY(excerpt.work == whole.clock().totals() && excerpt.work->calls == 90);
            QVERIFY(ChangeSet(excerpt.state, {}).files() == ChangeSet(whole, {}).files());
            const QList<Step> &steps = excerpt.state.steps();
            QVERIFY(steps.size() > 20 && steps.size() < 60);
            QCOMPARE(excerpt.stepIn(whole, steps.size() - 1), whole.steps().size() - 1);
            for (qsizetype index = 0; index < steps.size(); ++index) {
                const Step &same = whole.steps()[excerpt.stepIn(whole, index)];
                QCOMPARE(steps[index].callId, same.callId);
                QCOMPARE(steps[index].firstSeq + excerpt.seqOffset, same.firstSeq);
                QCOMPARE(excerpt.state.isRewound(steps[index].firstSeq), whole.isRewound(same.firstSeq));
            }
        }
    }

    void itNamesTheModelOfARunThatBeganBeforeIt()
    {
        TempStore store;
        const QString id = storeLongConversation(*store, 1000);
        QCOMPARE(must(readExcerpt(*store, id))->state.lastRun().model, wholeOf(*store, id).steps().first().model);
    }

    void tooManyEarlierChangesAreLeftOutAndItSaysSo()
    {
        TempStore store;
        const QList<Payload> changes(5001, FileChanged{.path = "/project/file", .after = version(1)});
        const Excerpt excerpt = *must(readExcerpt(*store, storeEvents(*store, changes + turns(30))));
        QVERIFY(!excerpt.hasAllChanges);
        QVERIFY(excerpt.state.lastSeq() <= 202);
    }

    void whatOnlyLooksLikeAChangeIsLeftOut()
    {
        TempStore store;
        const QuestionAnswered lookAlike{.values = {{"type", "file_changed"}}};
        const QString id = storeEvents(*store, QList<Payload>{lookAlike} + turns(100));
        QVERIFY(std::ranges::none_of(must(readExcerpt(*store, id))->state.events(), &Event::as<QuestionAnswered>));
    }

    void theChangesAreFoundByTheirIndex()
    {
        TempStore store;
        const QByteArray query = "EXPLAIN QUERY PLAN SELECT body FROM events WHERE conversation = 1 AND seq < 9 AND " +
                                 QByteArray(mayBeFileChange) + " ORDER BY seq";
        QString plan;
        must(store->database().run(query.constData(), {},
                                   [&](const QSqlQuery &row) { plan += row.value(3).toString(); }));
        VERIFY_CONTAINS(plan, "USING COVERING INDEX file_changes");
    }

    void totalsThatWereNotKeptAreUnknownUntilTheNextEvent()
    {
        TempStore store;
        const QString id = storeEvents(*store, turns(100));
        store.sql("UPDATE conversations SET spending = json_remove(CAST(spending AS TEXT), '$.work')");
        QVERIFY(!must(readExcerpt(*store, id))->work);
        must(must(ConversationWriter::open(*store, id))->append({Notice{"Hello"}}));
        QCOMPARE(must(readExcerpt(*store, id))->work->calls, 100);
    }
};

SADNA_TEST(ExcerptTest)
#include "ExcerptTest.moc"
