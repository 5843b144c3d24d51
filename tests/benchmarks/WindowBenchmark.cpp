#include "tests/benchmarks/StoredWork.h"
#include "tests/ui/chat/ShownLog.h"

#include <QScrollBar>

using namespace sadna;
using namespace sadna::test;

// Everyday use of the whole window, with every pane shown.
class WindowBenchmark : public QObject
{
    Q_OBJECT

private slots:
    void aStoredConversation_data()
    {
        QTest::addColumn<int>("messages");
        QTest::newRow("100 messages") << 100;
        QTest::newRow("10,000 messages") << 10'000;
    }

    void aStoredConversation()
    {
        QFETCH(const int, messages);
        StoredWork fixture;
        QStringList ids;
        while (ids.size() < 10)
            ids.append(fixture.storeWork(messages));
        fixture.startWarm();
        qsizetype shown = -1;
        const auto showNext = [&] { fixture.resume(ids[shown = (shown + 1) % ids.size()]); };
        const auto isShown = [&] { return fixture.shows(ids[shown]); };
        const auto *chat = fixture.find<TranscriptView>("transcript");
        timeEach(5, showNext, [&] {
            return fixture.window().sessions().current()->id() == ids[shown] && chat->isVisible() &&
                   textInSight(*chat).contains("the tests pass");
        }).print("open, until the chat shows its end");
        ids.remove(0, 5);
        shown = -1;
        timeEach(5, showNext, isShown).print("open, until every pane is filled");

        timeEach(15, showNext, isShown).print("switch back");
        for (const char *pane : {"transcript", "timeline"}) {
            QScrollBar *bar = fixture.find<QAbstractScrollArea>(pane)->verticalScrollBar();
            int page = 0;
            timeEach(20, [&] {
                bar->triggerAction(page++ % 2 ? QScrollBar::SliderPageStepAdd : QScrollBar::SliderPageStepSub);
            }).print(u"scroll the %1"_s.arg(pane));
        }

        fixture.project.write("notes", "A note.\n");
        for (const char *label : {"first prompt and call", "second prompt and call", "third prompt and call"})
            fixture.timeRun({{.calls = {{"Read", {{"file_path", "notes"}}}}}, {.text = "Done."}}).print(label);
    }

    // Each has three turns of two seconds, with a Read after each.
    void eightConversationsAt500DeltasASecond()
    {
        constexpr int count = 8;
        StoredWork fixture;
        storeConversations(1000);
        fixture.project.write("notes", "A note.\n");
        fixture.startInProject();
        const ApiReply reply{.text = QString("Some `code` and words. ").repeated(300).left(5000),
                             .calls = {{"Read", {{"file_path", "notes"}}}},
                             .deltaChars = 5,
                             .paceMs = 2};
        fixture.api.append(QList<ApiReply>(3 * count, reply));
        auto &sessions = const_cast<OpenSessions &>(fixture.window().sessions());
        for (int started = 0; started < count; ++started) {
            sessions.showBlank(fixture.project.root())->send(u"Go on."_s, {.settings = {.maxTurns = 3}});
            QCoreApplication::processEvents();
        }
        timeWindow([] {}, [&] { return sessions.runningIds().isEmpty(); }).print("streaming");
        QCOMPARE(fixture.api.repliesLeft(), 0);
    }
};

SADNA_TEST(WindowBenchmark)
#include "WindowBenchmark.moc"
