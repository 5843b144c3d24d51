#include "tests/support/AgentFixture.h"
#include "tests/support/RoutineFixture.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>

using namespace sadna::test;

namespace {

const QString levelSchema =
    "output_schema:\n  type: object\n  properties: {level: {type: integer}, note: {type: string}}\n"
    "  required: [level]\n";
const ApiReply neverEnds = {.text = "Slow", .fault = ApiReply::Fault::Stall};

} // namespace

class RoutineCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRunIsAConversationWithAnAuditFile()
    {
        RoutineFixture cli;
        cli.save(
            "variables: {who: nobody, what: }\nprompt: 'Greet {{who}} with {{ what }} in {{routine}}, \\{{kept}}'");
        const CliResult unset = cli.runJob();
        VERIFY_CONTAINS(unset.errors, "“what” has no value");
        QCOMPARE(unset.status, 2);
        VERIFY_CONTAINS(cli.runJob({"--var", "wat=1"}).errors, "no variable “wat”");

        cli.api.append({{.text = "Hello"}});
        const CliResult result = cli.runJob({"--var", "what=a={{who}}"});
        QCOMPARE(result.status, 0);
        VERIFY_CONTAINS(cli.api.requests()[0].raw, "Greet nobody with a={{who}} in job, {{kept}}");
        const QJsonObject record = result.json();
        QCOMPARE(record["result"], "Hello");
        QCOMPARE(cli.history(), QJsonArray{record});
        VERIFY_CONTAINS(cli.run({"conversations", "list"}).output, record["session_id"].toString().left(8));
        const CliResult verified = cli.run({"audit", "verify", record["audit_file"].toString()});
        QCOMPARE(verified.status, 0);
        VERIFY_CONTAINS(verified.output, record["audit_head"].toString());
        VERIFY_CONTAINS(cli.run({"routine", "list"}).output, QRegularExpression("job +not scheduled +done"));
    }

    void stagesHandOnTheirMessagesAndShareOneBudget()
    {
        RoutineFixture cli;
        cli.save(
            "prompt: First\nstages:\n  - prompt: Second\n  - prompt: Third\n    model: claude-opus-5-6\nmax_budget_usd: 1\n" +
            levelSchema);
        cli.api.append({{.text = "Prose"}, {.text = "More prose"}, jsonReply({{"level", 1}})});
        QCOMPARE(cli.runJob().json()["structured_output"], QJsonObject({{"level", 1}}));
        const QList<ApiRequest> requests = cli.api.requests();
        QVERIFY(requests[1].extends(requests[0]));
        QCOMPARE(requests[2].body()["model"], "claude-opus-5-6");
        VERIFY_CONTAINS(requests[2].raw, "More prose");

        cli.api.append({{.text = "Dear", .usage = {{"output_tokens", 60'000}}},
                        {.text = "Dear", .usage = {{"output_tokens", 60'000}}},
                        {.text = "Unused"}});
        VERIFY_CONTAINS(cli.runJob().json()["error"].toString(), "budget");
        QCOMPARE(cli.api.repliesLeft(), 1);
    }

    void prechecksSkipTheModelOrGoIntoThePrompt()
    {
        RoutineFixture cli;
        cli.project.write("in/A.CSV", "");
        cli.project.write("log", "fine\n");
        cli.save("variables: {file: log}\nprompt: Look\nskip_model: when-all-pass\nprechecks:\n  - http: WEBHOOK\n"
                 "  - command: cat {{file}}\n    fails_on: ERROR\n  - files: in/*.csv\n");
        const CliResult quiet = cli.runJob();
        QCOMPARE(quiet.json()["status"], "skipped");
        QCOMPARE(quiet.json()["total_cost_usd"], 0);
        QCOMPARE(quiet.status, 0);
        QVERIFY(cli.api.requests().isEmpty());

        cli.webhook.answerWith({{503, "database down"}});
        cli.project.write("log", "ERROR with test-key-0123456789\n");
        cli.api.append({{.text = "Seen"}, {.text = "Seen"}});
        const CliResult loud = cli.runJob();
        for (const char *part :
             {"FAILED (HTTP 503 in", "database down", "ERROR with [redacted", "passed (files found: 1)", "in/A.CSV"})
            VERIFY_CONTAINS(cli.api.requests()[0].raw, part);
        QVERIFY(!loud.output.contains("test-key-0123456789"));

        cli.runJob({"--var", "file=$(touch marker); touch marker"});
        QVERIFY(!cli.project.exists("marker"));
    }

    void aVariableIsOneWordOfACommandWithOrWithoutDoubleQuotes()
    {
        RoutineFixture cli;
        cli.save("variables: {v: 'a  /*', none: ''}\nprompt: Go\nskip_model: when-all-pass\nprechecks:\n"
                 "  - command: printf '[%s]' {{v}} \"it's {{v}}\" {{none}} 'end'\n");
        QCOMPARE(cli.runJob().json().value("prechecks")[0]["details"], "[a  /*][it's a  /*][][end]");
    }

    void aPrecheckThatCannotRunIsNotNothingToDo()
    {
        RoutineFixture cli;
        const QString start = "prompt: Go\nskip_model: when-any-fails\nalert: {webhook: 'WEBHOOK'}\nprechecks:\n";
        cli.save(start + "  - command: exit 1\n");
        QCOMPARE(cli.runJob().json()["status"], "skipped");
        cli.save(start + "  - command: no-such-program\n");
        QCOMPARE(cli.runJob().json()["status"], "failed");
        QCOMPARE(cli.webhook.texts().size(), 1);
        VERIFY_CONTAINS(cli.webhook.texts()[0], "no-such-program (exit 127)");
    }

    void aPrecheckDoesNotPassOnTheWebhooksAddress()
    {
        RoutineFixture cli;
        cli.environment.insert("HOOK", cli.webhook.url());
        cli.project.write("log", "posting to " + cli.webhook.url().toUtf8());
        cli.save("prompt: Go\nprechecks: [command: cat log]\nalert: {webhook: $HOOK}");
        cli.api.append({{.text = "Seen"}});
        QVERIFY(!cli.runJob().output.contains("s3cr3t-path"));
        VERIFY_CONTAINS(cli.api.requests()[0].raw, "posting to [redacted");
    }

    void aScheduledRoutineWhoseFileBreaksAlertsOnce()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nschedule: '@daily'\nalert: {webhook: 'WEBHOOK'}");
        QCOMPARE(cli.run({"routine", "schedule", "job", "--save-key"}).status, 0);
        cli.save("promt: Go");
        for (int run = 0; run < 3; ++run)
            QCOMPARE(cli.runJob({"--scheduled"}).status, 2);
        QCOMPARE(cli.webhook.texts().size(), 1);
        VERIFY_CONTAINS(cli.webhook.texts()[0], QRegularExpression("job failed\n.*job.yaml"));
    }

    void sadnasOwnCopyDoesNotPassForAnOriginal()
    {
        RoutineFixture cli;
        cli.environment.insert("XDG_DATA_HOME", cli.project.path("data"));
        cli.project.write("in/a.csv", "the only copy");
        cli.save("prompt: Go\nnever_lose: in\npermission_mode: bypass\nsandbox: false");
        cli.api.append({{.calls = {{"Bash", {{"command", "rm in/a.csv"}}}}}, {.text = "Done"}});
        VERIFY_CONTAINS(cli.runJob().json()["error"].toString(), "deleted or changed these originals: in/a.csv");
    }

    void theCommandsToPasteQuoteARepositorysPath()
    {
        RoutineFixture cli;
        cli.project.write(".sadna/routines/my job.yaml", "prompt: Go");
        VERIFY_CONTAINS(cli.run({"routine", "run", "my job"}).errors, QRegularExpression("show '.*/my job.yaml'"));
        VERIFY_CONTAINS(cli.run({"routine", "show", "my job"}).errors, QRegularExpression("approve '.*/my job.yaml' "));
    }

    void aSlowOrSilentEndpointFailsItsPrecheck()
    {
        RoutineFixture cli;
        cli.webhook.answerWith({{.delayMs = 100}, {.status = 0}, {.status = 404}});
        cli.save(
            "prompt: Look\nskip_model: when-any-fails\nprechecks:\n  - {http: 'WEBHOOK', max_latency_ms: 50}\n"
            "  - {http: 'WEBHOOK', timeout_seconds: 2}\n  - {http: 'WEBHOOK', status: 404}\n  - {command: sleep 60, timeout_seconds: 1}\n");
        const QJsonValue checks = cli.runJob().json().value("prechecks");
        VERIFY_CONTAINS(checks[0]["summary"].toString(), "over the limit of 50 ms");
        QCOMPARE(checks[1]["summary"], "no answer within 2 s");
        QCOMPARE(checks[2]["passed"], true);
        QCOMPARE(checks[3]["summary"], "not finished within 1 s");
    }

    void anAlertIsSentOnItsConditionAsPlainText()
    {
        RoutineFixture cli;
        cli.save(
            "prompt: Go\n" + levelSchema +
            "alert:\n  when: level > 2\n  message: 'Level {{level}}: {{note}}'\n  webhook: $HOOK\n  desktop: true\n");
        cli.environment.insert("HOOK", cli.webhook.url());
        cli.webhook.answerWith({{.status = 503}, {}});
        cli.api.append({jsonReply({{"level", 2}}), jsonReply({{"level", 3}, {"note", "<!channel> שלום"}})});
        QCOMPARE(cli.runJob().json()["alert"], "");
        QCOMPARE(cli.runJob().status, 0);
        QCOMPARE(cli.webhook.texts(), QStringList(2, "Sadna: job\nLevel 3: &lt;!channel&gt; שלום"));
        VERIFY_CONTAINS(cli.programs.notifications(), "Sadna: job\nLevel 3: &lt;!channel&gt; שלום");
    }

    void anAlertThatReachesNobodyFailsTheRunAndKeepsTheAddressSecret()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nalert: {when: always, webhook: 'WEBHOOK'}");
        cli.webhook.answerWith({{.status = 404}});
        cli.api.append({{.text = "News"}});
        const CliResult result = cli.runJob();
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.errors, "HTTP 404");
        QVERIFY(!(result.output + result.errors).contains("s3cr3t-path"));
    }

    void failureAndUnreadableOutputAlertUnlessSwitchedOff()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nbreaker: {failures: 0}\n" + levelSchema + "alert:\n  webhook: WEBHOOK\n");
        cli.api.append({{.text = "No credit", .status = 400}});
        QCOMPARE(cli.runJob().json()["status"], "failed");
        cli.api.append(QList<ApiReply>(12, {.text = "Just words"}));
        QCOMPARE(cli.runJob().json()["status"], "unparsed");
        VERIFY_CONTAINS(cli.webhook.texts().value(0), QRegularExpression("job failed\n.*No credit"));
        VERIFY_CONTAINS(cli.webhook.texts().value(1), "cannot be parsed");
        VERIFY_CONTAINS(cli.webhook.texts().value(1), "Just words");

        cli.save("prompt: Go\n" + levelSchema + "alert:\n  webhook: WEBHOOK\n  on_unparsed_output: false\n");
        QCOMPARE(cli.runJob({"--force"}).json()["status"], "unparsed");
        QCOMPARE(cli.webhook.texts().size(), 2);
    }

    void theBreakerHoldsBetweenProcesses()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nbreaker: {failures: 2}\nalert: {webhook: 'WEBHOOK'}");
        cli.api.append({{.status = 400}, {.status = 400}, {.text = "Back"}, {.text = "Again"}});
        for (const char *status : {"failed", "failed", "paused"}) {
            const CliResult result = cli.runJob();
            QCOMPARE(result.json()["status"], status);
            QCOMPARE(result.status, 1);
        }
        QCOMPARE(cli.api.requests().size(), 2);
        QCOMPARE(cli.webhook.texts().size(), 2);
        VERIFY_CONTAINS(cli.webhook.texts()[1], "paused until");
        QCOMPARE(cli.runJob({"--force"}).status, 0);
        QCOMPARE(cli.runJob().json()["result"], "Again");
    }

    void runsDoNotOverlapAndACrashCountsAsAFailure()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nbreaker: {failures: 1}\nalert: {webhook: 'WEBHOOK'}");
        cli.api.append({neverEnds});
        const auto first = cli.start({"routine", "run", "job"});
        QVERIFY(eventually([&] { return cli.api.requests().size() == 1; }));
        QCOMPARE(cli.runJob().json()["status"], "overlapped");
        QCOMPARE(cli.history().at(1)["status"], "running");
        first->kill();
        first->waitForFinished();
        const QJsonValue crashed = cli.history().at(1);
        QCOMPARE(crashed["status"], "crashed");
        QVERIFY(!crashed["session_id"].toString().isEmpty());
        QCOMPARE(cli.runJob().json()["status"], "paused");
        QCOMPARE(cli.runJob().json()["status"], "paused");
        QCOMPARE(cli.webhook.texts().size(), 1);
        VERIFY_CONTAINS(cli.webhook.texts()[0], QRegularExpression("job crashed\n.*\n.*paused until"));
    }

    void scheduledRunsThatAreSkippedForOverlapAlertOnce()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nalert: {webhook: 'WEBHOOK'}");
        cli.api.append({neverEnds});
        const auto first = cli.start({"routine", "run", "job"});
        QVERIFY(eventually([&] { return cli.api.requests().size() == 1; }));
        QCOMPARE(cli.runJob().json()["status"], "overlapped");
        QCOMPARE(cli.webhook.texts(), QStringList());
        for (int run = 0; run < 2; ++run)
            QCOMPARE(cli.runJob({"--scheduled"}).json()["status"], "overlapped");
        QCOMPARE(cli.webhook.texts(), {"Sadna: a run of job was skipped\nThe run before this one is still going."});
        first->terminate();
        Cli::finish(*first);
    }

    void aRoutineThatCannotStartIsNotScheduled_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("tool") << "tools: [Raed]" << "There is no tool “Raed”";
        QTest::newRow("disallowed tool") << "disallowed_tools: [Bsah]" << "There is no tool “Bsah”";
        QTest::newRow("path") << "allowed_paths: [inbox, ../elsewhere]" << "elsewhere does not exist";
        QTest::newRow("server") << "mcp_servers: [tracker]" << "No MCP server named “tracker”";
        QTest::newRow("price") << "max_budget_usd: 1\nescalate: {when: always, model: unheard-of}" << "unheard-of";
    }

    void aRoutineThatCannotStartIsNotScheduled()
    {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        RoutineFixture cli;
        cli.save("prompt: Go\nschedule: '@daily'\n" + options);
        VERIFY_CONTAINS(cli.run({"routine", "schedule", "job", "--save-key"}).errors, cause);
        QVERIFY(!cli.programs.crontab().contains("sadna-routine"));
    }

    void aDryRunLeavesNothingBehind()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\ntools: [Read, Agent]\nallowed_paths: [inbox]");
        QCOMPARE(cli.runJob({"--dry-run"}).status, 0);
        QVERIFY(!cli.project.exists("inbox"));
        QCOMPARE(cli.history().size(), 0);
        QCOMPARE(cli.run({"conversations", "list", "--json"}).output.trimmed(), "[]");
    }

    void stoppingIsNoFailure()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\nbreaker: {failures: 1}\nalert: {webhook: 'WEBHOOK'}");
        cli.api.append({neverEnds, {.text = "Fine"}});
        const auto process = cli.start({"routine", "run", "job", "--output-format", "json"});
        QVERIFY(eventually([&] { return cli.api.requests().size() == 1; }));
        process->terminate();
        QCOMPARE(Cli::finish(*process).json()["status"], "stopped");
        QCOMPARE(cli.runJob().json()["status"], "done");
        QCOMPARE(cli.webhook.texts(), QStringList());
    }

    void itNeverWaitsForAnAnswer()
    {
        RoutineFixture cli;
        cli.save("prompt: Go\npermission_mode: ask");
        cli.api.append({{.calls = {{"Write", {{"file_path", "a"}, {"content", "x"}}}}}, {.text = "Could not"}});
        QCOMPARE(cli.runJob().status, 0);
        VERIFY_CONTAINS(cli.api.requests()[1].resultText(), "nobody is there to ask");
    }

    void aRepositorysRoutineIsInertUntilItsContentIsApproved()
    {
        RoutineFixture cli;
        const QByteArray text =
            "prompt: Go\nprechecks:\n  - command: touch ran\nskip_model: when-all-pass\nschedule: '@daily'\n";
        cli.project.write(".sadna/routines/job.yaml", text);
        for (const QStringList &command : {QStringList{"run"}, {"run", "--dry-run"}, {"schedule"}})
            VERIFY_CONTAINS(cli.run(QStringList{"routine"} + command + QStringList{"job"}).errors, "not approved");
        const QString hash = cli.run({"routine", "show", "job"}).errors.trimmed().section(' ', -1);
        QCOMPARE(cli.run({"routine", "approve", "job", QString(32, '0')}).status, 1);
        QVERIFY(!cli.project.exists("ran"));

        QCOMPARE(cli.run({"routine", "approve", "job", hash}).status, 0);
        QCOMPARE(cli.runJob().status, 0);
        QVERIFY(cli.project.exists("ran"));
        cli.project.write(".sadna/routines/job.yaml", text + "sandbox: false\n");
        VERIFY_CONTAINS(cli.runJob({"--scheduled"}).errors, "not approved");
        VERIFY_CONTAINS(cli.history().at(0)["error"].toString(), "not approved");
        QCOMPARE(cli.run({"routine", "approve", "job", hash}).status, 1);
    }

    void schedulingKeepsEveryOtherLineAndWorksWithoutAnEnvironment()
    {
        RoutineFixture cli;
        const QString home = cli.project.outside("it's 100% home");
        cli.environment.insert("HOME", home);
        cli.project.write(cli.project.outside("bin/only-on-my-path"), "#!/bin/sh\necho found it\n");
        cli.project.shell("chmod +x " + cli.project.outside("bin/only-on-my-path"));
        cli.environment.insert("PATH", cli.environment.value("PATH") + ':' + cli.project.outside("bin"));
        cli.save(
            "schedule: 0 2 * * *\nprompt: Go\nprechecks: [command: only-on-my-path]\nalert: {when: always, webhook: $HOOK}");
        cli.environment.insert("HOOK", cli.webhook.url());
        const QByteArray before =
            "MAILTO=me\r\n\n# caf\xe9 \n5 4 * * * backup # sadna-routine: job2\n#1 1 * * * old # sadna-routine: job\n";
        cli.programs.setCrontab(before.chopped(1));
        cli.api.requireKey("test-key-0123456789");

        const CliResult refused = cli.run({"routine", "schedule", "job"});
        VERIFY_CONTAINS(refused.errors, "--save-key");
        QCOMPARE(cli.programs.crontab(), before.chopped(1));
        QCOMPARE(cli.run({"routine", "schedule", "job", "--save-key", "--at", "@hourly"}).errors, "");
        cli.programs.setCrontab(cli.programs.crontab() + "@reboot last\n");
        QCOMPARE(cli.run({"routine", "schedule", "job"}).status, 0);
        const QByteArray table = cli.programs.crontab();
        QVERIFY(table.startsWith(before + "0 2 * * * ") && table.endsWith(" # sadna-routine: job\n@reboot last\n"));
        QVERIFY(!table.contains("test-key") && !table.contains("s3cr3t"));
        VERIFY_CONTAINS(cli.run({"routine", "list"}).output, "0 2 * * *");

        cli.api.append({{.text = "At night"}});
        QProcess cron;
        cron.start("env",
                   {"-i", "/bin/sh", "-c", table.sliced(before.size() + 10).split('\n').first().replace("\\%", "%")});
        const CliResult atNight = Cli::finish(cron);
        QCOMPARE(atNight.output + atNight.errors, "");
        QCOMPARE(cli.webhook.texts(), QStringList{"Sadna: job\nAt night"});
        VERIFY_CONTAINS(cli.api.requests()[0].raw, "found it");
        QCOMPARE(cli.history().at(0)["scheduled"], true);

        QFile::remove(cli.configPath("routines/job.yaml"));
        QCOMPARE(cli.run({"routine", "unschedule", "job"}).status, 0);
        QCOMPARE(cli.programs.crontab(), before + "@reboot last\n");
    }

    void nothingIsScheduledWithAWrongKeyOrAnUnreadableCrontab()
    {
        RoutineFixture cli;
        cli.save("schedule: 0 2 * * *\nprompt: Go");
        cli.programs.setCrontab("1 1 * * * mine\n");
        cli.api.requireKey("another-key");
        VERIFY_CONTAINS(cli.run({"routine", "schedule", "job", "--save-key"}).errors, "would fail under cron");
        cli.api.requireKey("test-key-0123456789");
        cli.programs.breakCrontab();
        VERIFY_CONTAINS(cli.run({"routine", "schedule", "job"}).errors, "cannot open the spool");
        QCOMPARE(cli.programs.crontab(), "1 1 * * * mine\n");
    }
};

SADNA_TEST(RoutineCommandsTest)

#include "RoutineCommandsTest.moc"
