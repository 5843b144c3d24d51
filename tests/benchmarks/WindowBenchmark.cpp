#include "tests/benchmarks/StoredWork.h"
#include "tests/ui/chat/ShownLog.h"

#include <QScrollBar>

using namespace sadna;
using namespace sadna::test;

// Everyday use of the whole window, with every pane shown.
class WindowBenchmark : public QObject
{
    Q_OBJECT

    // The chat and the timeline show its end, with the totals, the cost, every changed file and the latest one's diff.
    static bool isEveryPaneFilled(const StoredWork &fixture, int messages)
    {
        const auto *chat = fixture.find<TranscriptView>("transcript");
        return !fixture.diffRows().isEmpty() && fixture.rowCount("changedFiles") == messages / 10 &&
               fixture.rowCount("timeline") > 0 && fixture.text("conversationCost") != "$0.00" &&
               fixture.text("timelineTotals").startsWith(QLocale().toString(messages / 10 * 4)) && chat->isVisible() &&
               textInSight(*chat).contains(u"Mend module %1"_s.arg(messages / 10 - 1));
    }

private slots:
    void aStoredConversation_data()
    {
        QTest::addColumn<int>("messages");
        QTest::newRow("100 messages") << 100;
        QTest::newRow("10,000 messages") << 10'000;
    }

    void aStoredConversation()
    {
        constexpr int opened = 9;
        QFETCH(const int, messages);
        StoredWork fixture;
        QStringList ids;
        while (ids.size() < 2 * opened)
            ids.append(fixture.storeWork(messages));
        fixture.startWarm();
        qsizetype shown = -1;
        const auto showNext = [&] { fixture.resume(ids[shown = (shown + 1) % ids.size()]); };
        const auto isLoaded = [&] { return fixture.shows(ids[shown]); };
        timeEach(opened, showNext, [&] {
            return fixture.current().id() == ids[shown] && isEveryPaneFilled(fixture, messages);
        }).print("open, until every pane is filled");
        timeEach(opened, showNext, isLoaded).print("open, until the whole is read");

        ids = ids.last(OpenSessions::mostIdle + 1);
        shown = -1;
        timeEach(15, showNext, isLoaded).print("switch back");
        for (const char *pane : {"transcript", "timeline"}) {
            QScrollBar *bar = fixture.find<QAbstractScrollArea>(pane)->verticalScrollBar();
            int page = 0;
            timeEach(20, [&] {
                bar->triggerAction(page++ % 2 ? QScrollBar::SliderPageStepAdd : QScrollBar::SliderPageStepSub);
            }).print(u"scroll the %1"_s.arg(pane));
        }

        fixture.project.write("notes", "A note.\n");
        fixture.api.stopReadingRequests();
        const auto timeRun = [&] {
            return fixture.timeRun({{.calls = {{"Read", {{"file_path", "notes"}}}}}, {.text = "Done."}});
        };
        const auto timePrompt = [&] {
            fixture.api.append({{.text = "Done.", .paceMs = 5}});
            fixture.type("prompt", "Go on");
            waitForRest();
            const int rows = fixture.rowCount("timeline");
            const Timing timing = fixture.timeAction("sendAction", [&] { return fixture.rowCount("timeline") > rows; });
            fixture.waitForEnd();
            return timing;
        };
        medianOf(int(ids.size()), [&] {
            timeWindow(showNext, isLoaded);
            return timePrompt();
        }).print("the first prompt after opening, until it shows");
        medianOf(9, timePrompt).print("a later prompt, until it shows");
        medianOf(15, timeRun).print("a whole run, with two requests and a call");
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
