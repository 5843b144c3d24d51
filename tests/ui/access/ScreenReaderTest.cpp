#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

using namespace sadna::test;
using namespace Qt::StringLiterals;

// The real program, on an X server and a session bus of the test's own.
class ScreenReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void anAtSpiClientFollowsTheMainJobDoneByKeyboard()
    {
        Cli sadna;
        sadna.api.append({{.calls = {{"Write", {{"file_path", "b.txt"}, {"content", "two\n"}}}}},
                          {.text = "One.\n\nTwo.\n\nFinished."}});
        sadna.environment.insert("QT_QPA_PLATFORM", "xcb");
        sadna.environment.insert("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        sadna.environment.insert("GSETTINGS_BACKEND", "memory");
        QProcess client;
        client.setProcessEnvironment(sadna.environment);
        client.setProcessChannelMode(QProcess::MergedChannels);
        const QString script = SADNA_SOURCE_DIR "/tests/ui/access/screen_reader.py";
        client.start("xvfb-run", {"--auto-servernum", "dbus-run-session", "--", "/usr/bin/python3", script,
                                  QCoreApplication::applicationDirPath() + "/sadna", sadna.project.root()});
        QVERIFY2(client.waitForFinished(250'000), qPrintable(client.errorString()));
        QVERIFY2(client.exitCode() == 0, client.readAll().right(3000).constData());
        QCOMPARE(sadna.project.read("b.txt"), "two\n");
    }
};

SADNA_TEST(ScreenReaderTest)
#include "ScreenReaderTest.moc"
