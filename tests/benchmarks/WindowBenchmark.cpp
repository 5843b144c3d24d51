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

    // The part of loading a stored conversation that falls to these panes. It happens once, and reads every event.
    void loadTimeline_data() { addSizes(); }
    void loadTimeline()
    {
        PaneFixture fixture;
        QAbstractItemView *timeline = fillTimeline(fixture);
        int loads = 0;
        QBENCHMARK
        {
            fixture.shown.show(QString::number(++loads), &fixture.script.state());
            timeline->viewport()->repaint();
        }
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

SADNA_TEST(WindowBenchmark)
#include "WindowBenchmark.moc"
