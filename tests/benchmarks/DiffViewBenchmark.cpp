#include "tests/ui/PaneFixture.h"

#include "ui/changes/DiffEditor.h"

#include <QScrollBar>

using namespace sadna;
using namespace sadna::test;

class DiffViewBenchmark : public QObject
{
    Q_OBJECT

    // Every fourth of 100,000 lines changes, so nothing folds.
    static FileChanged hugeChange()
    {
        QByteArray before;
        QByteArray after;
        for (int line = 0; line < 100'000; ++line) {
            const QByteArray start = "value_" + QByteArray::number(line) + " = compute(\"text\", ";
            before += start + "1)\n";
            after += start + (line % 4 == 0 ? "2)\n" : "1)\n");
        }
        return PaneFixture::change("huge.py", before, after);
    }

    static qreal threadMilliseconds()
    {
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        return qreal(used.tv_sec) * 1e3 + qreal(used.tv_nsec) / 1e6;
    }

    static void showFirstScreen(PaneFixture &fixture, const FileChanged &change)
    {
        fixture.edit(change);
        auto *editor = fixture.find<DiffEditor>("diffEditor");
        QEventLoop loop;
        connect(editor, &DiffEditor::SCN_PAINTED, &loop, &QEventLoop::quit);
        loop.exec();
    }

private slots:
    void firstScreenOf100000Lines()
    {
        PaneFixture fixture;
        const FileChanged change = hugeChange();
        QBENCHMARK_ONCE
        {
            showFirstScreen(fixture, change);
        }
        QCOMPARE(fixture.diffRows().size(), 125'000);
    }

    // In the window's own processor time, so that other programs do not count.
    void longestStallOfTheWindowMeanwhile()
    {
        PaneFixture fixture;
        const FileChanged change = hugeChange();
        qreal lastTick = threadMilliseconds();
        qreal longest = 0;
        const auto measure = [&] {
            const qreal before = std::exchange(lastTick, threadMilliseconds());
            longest = std::max(longest, lastTick - before);
        };
        QTimer tick;
        tick.callOnTimeout(measure);
        tick.start(1);

        showFirstScreen(fixture, change);
        measure();
        QTest::setBenchmarkResult(longest, QTest::WalltimeMilliseconds);
    }

    void jumpToAnotherScreen()
    {
        PaneFixture fixture;
        showFirstScreen(fixture, hugeChange());
        auto *editor = fixture.find<DiffEditor>("diffEditor");
        QBENCHMARK
        {
            editor->scrollToRow((editor->topRow() + 7919) % 125'000);
            editor->viewport()->repaint();
        }
    }
};

SADNA_TEST(DiffViewBenchmark)
#include "DiffViewBenchmark.moc"
