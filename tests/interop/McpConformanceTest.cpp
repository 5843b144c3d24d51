#include "tests/support/Interop.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>

using namespace sadna::test;

// The official client suite, against McpConformanceDriver.
class McpConformanceTest : public QObject
{
    Q_OBJECT

    static bool runSuite(QProcess &suite, const QStringList &choice)
    {
        // The suite splits its command at spaces, which the checkout's path may have.
        const TempProject folder;
        QFile::link(SADNA_SOURCE_DIR "/tests/interop/conformance-driver", folder.path("driver"));
        QFile::link(QCoreApplication::applicationFilePath(), folder.path("tests"));
        suite.setWorkingDirectory(folder.root());
        suite.start(interopProgram("node"), QStringList{interopProgram("conformance"), "client", "--command",
                                                        "./driver ./tests", "--timeout", "120000"} +
                                                choice);
        return suite.waitForFinished(280'000);
    }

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
        QProcess suite;
        QVERIFY(runSuite(suite, {"--requirements", QTest::currentDataTag()}));

        // It also runs the scenarios of optional extensions, and names them again at the end.
        const QString summary = QString(suite.readAllStandardOutput()).section("SUITE SUMMARY", 1);
        const QString optional = summary.section("Not scored", 1);
        int passed = 0;
        for (const QString &line : summary.section("Not scored", 0, 0).split('\n'))
            passed += line.startsWith("✓ ") && !optional.contains(line.mid(1).section(':', 0, 0) + ' ') ? 1 : 0;
        QVERIFY2(passed == required && suite.exitCode() == 0,
                 qPrintable(summary + suite.readAllStandardError().right(500)));
    }

    void passesTheOtherWaysToSignIn_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::newRow("auth/2025-03-26-oauth-metadata-backcompat") << QStringList{"--spec-version", "2025-03-26"};
        QTest::newRow("auth/2025-03-26-oauth-endpoint-fallback") << QStringList{"--spec-version", "2025-03-26"};
        QTest::newRow("auth/client-credentials-basic") << QStringList();
    }

    void passesTheOtherWaysToSignIn()
    {
        REQUIRE_INTEROP("conformance", 22);
        QFETCH(QStringList, options);
        QProcess suite;
        suite.setProcessChannelMode(QProcess::MergedChannels);
        QVERIFY(runSuite(suite, options << "--scenario" << QTest::currentDataTag()));
        QVERIFY2(suite.exitCode() == 0, suite.readAll().right(3000).constData());
    }
};

SADNA_TEST(McpConformanceTest)
#include "McpConformanceTest.moc"
