#include "tests/benchmarks/Timing.h"
#include "tests/ui/PaneFixture.h"

#include <QScrollBar>

using namespace sadna;
using namespace sadna::test;

// The panes beside the chat on their own, over events that are in memory.
class TimelineBenchmark : public QObject
{
    Q_OBJECT

    static void addSizes()
    {
        QTest::addColumn<int>("messages");
        QTest::newRow("100 messages") << 100;
        QTest::newRow("10,000 messages") << 10'000;
    }

    static QAbstractItemView *fillTimeline(PaneFixture &fixture)
    {
        QFETCH(const int, messages);
        fixture.script.startRun("Read everything");
        // A call is two messages: the reply that asks for it, and its result.
        for (int call = 0; call < messages / 2; ++call)
            fixture.script.call("Read", {{"file_path", "/project/src/main.cpp"}});
        fixture.publish();
        waitForRest();
        return fixture.find<QAbstractItemView>("timeline");
    }

private slots:
    // The part of loading a stored conversation that falls to these panes. It happens once, and reads every event.
    void loadTimeline_data() { addSizes(); }
    void loadTimeline()
    {
        PaneFixture fixture;
        QAbstractItemView *timeline = fillTimeline(fixture);
        int loads = 0;
        timeEach(
            200, [&] { fixture.shown.show(QString::number(++loads), &fixture.script.state()); },
            [&] { return timeline->model()->rowCount() > 0; })
            .print("load");
    }

    void openTimeline_data() { addSizes(); }
    void openTimeline()
    {
        PaneFixture fixture;
        QAbstractItemView *timeline = fillTimeline(fixture);
        QBENCHMARK
        {
            fixture.shown.show({}, nullptr);
            fixture.shown.show("scripted", &fixture.script.state());
            timeline->viewport()->repaint();
        }
    }

    void appendToTimeline_data() { addSizes(); }
    void appendToTimeline()
    {
        PaneFixture fixture;
        fillTimeline(fixture);
        QBENCHMARK
        {
            fixture.script.call("Read", {});
            fixture.publish();
            QCoreApplication::processEvents();
        }
    }

    void scrollTimeline_data() { addSizes(); }
    void scrollTimeline()
    {
        PaneFixture fixture;
        QAbstractItemView *timeline = fillTimeline(fixture);
        QScrollBar *bar = timeline->verticalScrollBar();
        QBENCHMARK
        {
            bar->setValue((bar->value() + 97) % bar->maximum());
            timeline->viewport()->repaint();
        }
    }
};

SADNA_TEST(TimelineBenchmark)
#include "TimelineBenchmark.moc"
