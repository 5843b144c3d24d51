#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <csignal>

using namespace sadna;
using namespace sadna::test;

namespace {

const QStringList unconfined = {"--no-sandbox", "--permission-mode", "bypass", "--output-format", "json"};

ApiCall commandCall(const QString &command)
{
    return {"Bash", {{"command", command}}};
}

} // namespace

class RunCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void printsTheAnswerAndListsTheConversation()
    {
        Cli cli;
        cli.api.append({{.text = "שלום"}});
        const CliResult result = cli.run({"run", "-"}, "From stdin");
        QCOMPARE(result.output, "שלום\n");
        QCOMPARE(result.errors, "");
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(cli.run({"conversations", "list"}).output, "$0.0003  " + cli.project.root() + "  From stdin");
        const QJsonDocument list =
            QJsonDocument::fromJson(cli.run({"conversations", "list", "--json"}).output.toUtf8());
        QCOMPARE(list[0]["title"], "From stdin");
    }

    void jsonHasTheResultTheCallsAndTheDenials()
    {
        Cli cli;
        cli.api.append({{.calls = {{"Write", {{"file_path", "src/a"}, {"content", "x"}}},
                                   {"Write", {{"file_path", "docs/a"}, {"content", "x"}}}}},
                        {.text = "Done."}});
        const CliResult result = cli.run({"run", "--output-format", "json", "--allow", "Edit(docs/**)", "Go"});
        const QJsonObject json = result.json();
        QCOMPARE(result.status, 0);
        QCOMPARE(json["subtype"], "success");
        QCOMPARE(json["result"], "Done.");
        QCOMPARE(json["num_turns"], 2);
        QCOMPARE(json["total_cost_usd"], 0.0006);
        QCOMPARE(json["usage"]["input_tokens"], 200);
        QCOMPARE(json["tool_calls"][1]["status"], "done");
        QCOMPARE(json["permission_denials"].toArray().size(), 1);
        VERIFY_CONTAINS(json["permission_denials"][0]["reason"].toString(), "This rule would allow it: Edit(src/**)");
        QCOMPARE(cli.project.shell("ls"), "docs\n");
    }

    void streamJsonHasALineForEachStepOfThisRunAlone()
    {
        Cli cli;
        cli.api.append({{.text = "First."}, {.calls = {{"Glob", {{"pattern", "*"}}}}}, {.text = "Done."}});
        cli.run({"run", "--model", "claude-unpriced", "One"});
        const CliResult result = cli.run({"run", "--continue", "--output-format", "stream-json", "Two"});
        QStringList types;
        for (const QString &line : result.output.split('\n', Qt::SkipEmptyParts))
            types.append(QJsonDocument::fromJson(line.toUtf8())["type"].toString());
        QCOMPARE(types.join(' '), "system assistant user assistant result");
        QVERIFY(result.json().value("total_cost_usd").isNull());
        QVERIFY(cli.api.requests()[1].extends(cli.api.requests()[0]));
    }

    void aLimitGivesStatusOne()
    {
        Cli cli;
        cli.api.append({{.calls = {{"Glob", {{"pattern", "*"}}}}}});
        const CliResult result = cli.run({"run", "--max-turns", "1", "--output-format", "json", "Go"});
        QCOMPARE(result.status, 1);
        QCOMPARE(result.json().value("subtype"), "error_max_turns");
    }

    void wrongUsageGivesStatusTwoAndTheCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("fly") << "no command";
        QTest::newRow("run") << "prompt is empty";
        QTest::newRow("run fix it") << "Unexpected argument “it”";
        QTest::newRow("run x --bogus") << "bogus";
        QTest::newRow("run x --max-turns 0") << "above 0";
        QTest::newRow("run x --permission-mode yolo") << "accept-edits";
        QTest::newRow("run x --project missing") << "not a folder";
        QTest::newRow("run x --tools Read,Fly") << "no tool “Fly”";
        QTest::newRow("run x --deny Bash(rm") << "not a rule";
        QTest::newRow("run x --resume abc") << "no conversation";
        QTest::newRow("run x --base-url nowhere") << "not a server address";
    }

    void wrongUsageGivesStatusTwoAndTheCause()
    {
        QFETCH(QString, cause);
        const Cli cli;
        const CliResult result = cli.run(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.errors, cause);
        QVERIFY(cli.api.requests().isEmpty());
    }

    void aCallCutShortIsMarkedAndNotRunAgain_data()
    {
        QTest::addColumn<int>("signalNumber");
        QTest::newRow("interrupt") << SIGINT;
        QTest::newRow("kill -9") << SIGKILL;
    }

    void aCallCutShortIsMarkedAndNotRunAgain()
    {
        QFETCH(int, signalNumber);
        Cli cli;
        cli.api.append({{.calls = {commandCall("echo first"), commandCall("setsid sleep 600 & echo $! >> pid; wait")}},
                        {.text = "Done."}});
        const auto process = cli.start(QStringList{"run", "Go"} + unconfined);
        QVERIFY(eventually([&] { return cli.project.read("pid").endsWith('\n'); }));
        kill(pid_t(process->processId()), signalNumber);
        Cli::finish(*process);
        QVERIFY(eventually([&] { return !isProcessAlive(cli.project.read("pid").trimmed().toLongLong()); }));

        QCOMPARE(cli.run(QStringList{"run", "--continue"} + unconfined).status, 0);
        QCOMPARE(cli.api.requests().last().resultText(0), "first");
        VERIFY_CONTAINS(cli.api.requests().last().resultText(1), "interrupted, effects unknown");
        QCOMPARE(cli.project.read("pid").count('\n'), 1);
    }

    void aRequestCutOffByACrashHasAnUnknownCost()
    {
        Cli cli;
        cli.api.append({{.fault = ApiReply::Fault::Stall}, {.text = "Done."}});
        const auto process = cli.start({"run", "Go"});
        QVERIFY(eventually([&] { return !cli.api.requests().isEmpty(); }));
        process->kill();
        Cli::finish(*process);
        QCOMPARE(cli.run({"run", "--continue", "--output-format", "json"}).json().value("total_cost_usd"), 0.0003);
        VERIFY_CONTAINS(cli.run({"conversations", "list"}).output, "≥ $0.0003");
    }

    void killsAtRandomMomentsLeaveWholeFilesAndAValidHistory()
    {
        QRandomGenerator random(7);
        Cli cli;
        const QString content(20'000, 'x');
        for (int step = 0; step < 300; ++step)
            cli.api.append({{.thinking = "Next.",
                             .calls = {{"Write", {{"file_path", QString("f%1").arg(step)}, {"content", content}}}}}});
        for (int round = 0; round < 15; ++round) {
            const qsizetype before = cli.api.requests().size();
            const auto process =
                cli.start(QStringList{"run", "--max-turns", "10", round == 0 ? "Go" : "--continue"} + unconfined);
            QVERIFY(eventually([&] { return cli.api.requests().size() > before; }));
            QThread::usleep(random.bounded(5000));
            process->kill();
            Cli::finish(*process);
        }
        QCOMPARE(cli.api.rejections(), QStringList());
        QCOMPARE(cli.project.shell("find . -name 'f*' ! -size 20000c"), "");
        const QList<ApiRequest> requests = cli.api.requests();
        QVERIFY(requests.last().extends(requests[requests.size() / 2]));
    }
};

SADNA_TEST(RunCommandTest)
#include "RunCommandTest.moc"
