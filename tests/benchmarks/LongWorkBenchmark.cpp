#include "agentlib/loop/AgentLoop.h"
#include "agentlib/store/ConversationWriter.h"
#include "tests/support/ConfigFile.h"
#include "tests/support/MeteredModel.h"
#include "tests/ui/WindowFixture.h"

using namespace sadna;
using namespace sadna::test;

class LongWorkBenchmark : public QObject
{
    Q_OBJECT

    static double residentMiB()
    {
        QFile status("/proc/self/status");
        const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return QString(text).section("RssAnon:", 1).section("kB", 0, 0).toDouble() / 1024;
    }

private slots:
    void aThousandTurnsWithCompaction()
    {
        const FreshProfile profile;
        const ConfigFile models = smallModel(200'000);
        const TempProject project;
        project.write("notes", QByteArray("a line of the notes, as long as a line of code\n").repeated(800));
        int turns = 0;
        int compactions = 0;
        RunOptions options{.settings = {.model = "small", .maxTurns = 1000}};
        options.provider = std::make_shared<MeteredModel>([&](const ModelRequest &request) -> ScriptedReply {
            if (!asksForSummary(request))
                return {.text = QString::number(++turns), .calls = {{"Read", {{"file_path", "notes"}}}}};
            if (++compactions % 10 == 1)
                qInfo("turn %4d, compaction %2d: %.1f MiB", turns, compactions, residentMiB());
            return {"The notes so far."};
        });
        Conversation conversation{newConversationId(), project.root()};
        RunControl control;
        QBENCHMARK_ONCE
        {
            VERIFY_OK(runAgent(conversation, {{"Read on."}, options}, control, {}));
        }
        QCOMPARE(turns, 1000);
    }

    void conversationsAtOnce_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("paceMs");
        QTest::newRow("1 at 50 deltas/s") << 1 << 20;
        QTest::newRow("32 at 50 deltas/s") << 32 << 20;
        QTest::newRow("8 at 500 deltas/s") << 8 << 2;
    }

    // Each has three turns of two seconds, with a Read after each.
    void conversationsAtOnce()
    {
        QFETCH(const int, count);
        QFETCH(const int, paceMs);
        WindowFixture fixture;
        fixture.project.write("notes", "A note.\n");
        fixture.startInProject();
        const ApiReply reply{.text = QString("Some `code` and words. ").repeated(2000).left(5 * 2000 / paceMs),
                             .calls = {{"Read", {{"file_path", "notes"}}}},
                             .deltaChars = 5,
                             .paceMs = paceMs};
        fixture.api.append(QList<ApiReply>(3 * count, reply));
        auto &sessions = const_cast<OpenSessions &>(fixture.window().sessions());

        qint64 longestGapMs = 0;
        QElapsedTimer sinceTick;
        QTimer ticks;
        ticks.setTimerType(Qt::PreciseTimer);
        ticks.callOnTimeout([&] { longestGapMs = qMax(longestGapMs, sinceTick.restart()); });
        QBENCHMARK_ONCE
        {
            for (int started = 0; started < count; ++started)
                sessions.showBlank(fixture.project.root())->send(u"Go on."_s, {.settings = {.maxTurns = 3}});
            sinceTick.start();
            ticks.start(1);
            QEventLoop loop;
            while (!sessions.runningIds().isEmpty())
                loop.processEvents(QEventLoop::WaitForMoreEvents);
        }
        qInfo("the longest turn of the window's event loop took %lld ms", longestGapMs);
        QCOMPARE(fixture.api.repliesLeft(), 0);
        QCOMPARE(fixture.api.rejections(), QStringList());
    }
};

SADNA_TEST(LongWorkBenchmark)
#include "LongWorkBenchmark.moc"
