#include "agentlib/store/Search.h"
#include "agentlib/store/Deletion.h"
#include "tests/support/RandomText.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class SearchTest : public QObject
{
    Q_OBJECT

    static QStringList hits(Store &store, const QString &query, SearchLimits limits = {})
    {
        QStringList lines;
        for (const ConversationHits &found : must(search(store, query, limits)).found) {
            for (const SearchHit &hit : found.hits)
                lines.append(describe(hit.kind) + ": " + hit.before + '[' + hit.match + ']' + hit.after);
        }
        return lines;
    }

    static void index(Store &store)
    {
        while (must(extendSearchIndex(store))) {
        }
    }

private slots:
    void findsPromptsRepliesCommandsAndPaths_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("TESTS FAIL") << "prompt: The phone [tests fail]. תקן את המסמכים בבקשה";
        QTest::newRow("מסמך") << "prompt: The phone tests fail. תקן את ה[מסמכ]ים בבקשה";
        QTest::newRow("בַּקָּשָׁה") << "prompt: …e tests fail. תקן את המסמכים ב[בקשה]";
        QTest::newRow("stripped préfix") << "reply: The prefix is now [stripped].";
        QTest::newRow("-q") << "command: pytest [-q] tests/";
        QTest::newRow("phone.py") << "path: /work/shop/src/[phone.py]";
        QTest::newRow("remark") << "reply: A subagent's [remark].";
        QTest::newRow("we fixed") << "";
        QTest::newRow("phone NOT absent") << "";
        QTest::newRow("\"ph*\" %") << "";
    }
    void findsPromptsRepliesCommandsAndPaths()
    {
        QFETCH(const QString, expected);
        TempStore store;
        storeSample(*store);
        const QString query = QTest::currentDataTag();
        QCOMPARE(hits(*store, query).join('\n'), expected);
        index(*store);
        QCOMPARE(hits(*store, query).join('\n'), expected);
    }

    void aHitNamesItsEventAndCall()
    {
        TempStore store;
        const QString id = storeSample(*store);
        const SearchHit hit = must(search(*store, "pytest")).found.first().hits.first();
        QCOMPARE(hit.callId, "test");
        QCOMPARE(must(store->events(id))[hit.seq - 1].as<Reply>()->blocks.first().callId, "test");
    }

    void titlesComeFirstThenTheLatestHitsUpToTheLimit()
    {
        TempStore store;
        must(store->rename(storeExchange(*store, "Old"), "About kiwis"));
        for (int number = 1; number <= 5; ++number)
            storeExchange(*store, "Task", u"kiwi %1"_s.arg(number));
        QCOMPARE(hits(*store, "kiwi", {.conversations = 3}),
                 QStringList({"title: About [kiwi]s", "reply: [kiwi] 5", "reply: [kiwi] 4"}));
        QVERIFY(must(search(*store, "kiwi", {.conversations = 5})).hasMore);
        QVERIFY(!must(search(*store, "kiwi", {.conversations = 6})).hasMore);
    }

    void anEmptyQueryFindsNothingAndAHugeOneIsRefused()
    {
        TempStore store;
        storeSample(*store);
        QCOMPARE(hits(*store, " \u200f "), QStringList());
        VERIFY_CONTAINS(errorOf(search(*store, QString(longestQuery + 1, 'x'))), "more than");
    }

    void resultsNeverDependOnTheIndex()
    {
        TempStore store;
        QRandomGenerator random(4);
        QMap<QString, QString> replies;
        for (int round = 0; round < 120; ++round) {
            const QString reply = QString::fromUtf8(("." + awkwardText(random) + awkwardText(random)).toUtf8());
            replies.insert(storeExchange(*store, ".", reply), foldForSearch(reply));
            if (random.bounded(5) == 0)
                index(*store);
            if (random.bounded(15) == 0) {
                const QString id = replies.keys()[random.bounded(replies.size())];
                must(deleteConversation(*store, id));
                replies.remove(id);
            }
            const QString query = QString::fromUtf8(("x" + awkwardText(random).left(6)).toUtf8()).mid(1);
            const QStringList words = foldForSearch(query).split(' ', Qt::SkipEmptyParts);
            const auto matches = [&](const QString &text) {
                return !words.isEmpty() &&
                       std::ranges::all_of(words, [&](const QString &word) { return text.contains(word); });
            };
            QCOMPARE(must(search(*store, query, {.conversations = 1000})).found.size(),
                     std::ranges::count_if(replies, matches));
        }
    }
};

SADNA_TEST(SearchTest)
#include "SearchTest.moc"
