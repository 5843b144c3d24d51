#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

using namespace sadna::test;

// Installs the library, moves it, and builds a copy of the examples against it as a stranger's project.
class InstalledLibraryTest : public QObject
{
    Q_OBJECT

    TempProject m_outside;

    CliResult runExample(const Cli &cli, const QString &name, const QStringList &arguments = {}) const
    {
        QProcess process;
        process.setWorkingDirectory(cli.project.root());
        process.setProcessEnvironment(cli.environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(m_outside.path("build/" + name), arguments);
        return Cli::finish(process);
    }

private slots:
    void initTestCase()
    {
        const QString script =
            "cmake --install \"$0/..\" --component library --prefix \"$PWD/first\" >/dev/null && mv first prefix && "
            "cp -r \"$1/agentlib/examples\" source && "
            "cmake -S source -B build -G Ninja -DCMAKE_PREFIX_PATH=\"$PWD/prefix\" "
            "-DCMAKE_CXX_FLAGS='-Wall -Wextra -Werror' && cmake --build build -j 2";
        QProcess build;
        build.setWorkingDirectory(m_outside.root());
        build.setProcessChannelMode(QProcess::MergedChannels);
        build.start("sh", {"-c", script, QCoreApplication::applicationDirPath(), SADNA_SOURCE_DIR});
        QVERIFY(build.waitForFinished(-1));
        QVERIFY2(build.exitCode() == 0, build.readAll().right(900));
        QVERIFY2(!m_outside.read("build/build.ninja").contains(SADNA_SOURCE_DIR "/"), "It must not need the checkout.");
    }

    void firstAgent()
    {
        Cli cli;
        cli.project.write("main.py", "");
        cli.api.append({{.calls = {{"Glob", {{"pattern", "**/*.py"}}}}}, {.text = "There is one."}});
        const CliResult result = runExample(cli, "FirstAgent");
        VERIFY_CONTAINS(result.output, "There is one.\n1 tool calls, 20 output tokens, $");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(cli.api.requests().last().resultText(), "main.py");
    }

    void parallelReview()
    {
        Cli cli;
        cli.api.append(QList<ApiReply>(3, {.text = "Sound."}));
        const CliResult result = runExample(cli, "ParallelReview", {"a.py", "b.py", "c.py"});
        QCOMPARE(result.output, "a.py: Sound.\nb.py: Sound.\nc.py: Sound.\n");
        QCOMPARE(result.status, 0);
    }

    void streaming()
    {
        Cli cli;
        cli.api.append(
            {{.text = "Looking.", .calls = {{"Glob", {{"pattern", "*"}}}}}, {.text = "It is empty.", .deltaChars = 2}});
        QCOMPARE(runExample(cli, "Streaming").output, "Looking.\n[Glob]\nIt is empty.\n");
    }

    void saveAndResume()
    {
        Cli cli;
        cli.api.append({{.text = "Noted."}, {.text = "Dana."}});
        QCOMPARE(runExample(cli, "SaveAndResume", {"My name is Dana"}).status, 0);
        QCOMPARE(runExample(cli, "SaveAndResume", {"What is my name?"}).output, "Dana.\n");
        VERIFY_CONTAINS(cli.api.requests().last().raw, "My name is Dana");
        QCOMPARE(cli.api.rejections(), QStringList());
    }

    void customTool()
    {
        Cli cli;
        cli.api.append({{.calls = {{"InStock", {{"part", "bolt"}}}}}, {.text = "Yes."}});
        QCOMPARE(runExample(cli, "CustomTool").output, "Yes.\n");
        QCOMPARE(cli.api.requests().last().resultText(), "120");
    }

    void mockedTest()
    {
        const Cli cli;
        QCOMPARE(runExample(cli, "MockedTest").output, "passed\n");
        QVERIFY(cli.api.requests().isEmpty());
    }
};

SADNA_TEST(InstalledLibraryTest)

#include "InstalledLibraryTest.moc"
