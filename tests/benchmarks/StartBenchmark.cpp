#include "tests/benchmarks/StoredWork.h"

#include <QProcess>

using namespace sadna;
using namespace sadna::test;

// The real program against tests/baseline, in turns on one virtual screen, which is read from outside. Needs Xvfb.
class StartBenchmark : public QObject
{
    Q_OBJECT

    struct Figures {
        QList<double> paintMs;
        QList<double> residentMiB;
    };

    QTemporaryDir m_folder;
    QProcess m_server;
    QFile m_screen;
    const volatile quint32 *m_middlePixel = nullptr;
    QString m_display;

    bool isPainted() const { return (*m_middlePixel & 0xffffff) != 0; }

    // The sum of a field of the "status" files in these folders of /proc.
    static qint64 statusField(const QStringList &folders, const QString &field)
    {
        qint64 sum = 0;
        for (const QString &folder : folders) {
            QFile status(folder + "/status");
            const QString text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
            sum += text.section('\n' + field + ':', 1).simplified().section(' ', 0, 0).toLongLong();
        }
        return sum;
    }

    static qint64 timesAsleep(const QProcess &process)
    {
        QStringList threads;
        for (const QFileInfo &thread :
             QDir(u"/proc/%1/task"_s.arg(process.processId())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
            threads.append(thread.filePath());
        return statusField(threads, "voluntary_ctxt_switches");
    }

    static void end(QProcess &process)
    {
        process.terminate();
        process.waitForFinished(patienceMs);
    }

    void start(QProcess &process, const QString &program) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DISPLAY", m_display);
        environment.insert("QT_QPA_PLATFORM", "xcb");
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationDirPath() + '/' + program, {});
    }

    // Returns the milliseconds to the first paint.
    double show(QProcess &process, const QString &program) const
    {
        eventually([this] { return !isPainted(); });
        QElapsedTimer clock;
        clock.start();
        start(process, program);
        while (!isPainted()) {
            if (clock.hasExpired(patienceMs))
                qFatal("%s showed no window.", qPrintable(program));
            QThread::usleep(250);
        }
        return double(clock.nsecsElapsed()) / 1e6;
    }

    void measure(const QString &program, Figures &figures) const
    {
        QProcess process;
        figures.paintMs.append(show(process, program));
        QTest::qWait(1200); // memory is that of a window that has loaded all that it shows
        figures.residentMiB.append(double(statusField({u"/proc/%1"_s.arg(process.processId())}, "VmRSS")) / 1024);
        end(process);
    }

    // Sadna opens where it was closed.
    static void leaveOpen(StoredWork &fixture, int messages)
    {
        storeConversations(1000);
        const QString id = messages > 0 ? fixture.storeWork(messages) : QString();
        fixture.start({.folder = fixture.project.root(), .resumeId = id});
        fixture.session();
        waitForRest();
    }

private slots:
    void initTestCase()
    {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1440x960x24", "-br", "-nocursor", "-noreset",
                                "-nolisten", "tcp", "-fbdir", m_folder.path()});
        QVERIFY2(m_server.waitForReadyRead(patienceMs), "Xvfb did not start. Install the package xvfb.");
        m_display = ':' + m_server.readLine().trimmed();
        m_screen.setFileName(m_folder.filePath("Xvfb_screen0"));
        QVERIFY(m_screen.open(QIODevice::ReadOnly));
        // The file is in the xwd format, and ends with the pixels.
        const uchar *afterPixels = m_screen.map(0, m_screen.size()) + m_screen.size();
        m_middlePixel = reinterpret_cast<const quint32 *>(afterPixels) - 1440L * 480 + 720;
    }

    void cleanupTestCase() { end(m_server); }

    void firstPaintAndIdleMemory_data()
    {
        QTest::addColumn<int>("messages");
        QTest::newRow("at a new conversation") << 0;
        QTest::newRow("at one with 100 messages and a diff") << 100;
    }

    void firstPaintAndIdleMemory()
    {
        QFETCH(const int, messages);
        StoredWork fixture;
        leaveOpen(fixture, messages);
        Figures bare;
        Figures sadna;
        for (int run = 0; run < 7; ++run) {
            measure("bare-window", bare);
            measure("sadna", sadna);
        }
        const auto compare = [](const char *label, const QList<double> &ours, const QList<double> &least) {
            qInfo("%s: %.1f against %.1f, which is %.2f times", label, median(ours), median(least),
                  median(ours) / median(least));
        };
        compare("first paint, ms", sadna.paintMs, bare.paintMs);
        compare("idle memory, MiB", sadna.residentMiB, bare.residentMiB);
    }

    void wakeUpsWhileIdle()
    {
        StoredWork fixture;
        leaveOpen(fixture, 100);
        QProcess sadna;
        show(sadna, "sadna");
        // A second start gives the window the focus, and so a text cursor.
        QProcess second;
        start(second, "sadna");
        QVERIFY(second.waitForFinished(patienceMs));
        QTest::qWait(4000);
        const qint64 before = timesAsleep(sadna);
        QTest::qWait(15'000);
        qInfo("wake-ups of any thread in 15 s: %lld", timesAsleep(sadna) - before);
        end(sadna);
    }
};

SADNA_TEST(StartBenchmark)
#include "StartBenchmark.moc"
