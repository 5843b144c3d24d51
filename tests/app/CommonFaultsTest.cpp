// Faults that agent tools are prone to, where the case crosses several parts of the engine.
#include "agentlib/audit/Export.h"
#include "agentlib/core/Json.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "agentlib/tools/media/FitImage.h"
#include "tests/agentlib/workspace/UndoFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/McpMock.h"
#include "tests/support/MeteredModel.h"
#include "tests/support/Samples.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDir>

#include <unistd.h>

using namespace sadna;
using namespace sadna::test;

class CommonFaultsTest : public QObject
{
    Q_OBJECT

    static ToolFinished serverReplies(AgentFixture &agent, const QJsonObject &block)
    {
        const McpMock mock;
        agent.options.mcpServers.given = {mock.config};
        agent.options.settings.allowRules = {"mcp__mock"};
        return agent.call("mcp__mock__reply", {{"content", QJsonArray{block}}});
    }

private slots:
    void aFilesGroupSurvivesAnEditAndItsUndo()
    {
        if (getuid() != 0)
            QSKIP("Only root can give a file any group.");
        UndoFixture agent;
        agent.project.shell("echo old | tee alone > linked; ln linked twin; chmod 755 *; chgrp 4242 *");
        const QString facts = "stat -c '%a %g %h' alone linked; cat alone twin";
        for (const QString file : {"alone", "linked"})
            agent.edit(file, "old", "new");
        QCOMPARE(agent.project.shell(facts), "755 4242 1\n755 4242 2\nnew\nnew\n");
        QCOMPARE(agent.undo(), QStringList());
        QCOMPARE(agent.project.shell(facts), "755 4242 1\n755 4242 2\nold\nold\n");
    }

    void aServersLongResultIsCutBetweenCharacters()
    {
        for (const QString margin : {"", "x"}) {
            AgentFixture agent;
            const QString text =
                serverReplies(agent, {{"type", "text"}, {"text", margin + u"😀"_s.repeated(50'000) + margin}}).text;
            QVERIFY(text.size() < 90'000 && text.contains(u"😀"_s));
            QVERIFY(text.isValidUtf16() && !text.contains(QChar::ReplacementCharacter));
        }
    }

    void anImageIsMadeToFitWhereverItComesFrom_data()
    {
        QTest::addColumn<QByteArray>("bitmap");
        QTest::newRow("too many pixels") << sampleBitmap(9000, 9);
        QTest::newRow("too many bytes") << sampleBitmap(700, 700, Pattern::Noise);
    }
    void anImageIsMadeToFitWhereverItComesFrom()
    {
        QFETCH(const QByteArray, bitmap);
        const Image fitted = must(fitImage(bitmap, Cancellation()));
        QVERIFY(fitted.base64.size() <= longestImageBase64 && fitted.base64.size() < bitmap.size());
        AgentFixture reading;
        reading.project.write("image", bitmap);
        QVERIFY(reading.call("Read", {{"file_path", "image"}}).images == QList{fitted});
        AgentFixture calling;
        const QJsonObject block{{"type", "image"}, {"mimeType", "image/png"}, {"data", QString(bitmap.toBase64())}};
        QVERIFY(serverReplies(calling, block).images == QList{fitted});
    }

    void anImageThatTheApiRefusesGivesWayToAPlaceholder()
    {
        AgentFixture agent;
        agent.project.write("image", sampleBitmap(4, 4));
        const ApiReply refusal{.text = "messages.2.content.0.tool_result.content.1.image.source.base64: image exceeds "
                                       "5 MB maximum",
                               .status = 400};
        QCOMPARE(agent.run({{.calls = {{"Read", {{"file_path", "image"}}}}}, refusal, {.text = "Done."}}).outcome,
                 Outcome::Completed);
        agent.reopen();
        QCOMPARE(agent.run({{.text = "Fine."}}, "Plain text.").outcome, Outcome::Completed);
        const ApiRequest last = agent.api.requests().last();
        QVERIFY(last.raw.contains("The API refused it") && !last.raw.contains("base64"));
    }

    void theExportedCostOfSubagentsAndASummaryIsTheModelsBill()
    {
        AgentFixture agent;
        const auto model = std::make_shared<MeteredModel>([](const ModelRequest &request) -> ScriptedReply {
            const QList<Turn> &turns = request.history.turns();
            if (asksForSummary(request) || turns.size() > 1 || turns.first().texts.first() == "Look.")
                return {"Report."};
            return {.calls = QList<ScriptedCall>(2, {"Agent", {{"description", "Look"}, {"prompt", "Look."}}})};
        });
        agent.options.provider = model;
        agent.run({});
        agent.session().compact({}, agent.options);
        agent.waitForEnd();
        const Exported trail = must(exportConversation(*must(Store::open()), agent.session().id(), ExportFormat::Json));
        const QJsonValue totals = must(parseJsonObject(trail.bytes)).value("totals");
        QCOMPARE(totals["requests"], 5);
        QCOMPARE(totals["cost_usd"].toDouble(), model->bill().usd());
    }

    void serversThatStartInAnotherOrderLeaveTheRequestsPrefixAlone()
    {
        Cli cli;
        const McpMock one({{"waitFor", cli.project.outside("one")}}, "one");
        const McpMock two({{"waitFor", cli.project.outside("two")}}, "two");
        cli.project.write("servers.json",
                          compactJson({{"mcpServers", QJsonObject{{"one", mcp::serverToJson(one.config)},
                                                                  {"two", mcp::serverToJson(two.config)}}}}));
        for (const auto &[first, second] : {std::pair(&one, &two), {&two, &one}}) {
            cli.api.append({{.text = "Done."}});
            const qsizetype listings = first->received("tools/list").size();
            const auto run = cli.start({"run", "--mcp-config", "servers.json", first == &one ? "Go" : "--continue"});
            run->closeWriteChannel();
            cli.project.write(cli.project.outside(first->config.name), "");
            eventually([&, first = first] {
                return first->received("tools/list").size() > listings || cli.api.repliesLeft() == 0;
            });
            cli.project.write(cli.project.outside(second->config.name), "");
            QCOMPARE(Cli::finish(*run).status, 0);
            cli.project.shell("rm " + cli.project.outside("one") + ' ' + cli.project.outside("two"));
        }
        QVERIFY(cli.api.requests().last().extends(cli.api.requests().first()));
    }

    void aServerBehindAWrapperDoesNotOutliveAKill()
    {
        Cli cli;
        McpMock mock({{"waitFor", "/no/such/file"}});
        mock.config.arguments =
            QStringList{"-c", "setsid \"$@\"; sleep 600", "wrapper", mock.config.command} + mock.config.arguments;
        mock.config.command = "sh";
        const auto run = cli.start({"run", "Go", "--mcp-config", mock.json()});
        QVERIFY(eventually([&] { return mock.liveProcesses() == 1; }));
        run->kill();
        Cli::finish(*run);
        QVERIFY(eventually([&] { return mock.liveProcesses() == 0; }));
    }

    void aMentionOfAHiddenFileBringsNothingOfIt()
    {
        AgentFixture agent;
        agent.project.write(".env", "MARKER");
        QCOMPARE(agent.run({{.text = "Done."}}, "Look at @.env").outcome, Outcome::Completed);
        QVERIFY(!agent.api.requests().last().raw.contains("MARKER"));
    }

    void aKillDuringASnapshotLeavesTheRepositoryAndItsSubmoduleAlone()
    {
        const TempStore store;
        Cli cli;
        cli.project.shell("git init -q part; cd part; echo 1 > a; git add a;"
                          "git -c user.name=a -c user.email=a@example.com commit -qm One");
        cli.project.shell("git init -q; git submodule -q add ./part; git submodule -q absorbgitdirs");
        cli.project.commitAll();
        cli.project.shell("echo 2 > staged; git add staged; mkdir many; seq 2000 | split -l1 -a3 - many/");
        const QString fingerprint = "find .git part/.git -printf '%p %C@\\n' | sort";
        const QByteArray before = cli.project.shell(fingerprint);

        cli.api.append({{.calls = {{"Bash", {{"command", "sleep 600"}}}}}});
        const auto run = cli.start({"run", "--permission-mode", "bypass", "Go"});
        QVERIFY(eventually([&] { return !QDir(snapshotFolder(cli.project.root())).isEmpty(); }));
        run->kill();
        Cli::finish(*run);
        QCOMPARE(cli.project.shell(fingerprint), before);

        const ApiServer next({{.calls = {{"Bash", {{"command", "rm staged part/a many/aaa"}}}}}, {.text = "Done."}});
        cli.environment.insert("ANTHROPIC_BASE_URL", next.url());
        const CliResult again = cli.run({"run", "--permission-mode", "bypass", "--output-format", "json", "Again"});
        QVERIFY(!cli.project.exists("staged"));
        QCOMPARE(cli.run({"undo", "--all", again.json().value("session_id").toString()}).status, 0);
        QCOMPARE(cli.project.shell("cat staged part/a many/aaa"), "2\n1\n1\n");
        QCOMPARE(cli.project.shell(fingerprint), before);
    }

    void aNestedRepositoryWithoutCommitsSpoilsNoSnapshot()
    {
        UndoFixture agent;
        agent.project.write("a", "first\n");
        agent.project.commitAll();
        agent.bash("true");
        agent.project.shell("echo newer > a; git init -q nested; echo mine > nested/b");
        agent.bash("rm a nested/b");
        UndoPlan plan = agent.plan();
        for (PlannedFile &file : plan.files)
            file.isChosen = true; // on a loaded machine a command is slow, and its changes doubtful
        QCOMPARE(must(agent.carryOut(plan)).failures, QStringList());
        QCOMPARE(agent.project.shell("cat a nested/b"), "newer\nmine\n");
    }

    void aCommandGetsTheProfilesPathOrDoesWithoutIt_data()
    {
        QTest::addColumn<QString>("firstLine");
        QTest::addColumn<QString>("output");
        QTest::newRow("a banner") << "echo Welcome" << "greetings";
        QTest::newRow("a profile that hangs") << "sleep 600" << "command not found";
    }
    void aCommandGetsTheProfilesPathOrDoesWithoutIt()
    {
        QFETCH(const QString, firstLine);
        QFETCH(const QString, output);
        Cli cli;
        cli.project.shell("mkdir bin; printf '#!/bin/sh\\necho greetings' > bin/greet; chmod +x bin/greet");
        for (const char *profile : {"/.profile", "/.zprofile"})
            cli.project.write(cli.environment.value("HOME") + profile,
                              (firstLine + "\nexport PATH=$PATH:" + cli.project.path("bin")).toUtf8());
        cli.environment.insert("PATH", "/usr/bin:/bin");
        cli.environment.remove("SHELL");
        cli.api.append({{.calls = {{"Bash", {{"command", "greet"}}}}}, {.text = "Done."}});
        QCOMPARE(cli.run({"run", "--permission-mode", "bypass", "Go"}).status, 0);
        VERIFY_CONTAINS(cli.api.requests().last().resultText(), output);
    }

    void aSecretReachesNoStoredFileExportRequestOrArgument()
    {
        const QString token = "tok_0123456789abcdef";
        TempStore store;
        Cli cli;
        const QString key = cli.environment.value("ANTHROPIC_API_KEY");
        cli.environment.insert("DEPLOY_TOKEN", token);
        // Outside the project, whose files a snapshot copies as they are.
        cli.project.write(cli.project.outside("token"), token.toUtf8());
        const QString command = u"head -c 9 %1; sleep 0.1; tail -c +10 %1"_s.arg(cli.project.outside("token"));
        cli.api.append({{.calls = {{"Bash", {{"command", command}}},
                                   {"Bash", {{"command", "env; cat /proc/{$$,$PPID}/cmdline"}}}}},
                        {.text = "Bad " + token + " and " + key, .status = 403}});
        const CliResult run = cli.run({"run", "--no-sandbox", "--permission-mode", "bypass", "Use " + token});
        VERIFY_CONTAINS(run.errors, redactionMark);
        QCOMPARE(cli.api.requests().last().resultText(0), redactionMark);
        QVERIFY(!cli.api.requests().last().resultText(1).contains(redactionMark));

        QString seen = run.output + run.errors + cli.api.requests().last().raw;
        const QString id = cli.run({"conversations", "list"}).output.left(8);
        cli.environment.remove("DEPLOY_TOKEN"); // so that an export cannot make up for the log
        for (const QString format : {"json", "csv", "html"})
            seen += cli.run({"audit", "export", id, "--format", format}).output;
        QVERIFY(seen.contains("Head hash") && !seen.contains(token) && !seen.contains(key));
        QCOMPARE(
            QProcess::execute("grep", {"-rqaF", "-e", token, "-e", key, dataFolder(), cli.environment.value("HOME")}),
            1);
    }
};

SADNA_TEST(CommonFaultsTest)
#include "CommonFaultsTest.moc"
