// Kills sadna-cli at random moments of a run. SADNA_KILLS sets how often, and SADNA_KILL_SEED the first seed.
#include "agentlib/audit/Verification.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

namespace {

constexpr int turnsOfTheKilledRun = 3;

QByteArray fileVersion(int number)
{
    return "version " + QByteArray::number(number) + '\n' + QByteArray("some line of text\n").repeated(2000);
}

QList<ApiReply> killedRunScript()
{
    QList<ApiReply> script = {{.calls = {{"Read", {{"file_path", "file.txt"}, {"limit", 1}}, "read"},
                                         {"Bash", {{"command", "sleep 600"}, {"run_in_background", true}}, "server"}}}};
    for (int turn = 1; turn <= turnsOfTheKilledRun; ++turn) {
        const QString number = QString::number(turn);
        const QJsonObject edit{{"file_path", "file.txt"},
                               {"old_string", u"version %1"_s.arg(turn - 1)},
                               {"new_string", "version " + number}};
        script.append({.text = "Step " + number + " of the work.",
                       .thinking = "Edit, then run.",
                       .calls = {{"Edit", edit, "edit" + number},
                                 {"Bash", {{"command", "touch ran" + number}}, "ran" + number},
                                 {"Grep", {{"pattern", "version"}}, "grep" + number}},
                       .deltaChars = 8,
                       .paceMs = 1});
    }
    return script << ApiReply{.text = "Done."};
}

// Every process of a run starts in its project.
QStringList processesWorkingIn(const QString &folder)
{
    QStringList found;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (QFile::symLinkTarget("/proc/" + id + "/cwd").startsWith(folder))
            found.append(contentOf("/proc/" + id + "/cmdline").replace('\0', ' ').left(200));
    }
    return found;
}

class KilledRun
{
public:
    KilledRun()
    {
        m_cli.project.write("file.txt", fileVersion(0));
        m_cli.api.append(killedRunScript());
    }

    // Returns how long it lived.
    qint64 run(qint64 killAfterMs)
    {
        const std::unique_ptr<QProcess> process =
            m_cli.start({"run", "--permission-mode", "bypass", "--output-format", "stream-json", "Do the work"});
        QElapsedTimer clock;
        clock.start();
        process->closeWriteChannel();
        if (!process->waitForFinished(int(killAfterMs)))
            process->kill();
        const qint64 lived = clock.elapsed();
        m_result = Cli::finish(*process);
        return lived;
    }

    // The first promise that does not hold; empty if all do.
    QString check()
    {
        if (!eventually([this] { return processesWorkingIn(m_cli.project.root()).isEmpty(); }))
            return "Processes were left: " + processesWorkingIn(m_cli.project.root()).join('\n');
        if (m_store.sql("PRAGMA integrity_check") != "ok")
            return "The database is damaged.";
        const ConversationInfo info = must(m_store->conversations()).value(0);
        for (const Event &event : must(m_store->events(info.id)))
            m_state.apply(event);
        if (const QString loss = findLoss(); !loss.isEmpty())
            return loss;
        return info.id.isEmpty() ? QString() : checkResume(info);
    }

    const CliResult &result() const { return m_result; }
    // What was going on when it died.
    QString moment() const
    {
        if (!m_state.isRunOpen())
            return m_state.events().isEmpty() ? "before the run" : "after the run";
        if (m_state.openSteps().isEmpty())
            return "between steps";
        return m_state.steps()[m_state.openSteps().first()].kind == Step::Kind::Call ? "in a call" : "in a request";
    }

private:
    QString findLoss() const
    {
        const auto hasStarted = [this](const QString &id) {
            return m_state.call(id) && m_state.call(id)->time.startMs;
        };
        for (const QString &line : m_result.output.split('\n')) {
            for (const QJsonValue block : QJsonDocument::fromJson(line.toUtf8())["message"]["content"].toArray()) {
                const Step *answered = m_state.call(block["tool_use_id"].toString());
                if ((block["type"] == "tool_use" && !m_state.call(block["id"].toString())) ||
                    (block["type"] == "tool_result" && !(answered && answered->result)))
                    return "Shown but not logged: " + line.left(300);
            }
        }
        if (m_cli.api.requests().size() > std::ranges::count(m_state.steps(), Step::Kind::Request, &Step::kind))
            return "A request was sent but not logged.";
        int started = 0;
        int finished = 0;
        for (int turn = 1; turn <= turnsOfTheKilledRun; ++turn) {
            const QString edit = u"edit%1"_s.arg(turn);
            started += hasStarted(edit);
            finished += hasStarted(edit) && m_state.call(edit)->status == StepStatus::Done;
            if (const QString command = u"ran%1"_s.arg(turn); m_cli.project.exists(command) && !hasStarted(command))
                return "A command ran but was not logged.";
        }
        const QByteArray file = m_cli.project.read("file.txt");
        return file == fileVersion(started) || file == fileVersion(finished) ? QString() : "Torn: " + file.left(20);
    }

    QString checkResume(const ConversationInfo &info)
    {
        const ApiServer next({{.text = "Resumed."}});
        m_cli.environment.insert("ANTHROPIC_BASE_URL", next.url());
        const CliResult resumed = m_cli.run({"run", "--permission-mode", "bypass", "--resume", info.id, "Go on"});
        if (resumed.status != 0 || !next.rejections().isEmpty())
            return "It did not resume: " + next.rejections().join('\n') + resumed.errors;
        if (!m_cli.api.requests().isEmpty() && !next.requests().first().extends(m_cli.api.requests().last()))
            return "The resumed request does not extend the last one.";
        const Result<> chain = checkLinks(must(loadTrail(*m_store, info)));
        return chain ? QString() : chain.error().message;
    }

    TempStore m_store;
    Cli m_cli;
    CliResult m_result;
    ConversationState m_state;
};

} // namespace

class KillStressTest : public QObject
{
    Q_OBJECT

    qint64 m_wholeRunMs = patienceMs;
    QMap<QString, int> m_moments;

private slots:
    void initTestCase()
    {
        for (int round = 0; round < 2; ++round) {
            KilledRun whole;
            m_wholeRunMs = qMin(m_wholeRunMs, whole.run(patienceMs));
            QVERIFY2(whole.result().status == 0, qPrintable(whole.result().errors));
            QVERIFY2(!whole.result().output.contains("\"is_error\":true"), qPrintable(whole.result().output));
            QCOMPARE(whole.check(), "");
        }
    }

    void aKillLosesNothing_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("SADNA_KILL_SEED");
        for (int seed = first; seed < first + qEnvironmentVariable("SADNA_KILLS", "8").toInt(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }
    void aKillLosesNothing()
    {
        QFETCH(const int, seed);
        const double share = QRandomGenerator(quint32(seed)).generateDouble();
        // A run that ends before its moment has come does not count.
        for (qint64 wholeMs = m_wholeRunMs;;) {
            KilledRun killed;
            wholeMs = killed.run(qint64(share * double(wholeMs)));
            QCOMPARE(killed.check(), "");
            if (killed.result().status < 0) {
                ++m_moments[killed.moment()];
                return;
            }
        }
    }

    void cleanupTestCase() { qInfo() << "A whole run took" << m_wholeRunMs << "ms. Kills:" << m_moments; }
};

SADNA_TEST(KillStressTest)
#include "KillStressTest.moc"
