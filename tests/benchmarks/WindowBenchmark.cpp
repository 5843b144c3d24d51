#include "tests/ui/PaneFixture.h"

#include "agentlib/store/ConversationWriter.h"

#include <QScrollBar>

using namespace sadna;
using namespace sadna::test;

class WindowBenchmark : public QObject
{
    Q_OBJECT

    static void addSizes()
    {
        QTest::addColumn<int>("events");
        QTest::newRow("1,000 events") << 1000;
        QTest::newRow("100,000 events") << 100'000;
    }

    static QAbstractItemView *fillTimeline(PaneFixture &fixture)
    {
        QFETCH(const int, events);
        fixture.script.startRun("Read everything");
        while (fixture.script.state().events().size() < events)
            fixture.script.call("Read", {{"file_path", "/project/src/main.cpp"}});
        fixture.publish();
        QCoreApplication::processEvents();
        return fixture.find<QAbstractItemView>("timeline");
    }

private slots:
    void startWith1000Conversations()
    {
        WindowFixture fixture;
        const std::unique_ptr<Store> store = Store::open().value();
        for (int number = 0; number < 1000; ++number) {
            VERIFY_OK(
                ConversationWriter::open(*store, newConversationId())
                    .value()
                    ->append({ConversationStarted{.project = u"/project%1"_s.arg(number % 25)}, Prompt{"A task"}}));
        }
        QBENCHMARK_ONCE
        {
            fixture.start();
            QVERIFY(eventually([&] { return !fixture.rows("conversations").isEmpty(); }));
            fixture.window().repaint();
        }
    }

    void openTimeline_data() { addSizes(); }
    void openTimeline()
    {
        PaneFixture fixture;
        QAbstractItemView *timeline = fillTimeline(fixture);
        QBENCHMARK
        {
            fixture.shown.show("again", &fixture.script.state());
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

SADNA_TEST(WindowBenchmark)
#include "WindowBenchmark.moc"
