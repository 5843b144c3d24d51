#include "tests/support/Interop.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>

using namespace sadna::test;

// The official client suite, against McpConformanceDriver.
class McpConformanceTest : public QObject
{
    Q_OBJECT

private slots:
    void passesEveryRequiredScenario_data()
    {
        QTest::addColumn<int>("required");
        QTest::newRow("2025-11-25") << 18;
        QTest::newRow("2026-07-28") << 32;
    }

    void passesEveryRequiredScenario()
    {
        REQUIRE_INTEROP("conformance", 22);
        QFETCH(int, required);
        // The suite splits its command at spaces, which the checkout's path may have.
        const TempProject folder;
        QFile::link(SADNA_SOURCE_DIR "/tests/interop/conformance-driver", folder.path("driver"));
        QFile::link(QCoreApplication::applicationFilePath(), folder.path("tests"));
        QProcess suite;
        suite.setWorkingDirectory(folder.root());
        suite.start(interopProgram("node"), {interopProgram("conformance"), "client", "--command", "./driver ./tests",
                                             "--requirements", QTest::currentDataTag(), "--timeout", "120000"});
        QVERIFY(suite.waitForFinished(280'000));

        // It also runs the scenarios of optional extensions, and names them again at the end.
        const QString summary = QString(suite.readAllStandardOutput()).section("SUITE SUMMARY", 1);
        const QString optional = summary.section("Not scored", 1);
        int passed = 0;
        for (const QString &line : summary.section("Not scored", 0, 0).split('\n'))
            passed += line.startsWith("✓ ") && !optional.contains(line.mid(1).section(':', 0, 0) + ' ') ? 1 : 0;
        QVERIFY2(passed == required && suite.exitCode() == 0,
                 qPrintable(summary + suite.readAllStandardError().right(500)));
    }
};

SADNA_TEST(McpConformanceTest)
#include "McpConformanceTest.moc"
