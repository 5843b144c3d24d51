#include "tests/support/Cli.h"
#include "tests/ui/WindowFixture.h"

using namespace sadna;
using namespace sadna::test;

class LongWorkBenchmark : public QObject
{
    Q_OBJECT

    static double statusMiB(const QProcess &process, const QString &field)
    {
        QFile status(u"/proc/%1/status"_s.arg(process.processId()));
        const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        return QString(text).section(field + u':', 1).section("kB", 0, 0).toDouble() / 1024;
    }

private slots:
    void aThousandTurnsWithCompaction_data()
    {
        QTest::addColumn<QString>("format");
        QTest::newRow("text") << "text";
        QTest::newRow("json, which lists every result") << "json";
    }

    // Each turn reads 38 KB, and every twentieth fills the context.
    void aThousandTurnsWithCompaction()
    {
        QFETCH(const QString, format);
        constexpr int rounds = 50;
        Cli cli;
        cli.project.write("notes", QByteArray("a line of the notes, as long as a line of code\n").repeated(800));
        QList<ApiReply> round(20, {.text = "Reading on.", .calls = {{"Read", {{"file_path", "notes"}}}}});
        round.last().usage = {{"input_tokens", 850'000}};
        round.append({.text = "The notes so far."});
        for (int count = 0; count < rounds; ++count)
            cli.api.append(round);
        cli.api.append({{.text = "Done."}});

        QBENCHMARK_ONCE
        {
            const auto run = cli.start({"run", "Read on.", "--max-turns", "2000", "--output-format", format});
            for (int done = 10; done <= rounds; done += 10) {
                while (cli.api.repliesLeft() > (rounds - done) * round.size() + 5)
                    QVERIFY(!run->waitForFinished(1));
                qInfo("turn %4d: heap %.1f MiB, peak of the process %.1f MiB", done * 20, statusMiB(*run, "RssAnon"),
                      statusMiB(*run, "VmHWM"));
            }
            QCOMPARE(Cli::finish(*run).status, 0);
        }
        QCOMPARE(cli.api.repliesLeft(), 0);
        QCOMPARE(cli.api.rejections(), QStringList());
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
