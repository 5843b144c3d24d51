#include "agentlib/store/Deletion.h"
#include "tests/benchmarks/StoredWork.h"
#include "tests/support/TempStore.h"
#include "tests/ui/chat/ShownLog.h"
#include "ui/chat/ChatPane.h"

#include <QAction>
#include <QSemaphore>

using namespace sadna;
using namespace sadna::test;

// What the panes show between a long conversation's excerpt and the whole of it.
class LongConversationTest : public QObject
{
    Q_OBJECT

    // Keeps the whole from being read, by taking every thread that could read it.
    class HeldPool
    {
    public:
        HeldPool()
        {
            QThreadPool::globalInstance()->waitForDone();
            for (int thread = 0; thread < m_threads; ++thread)
                QThreadPool::globalInstance()->start([gate = m_gate] { gate->acquire(); });
        }
        ~HeldPool() { m_gate->release(m_threads); }

    private:
        const int m_threads = QThreadPool::globalInstance()->maxThreadCount();
        const std::shared_ptr<QSemaphore> m_gate = std::make_shared<QSemaphore>();
    };

    // Until the pool is let go, the window has only the excerpt.
    static std::unique_ptr<HeldPool> openHeld(StoredWork &fixture)
    {
        const QString id = fixture.storeWork(1000);
        fixture.startInProject();
        auto held = std::make_unique<HeldPool>();
        fixture.resume(id);
        const auto *chat = fixture.find<TranscriptView>("transcript");
        eventually([&] { return chat->isVisible() && textInSight(*chat).contains("Mend module 99"); });
        return held;
    }

    static QStringList figures(const StoredWork &fixture)
    {
        return {fixture.text("timelineTotals"), fixture.text("conversationCost"), fixture.text("changedFileCount"),
                fixture.rows("timeline").last(), fixture.currentRow("changedFiles").section(u' ', 0, 0)};
    }

private slots:
    void everyPaneIsFilledBeforeTheWholeIsRead()
    {
        StoredWork fixture;
        std::unique_ptr<HeldPool> held = openHeld(fixture);
        const auto *chat = fixture.find<TranscriptView>("transcript");
        VERIFY_CONTAINS(textInSight(*chat), "Mend module 99");
        const QStringList early = figures(fixture);
        QVERIFY(!fixture.current().isLoaded());
        VERIFY_CONTAINS(early[0], "400 calls");
        QCOMPARE(early[2], "100 files");
        QCOMPARE(early[4], "src/module_99.py");

        fixture.type("prompt", "More");
        for (const char *name : {"sendAction", "stepThrough", "undoAll", "fork", "revertFile"})
            QVERIFY2(!fixture.find<QAction>(name)->isEnabled(), name);

        held.reset();
        EVENTUALLY(fixture.session().isLoaded() && fixture.rowCount("timeline") == 1000);
        QCOMPARE(figures(fixture), early);
        VERIFY_CONTAINS(allText(*chat->transcript()), "Mend module 0");
        for (const char *name : {"sendAction", "stepThrough", "undoAll", "fork", "revertFile"})
            EVENTUALLY(fixture.find<QAction>(name)->isEnabled());
    }

    void theReaderKeepsThePlaceAndTheSelection()
    {
        StoredWork fixture;
        std::unique_ptr<HeldPool> held = openHeld(fixture);
        fixture.clickRow("timeline", "Edit, src/module_94.py");
        const auto *chat = fixture.find<TranscriptView>("transcript");
        const QString inSight = textInSight(*chat);
        QVERIFY(inSight.contains("module_94.py") && !inSight.contains("module_99.py"));

        held.reset();
        EVENTUALLY(fixture.rowCount("timeline") == 1000);
        VERIFY_CONTAINS(fixture.currentRow("timeline"), "Edit, src/module_94.py");
        VERIFY_CONTAINS(fixture.currentRow("changedFiles"), "src/module_94.py");
        QCOMPARE(textInSight(*chat), inSight);
        QCOMPARE(chat->transcript()->row(*chat->currentRow()).step, fixture.session().state().indexOfCall("edit94"));
    }

    void aPromptThatWasSelectedMeanwhileIsTheOneToRewindTo()
    {
        StoredWork fixture;
        std::unique_ptr<HeldPool> held = openHeld(fixture);
        auto *chat = fixture.find<TranscriptView>("transcript");
        QTest::mouseClick(chat->viewport(), Qt::LeftButton, {}, pointOf(*chat, "Mend module 98"));

        held.reset();
        fixture.trigger("fork");
        EVENTUALLY_EQUAL(fixture.find<ChatPane>()->draft(), "Mend module 98");
    }

    void ifItIsDeletedMeanwhileANewOneIsShown()
    {
        StoredWork fixture;
        std::unique_ptr<HeldPool> held = openHeld(fixture);
        const QString id = fixture.current().id();
        must(deleteConversation(*must(Store::open()), id));
        held.reset();
        EVENTUALLY(fixture.window().sessions().current() && fixture.current().id() != id);
        QVERIFY(isBlank(fixture.current()) && fixture.rowCount("timeline") == 0);
    }

    void itCanBeLeftAndComeBackToWhileItLoads()
    {
        StoredWork fixture;
        const QString id = fixture.storeWork(1000);
        const QString other = fixture.storeWork(20);
        fixture.startInProject();
        std::optional<HeldPool> held(std::in_place);
        for (const auto &[shown, files] : {std::pair(id, "100 files"), {other, "2 files"}, {id, "100 files"}}) {
            fixture.resume(shown);
            EVENTUALLY(fixture.current().id() == shown);
            EVENTUALLY_EQUAL(fixture.text("changedFileCount"), files);
        }
        held.reset();
        EVENTUALLY(fixture.rowCount("timeline") == 1000);
    }

    void aPromptCarriesTheWholeOfIt()
    {
        StoredWork fixture;
        fixture.api.append({{.text = "First."}, {.text = "Second."}});
        fixture.start({.resumeId = fixture.storeWork(1000)});
        for (const char *prompt : {"Go on", "And on"}) {
            fixture.send(prompt);
            QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        }
        const QList<ApiRequest> requests = fixture.api.requests();
        VERIFY_CONTAINS(requests.first().raw, QRegularExpression("Mend module 0.*Mend module 99.*Go on"));
        QVERIFY(requests.last().extends(requests.first()));
    }

    void withADamagedEventItsEndCanStillBeRead()
    {
        StoredWork fixture;
        const QString id = fixture.storeWork(1000);
        must(must(Store::open())->database().run("UPDATE events SET hash = 'other' WHERE seq = 3"));
        fixture.start({.resumeId = id});
        EVENTUALLY(fixture.isShown("errorBanner"));
        VERIFY_CONTAINS(textInSight(*fixture.find<TranscriptView>("transcript")), "Mend module 99");
        QVERIFY(!fixture.find<QAction>("undoAll")->isEnabled());
    }
};

SADNA_TEST(LongConversationTest)
#include "LongConversationTest.moc"
