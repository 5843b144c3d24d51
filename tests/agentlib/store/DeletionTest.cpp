#include "agentlib/store/Deletion.h"
#include "agentlib/store/DraftMedia.h"
#include "agentlib/store/Search.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QProcess>

using namespace sadna;
using namespace sadna::test;

class DeletionTest : public QObject
{
    Q_OBJECT

    // By another process, since closing a file of the store here would drop this one's locks on it.
    static bool isOnDisk(const QString &text) { return QProcess::execute("grep", {"-rqaF", text, dataFolder()}) == 0; }

private slots:
    void noTraceOfItsTextIsLeftInTheDataFolder()
    {
        TempStore store;
        const QString kept = storeExchange(*store, "Keep me", u"other "_s.repeated(500));
        const QString id = storeExchange(*store, "zqxjprompt", u"zqxjreply "_s.repeated(3000));
        VERIFY_OK(store->setDraft(id, "zqxjdraft"));
        VERIFY_OK(setDraftMedia(*store, id, {{"image/png", "zqxjdraft"}}));
        VERIFY_OK(store->rename(id, "zqxjtitle"));
        while (must(extendSearchIndex(*store))) {
        }
        QVERIFY(isOnDisk("zqx"));

        VERIFY_OK(deleteConversation(*store, id.left(13)));
        QVERIFY(!isOnDisk("zqx") && !isOnDisk("qxj"));
        QVERIFY(!QFile::exists(store->lockPath(id)));
        QCOMPARE(must(store->conversations()).size(), 1);
        QCOMPARE(must(search(*store, "keep")).found.first().conversation.id, kept);
        store.sql("INSERT INTO trigrams (trigrams) VALUES ('integrity-check')");
    }

    void contentThatAnotherConversationUsesStaysUntilThatOneGoes()
    {
        TempStore store;
        const QString first = storeSample(*store);
        const QString fork = newConversationId();
        must(must(ConversationWriter::open(*store, fork))->appendHistory(must(store->events(first))));
        VERIFY_OK(deleteConversation(*store, first));
        QCOMPARE(store.sql("SELECT count(*) FROM blobs"), 3);
        VERIFY_OK(deleteConversation(*store, fork));
        for (const QString table : {"blobs", "blob_uses", "events", "passages"})
            QCOMPARE(store.sql("SELECT count(*) FROM " + table), 0);
    }

    void theSpendingStays()
    {
        TempStore store;
        VERIFY_OK(deleteConversation(*store, storeSample(*store)));
        storeSample(*store);
        QCOMPARE(must(store->spendingSince(0)).known, Money::fromUsd(0.14));
    }

    void snapshotsGoWithTheProjectsLastConversation()
    {
        TempStore store;
        const QStringList ids = {storeSample(*store, "/a"), storeSample(*store, "/a"), storeSample(*store, "/b")};
        for (const QString project : {"/a", "/b"})
            must(savePrivateFile(snapshotFolder(project) + "/copies", "zqxj" + project.toUtf8()));
        VERIFY_OK(deleteConversation(*store, ids[0]));
        QVERIFY(isOnDisk("zqxj/a"));
        VERIFY_OK(deleteConversation(*store, ids[1]));
        QVERIFY(!isOnDisk("zqxj/a") && isOnDisk("zqxj/b"));
    }

    void aRunningConversationIsRefused()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Busy task");
        const auto writer = must(ConversationWriter::open(*store, id));
        VERIFY_CONTAINS(errorOf(deleteConversation(*store, id)), "“Busy task” is running");
        QCOMPARE(must(store->events(id)).size(), 6);
    }

    void aWindowThatStillShowsItCannotBringItBack()
    {
        TempStore store;
        const QString id = storeExchange(*store, "Task");
        const ConversationState known = must(ConversationWriter::open(*store, id))->state();
        VERIFY_OK(deleteConversation(*store, id));
        VERIFY_CONTAINS(errorOf(ConversationWriter::open(*store, id, known)), "has been deleted");
        VERIFY_OK(store->setDraft(id, "Late"));
        QCOMPARE(must(store->draft(id)), "");
    }
};

SADNA_TEST(DeletionTest)
#include "DeletionTest.moc"
