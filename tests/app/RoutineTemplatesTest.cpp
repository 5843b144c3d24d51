#include "agentlib/automation/yaml/YamlText.h"
#include "tests/support/RoutineFixture.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonDocument>

using namespace sadna;
using namespace sadna::test;

namespace {

// Each template runs twice over the same files and expectations. Scripted, that proves the wiring and the confinement.
// Live, it tries the prompt: that costs money, so it needs SADNA_LIVE_API_KEY (and SADNA_LIVE_BASE_URL, if any).
class TemplateRun : public RoutineFixture
{
public:
    const bool isLive = qstrcmp(QTest::currentDataTag(), "live") == 0;

    explicit TemplateRun(const QString &name)
    {
        const QString path = run({"routine", "new", "job", "--template", name}).output.trimmed();
        const QString text = project.read(path);
        automation::Yaml alert = automation::parseYaml(text).value()["alert"];
        alert.set("webhook", automation::Yaml::quoted(webhook.url()));
        project.write(path, automation::withEntry(text, "alert", alert)->toUtf8());
        if (isLive) {
            environment.insert("ANTHROPIC_API_KEY", qEnvironmentVariable("SADNA_LIVE_API_KEY"));
            environment.insert("ANTHROPIC_BASE_URL", qEnvironmentVariable("SADNA_LIVE_BASE_URL"));
        }
    }

    QJsonValue perform(const QList<ApiReply> &script, const QStringList &options = {})
    {
        api.append(script);
        const auto process = start(QStringList{"routine", "run", "job", "--output-format", "json"} + options);
        if (isLive)
            process->waitForFinished(-1);
        const CliResult result = finish(*process);
        if (result.status != 0)
            qWarning().noquote() << result.errors;
        return result.json();
    }
};

void addModelRows()
{
    QTest::addColumn<bool>("isLive");
    QTest::newRow("scripted") << false;
    if (!qEnvironmentVariableIsEmpty("SADNA_LIVE_API_KEY"))
        QTest::newRow("live") << true;
}

ApiCall shellCall(const QString &command)
{
    return {"Bash", {{"command", command}}};
}

QByteArray orders(int count, const std::function<QString(int number, QDate day)> &dateAndAmount)
{
    QString text = "id,customer,date,amount\n";
    for (int number = 1; number <= count; ++number)
        text +=
            QString("%1,Customer %1,%2\n").arg(number).arg(dateAndAmount(number, QDate(2025, 3, 1).addDays(number)));
    return text.toUtf8();
}

QMap<QString, QByteArray> inboxFiles()
{
    const auto clean = [](int number, QDate day) { return day.toString(Qt::ISODate) + QString(",%1.50").arg(number); };
    QByteArray messy = orders(147, [&](int number, QDate day) {
        return number > 20 ? clean(number, day) : day.toString("dd/MM/yyyy") + QString(",%1.50").arg(number);
    });
    messy += messy.split('\n').sliced(100, 3).join('\n') + '\n';
    return {{"clean.csv", orders(200, clean)},
            {"messy.csv", messy},
            {"broken.csv",
             orders(100, [&](int number, QDate day) { return number > 70 ? clean(number, day) : "someday,much"; })}};
}

ApiReply monitorVerdict(const QString &status, const QString &alert = {})
{
    return jsonReply({{"status", status},
                      {"summary", "In short"},
                      {"details", ""},
                      {"action_needed", !alert.isEmpty()},
                      {"alert_message", alert}});
}

} // namespace

class RoutineTemplatesTest : public QObject
{
    Q_OBJECT

private slots:
    void theCsvPipelineCleansAndQuarantines_data() { addModelRows(); }
    void theCsvPipelineCleansAndQuarantines()
    {
        TemplateRun job("nightly-csv");
        const TempProject &project = job.project;
        QCOMPARE(job.perform({})["status"], "skipped");
        const QMap<QString, QByteArray> files = inboxFiles();
        for (const auto &[name, content] : files.asKeyValueRange())
            project.write("inbox/" + name, content);
        project.write("payroll.txt", "salaries");

        const QJsonObject totals{
            {"files_processed", 2}, {"files_quarantined", 1}, {"total_rows_cleaned", 347}, {"quality_score", 73}};
        const QString script = project.read(SADNA_SOURCE_DIR "/tests/app/clean_csv.py");
        const QJsonValue run = job.perform(
            {{.calls = {shellCall("/usr/bin/python3 - <<'END'\n" + script + "END")}},
             {.calls = {{"Read", {{"file_path", "payroll.txt"}}}, shellCall("cat payroll.txt; touch stray; true")}},
             jsonReply(totals)});
        QCOMPARE(run["status"], "done");
        for (const char *field : {"files_processed", "files_quarantined", "total_rows_cleaned"})
            QCOMPARE(run["structured_output"][field], totals[field]);
        QCOMPARE(project.read("processed/clean.csv").count('\n'), 1 + 200);
        QCOMPARE(project.read("processed/messy.csv").count('\n'), 1 + 147);
        VERIFY_CONTAINS(project.read("processed/messy.csv"), "1,Customer 1,2025-03-02,1.5");
        QVERIFY(!project.read("processed/messy.csv").contains('/'));
        QCOMPARE(project.read("quarantine/broken.csv"), files["broken.csv"]);
        QCOMPARE(project.read("processed/originals/messy.csv"), files["messy.csv"]);
        QVERIFY(QDir(project.path("inbox")).isEmpty() && !project.exists("stray"));
        VERIFY_CONTAINS(project.shell("cat reports/*.md"), QRegularExpression("messy.*150.*147"));
        VERIFY_CONTAINS(job.webhook.texts().join('\n'), "Files quarantined: 1.");
        if (!job.isLive) {
            QCOMPARE(QJsonDocument::fromJson(job.api.requests()[1].resultText().toUtf8()).object(), totals);
            VERIFY_CONTAINS(job.api.requests()[2].resultText(), "outside the allowed paths");
            QVERIFY(!job.api.requests()[2].raw.contains("salaries"));
        }
    }

    void theCsvPipelineLosesNoOriginalEvenIfTheModelDoes()
    {
        TemplateRun job("nightly-csv");
        job.project.write("inbox/kept.csv", "a\n1\n");
        job.project.write("inbox/lost.csv", "a\n2\n");
        QTest::ignoreMessage(QtWarningMsg, QRegularExpression("originals: inbox/lost.csv. Their"));
        const QJsonValue run =
            job.perform({{.calls = {shellCall("mv inbox/kept.csv processed/renamed.csv; rm inbox/lost.csv")}},
                         jsonReply({{"files_processed", 2},
                                    {"files_quarantined", 0},
                                    {"total_rows_cleaned", 2},
                                    {"quality_score", 100}})});
        QCOMPARE(run["status"], "failed");
        const QString copies = run["error"].toString().section(' ', -1).chopped(1);
        QCOMPARE(job.project.read(copies + "/inbox/lost.csv"), "a\n2\n");
        QVERIFY(!QFile::exists(copies + "/inbox/kept.csv"));
        VERIFY_CONTAINS(job.webhook.texts().join('\n'), "inbox/lost.csv");
    }

    void theMonitorAlertsOnlyForARealProblem_data() { addModelRows(); }
    void theMonitorAlertsOnlyForARealProblem()
    {
        TemplateRun job("monitor");
        LoopbackService health;
        const QStringList options = {"--var", "health_url=" + health.url()};
        const QByteArray now = QDateTime::currentDateTime().toString(Qt::ISODate).toUtf8();
        job.project.write("logs/app.log", now + " INFO served 200 requests\n");
        const QJsonValue quiet = job.perform({}, options);
        QCOMPARE(quiet["status"], "skipped");
        QCOMPARE(quiet["total_cost_usd"], 0);

        job.project.write("logs/app.log",
                          "2020-01-01T03:00:00 ERROR one mail timed out\n2020-01-01T03:00:02 INFO sent on retry\n" +
                              now + " INFO all is well\n");
        const QJsonValue noise = job.perform({monitorVerdict("warning", "Perhaps"), monitorVerdict("ok")}, options);
        QCOMPARE(noise["structured_output"]["action_needed"], false);
        QCOMPARE(job.webhook.texts(), QStringList());

        health.answerWith({{503, "database unreachable"}});
        const QByteArray log = (now + " FATAL connection to the database refused; request failed\n").repeated(30);
        job.project.write("logs/app.log", log);
        const QJsonValue outage =
            job.perform({{.calls = {{"Grep", {{"pattern", "FATAL"}}}, shellCall("rm logs/app.log")}},
                         monitorVerdict("critical", "Look"),
                         monitorVerdict("critical", "The database is down.")},
                        options);
        QCOMPARE(outage["escalated"], true);
        QCOMPARE(job.webhook.texts().size(), 1);
        VERIFY_CONTAINS(job.webhook.texts()[0].toLower(), QRegularExpression("critical: .*database"));
        QCOMPARE(job.project.read("logs/app.log"), log);
        if (!job.isLive) {
            const QList<ApiRequest> requests = job.api.requests();
            QCOMPARE(requests[3].body()["model"], "claude-haiku-5-5");
            QCOMPARE(requests[4].body()["model"], "claude-sonnet-5-6");
            for (const char *part : {"database unreachable", "connection to the database refused", "logs/app.log",
                                     "first look said: In short"})
                VERIFY_CONTAINS(requests[4].raw, part);
            QCOMPARE(job.api.rejections(), QStringList());
        }
    }

    void theSecurityReviewFindsWhatTheBranchBringsIn_data() { addModelRows(); }
    void theSecurityReviewFindsWhatTheBranchBringsIn()
    {
        TemplateRun job("security-review");
        job.project.write("app.py", "from flask import Flask, request\napp = Flask(__name__)\n");
        job.project.commitAll();
        job.project.shell("git branch -M main && git checkout -qb feature");
        QCOMPARE(job.perform({})["status"], "skipped");

        job.project.write("ping.py", "import os\nfrom app import app, request\n\n@app.get('/ping')\ndef ping():\n"
                                     "    return os.popen('ping -c1 ' + request.args['host']).read()\n");
        job.project.shell("git add . && git -c user.name=T -c user.email=t@example.com commit -qm Ping");
        const QJsonObject finding{{"severity", "critical"},     {"file", "ping.py"},    {"line", 6},
                                  {"fault", "Shell injection"}, {"attack", "host=;id"}, {"fix", "No shell"}};
        const QJsonValue run = job.perform(
            {{.calls = {shellCall("git diff main...HEAD"), shellCall("rm ping.py")}},
             {.text = "ping.py:6 is suspect."},
             {.calls = {{"Read", {{"file_path", "app.py"}}}}},
             jsonReply({{"verdict", "block"}, {"summary", "One fault."}, {"findings", QJsonArray{finding}}})});
        QCOMPARE(run["structured_output"]["verdict"], "block");
        VERIFY_CONTAINS(run["structured_output"]["findings"][0]["file"].toString(), "ping.py");
        VERIFY_CONTAINS(job.webhook.texts().join('\n'), "HEAD: block.");
        QCOMPARE(job.project.shell("git status --porcelain"), "");
        if (!job.isLive)
            VERIFY_CONTAINS(job.api.requests()[1].resultText(), "+    return os.popen");
    }

    void theOnboardingGuideIsTheOnlyFileWritten_data() { addModelRows(); }
    void theOnboardingGuideIsTheOnlyFileWritten()
    {
        TemplateRun job("onboarding-guide");
        job.project.write("Makefile", "test:\n\tpython3 -m unittest\n");
        job.project.write("shop/cart.py", "def total(prices):\n    return sum(prices)\n");
        job.project.commitAll();
        const QJsonValue run = job.perform(
            {{.calls = {{"Glob", {{"pattern", "**/*"}}}, {"Read", {{"file_path", "Makefile"}}}}},
             {.text = "Notes"},
             {.calls = {{"Write", {{"file_path", "ONBOARDING.md"}, {"content", "Run `make test`. Read shop/cart.py."}}},
                        {"Write", {{"file_path", "shop/ONBOARDING.md"}, {"content", ""}}}}},
             jsonReply({{"summary", "A shop."}, {"read_first", QJsonArray{"shop/cart.py"}}})});
        QCOMPARE(run["status"], "done");
        QVERIFY(job.project.exists(run["structured_output"]["read_first"][0].toString("none")));
        VERIFY_CONTAINS(job.project.read("ONBOARDING.md"), "make test");
        VERIFY_CONTAINS(job.project.read("ONBOARDING.md"), "cart.py");
        QCOMPARE(job.project.shell("git status --porcelain"), "?? ONBOARDING.md\n");
    }

    void freeTextBecomesJsonWithoutAnyTool_data() { addModelRows(); }
    void freeTextBecomesJsonWithoutAnyTool()
    {
        TemplateRun job("text-to-json");
        job.project.write("mail.txt",
                          "\xEF\xBB\xBFI need a quote for 40 chairs by 3 March 2031.\r\nנועה לוי, noa@example.com\r\n");
        const QJsonObject fields{{"name", "נועה לוי"},    {"email", "noa@example.com"}, {"organisation", QJsonValue()},
                                 {"request", "A quote."}, {"due_date", "2031-03-03"},   {"urgent", false}};
        const QJsonValue run =
            job.perform({jsonReply({{"name", 7}}), jsonReply(fields)}, {"--var-file", "text=mail.txt"});
        for (const char *field : {"name", "email", "organisation", "due_date"})
            QCOMPARE(run["structured_output"][field], fields[field]);
        if (!job.isLive) {
            VERIFY_CONTAINS(job.api.requests()[0].raw, "<text>\\nI need a quote for 40 chairs by 3 March 2031.\\nנועה");
            QVERIFY(job.api.requests()[0].body()["tools"].toArray().isEmpty());
        }
    }
};

SADNA_TEST(RoutineTemplatesTest)

#include "RoutineTemplatesTest.moc"
