#include "agentlib/workspace/ChangeTracker.h"
#include "agentlib/workspace/FileMatch.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <map>

using namespace sadna;
using namespace sadna::test;

class ChangeTrackingBenchmark : public QObject
{
    Q_OBJECT

    std::map<int, TempProject> m_projects;

    static void addSizes()
    {
        QTest::addColumn<int>("files");
        QTest::newRow("1,000 files") << 1000;
        QTest::newRow("100,000 files") << 100'000;
    }

    const TempProject &project()
    {
        QFETCH(int, files);
        const auto [entry, isNew] = m_projects.try_emplace(files);
        for (int index = 0; isNew && index < files; ++index)
            entry->second.write(QString("part%1/module%2/file%3.py").arg(index / 1000).arg(index / 20).arg(index),
                                "value = " + QByteArray::number(index) + '\n');
        return entry->second;
    }

    // All that is done around a command that changes three files, short of the conversation's log.
    class Tracking
    {
    public:
        explicit Tracking(const TempProject &project)
            : m_project(project), m_tracker("conversation", project.root(), m_jobs),
              m_journal(openCommandJournal(project.root()).value()),
              m_policy(std::make_shared<Policy>(Policy::create(project.root(), {}).value()))
        {
        }

        bool trackCommand()
        {
            static int version = 0;
            qsizetype found = 0;
            const auto count = [&](const QList<FileChanged> &changes, const QByteArrayList &) {
                found += changes.size();
                return Result<>();
            };
            const WatchedCommand command{"conversation", "call", "make", m_project.root()};
            if (!m_tracker.beginCommand(*m_journal, command, m_policy, Cancellation()))
                return false;
            for (const char *file : {"part0/module0/file0.py", "part0/module7/file150.py", "notes.txt"})
                m_project.write(file, QByteArray::number(++version));
            return m_tracker.endCommand(*m_journal) &&
                   recordCommandChanges(*m_journal, m_project.root(), "conversation", count) && found == 3;
        }

    private:
        const TempProject &m_project;
        BackgroundJobs m_jobs;
        ChangeTracker m_tracker;
        std::unique_ptr<CommandJournal> m_journal;
        std::shared_ptr<const Policy> m_policy;
    };

    // The median. QBENCHMARK would warm up first, and so hide what a first command costs.
    static void measure(Tracking &tracking, qsizetype commands)
    {
        QList<qint64> times;
        for (QElapsedTimer clock; times.size() < commands; times.append(clock.nsecsElapsed())) {
            clock.start();
            QVERIFY(tracking.trackCommand());
        }
        std::ranges::sort(times);
        QTest::setBenchmarkResult(qreal(times[times.size() / 2]) / 1e6, QTest::WalltimeMilliseconds);
    }

private slots:
    void firstCommandEver_data() { addSizes(); }
    void firstCommandEver()
    {
        QFETCH(const int, files);
        m_projects.erase(files); // Qt Test runs a benchmark twice, and reports the second time
        Tracking tracking(project());
        measure(tracking, 1);
    }

    void laterCommand_data() { addSizes(); }
    void laterCommand()
    {
        Tracking tracking(project());
        QVERIFY(tracking.trackCommand());
        measure(tracking, 201);
    }

    // As in a new process, which has the snapshots but must list the files again.
    void firstCommandAfterARestart_data() { addSizes(); }
    void firstCommandAfterARestart()
    {
        Tracking tracking(project());
        QVERIFY(tracking.trackCommand());
        project().write(".gitignore", "build\n");
        measure(tracking, 1);
    }

    void fuzzyMatch_data() { addSizes(); }
    void fuzzyMatch()
    {
        const QString root = project().root();
        const PathPolicy paths = PathPolicy::create(root, {}).value();
        QCOMPARE(matchFiles(paths, root, "file999", 20).first(), "part0/module49/file999.py");
        QBENCHMARK
        {
            QCOMPARE(matchFiles(paths, root, "m4f9", 20).size(), 20);
        }
    }
};

SADNA_TEST(ChangeTrackingBenchmark)
#include "ChangeTrackingBenchmark.moc"
