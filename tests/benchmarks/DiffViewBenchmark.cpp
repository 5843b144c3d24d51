#include "tests/benchmarks/StoredWork.h"

#include "ui/changes/DiffEditor.h"

using namespace sadna;
using namespace sadna::test;

// In the whole window, from the opening of a stored conversation that has the change.
class DiffViewBenchmark : public QObject
{
    Q_OBJECT

    // Every fourth line changes, so nothing folds.
    static QByteArray lines(int count, const QByteArray &changed)
    {
        QByteArray text;
        for (int line = 0; line < count; ++line)
            text += "value_" + QByteArray::number(line) + " = compute(\"text\", " + (line % 4 ? "1" : changed) + ")\n";
        return text;
    }

    static void use(const QByteArray &before, const QByteArray &after)
    {
        StoredWork fixture;
        const QString id = fixture.storeCall("Bash", {}, before, after);
        const QString other = fixture.storeWork(20);
        fixture.startInProject();
        waitForRest();
        timeWindow([&] { fixture.resume(id); }, [&] { return fixture.isShown("diffEditor"); }).print("first screen");
        auto *editor = fixture.find<DiffEditor>("diffEditor");
        const int rows = int(editor->SendScintilla(DiffEditor::SCI_GETLINECOUNT));
        timeEach(10, [&] { editor->scrollToRow((editor->topRow() + rows / 11) % rows); }).print("another screen");
        fixture.timeAction("splitDiff").print("side by side");
        fixture.timeAction("findInDiff");
        fixture.timeTyping("diffSearch", "compute").print("find, a letter");
        fixture.timeOpening(other).print("leave it");
    }

private slots:
    void manyLines_data()
    {
        QTest::addColumn<int>("count");
        QTest::newRow("10,000 lines") << 10'000;
        QTest::newRow("100,000 lines") << 100'000;
    }

    void manyLines()
    {
        QFETCH(const int, count);
        use(lines(count, "1"), lines(count, "2"));
    }

    void oneLine_data()
    {
        QTest::addColumn<int>("bytes");
        QTest::newRow("1 MB") << 1'000'000;
        QTest::newRow("10 MB") << 10'000'000;
    }

    void oneLine()
    {
        QFETCH(const int, bytes);
        const auto line = [bytes](const QByteArray &changed) {
            return lines(bytes / 30, changed).replace('\n', ';').left(bytes);
        };
        use(line("1"), line("2"));
    }
};

SADNA_TEST(DiffViewBenchmark)
#include "DiffViewBenchmark.moc"
