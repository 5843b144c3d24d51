// Kills sadna-cli at random moments of a run. SADNA_KILLS sets how often, and SADNA_KILL_SEED the first seed.
#include "agentlib/audit/Verification.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <ranges>
#include <sys/prctl.h>
#include <sys/wait.h>

using namespace sadna;
using namespace sadna::test;

namespace {

constexpr int turnsOfTheKilledRun = 2;
const QString killedRunPrompt = "Do the work";

QByteArray fileVersion(int number)
{
    return "version " + QByteArray::number(number) + '\n' + QByteArray("some line of text\n").repeated(2000);
}

QList<ApiReply> killedRunScript()
{
    QList<ApiReply> script = {{.calls = {{"Read", {{"file_path", "file.txt"}, {"limit", 1}}},
                                         {"Bash", {{"command", "setsid sleep 600"}, {"run_in_background", true}}}}}};
    for (int turn = 1; turn <= turnsOfTheKilledRun; ++turn) {
        const QString number = QString::number(turn);
        const QJsonObject edit{{"file_path", "file.txt"},
                               {"old_string", u"version %1"_s.arg(turn - 1)},
                               {"new_string", "version " + number}};
        script.append({.text = "Step " + number + " of the work.",
                       .thinking = "Edit, then run.",
                       .calls = {{"Edit", edit, "edit" + number},
                                 {"Bash", {{"command", "touch ran" + number}}, "ran" + number},
                                 {"Grep", {{"pattern", "version"}}}},
                       .deltaChars = 16,
                       .paceMs = 1});
    }
    const QJsonObject write{{"file_path", "copy"}, {"content", QString(fileVersion(9))}};
    return script + QList<ApiReply>{{.calls = {{"Agent", {{"description", "Copy"}, {"prompt", "Make a copy."}}}}},
                                    {.calls = {{"Write", write, "copy"}}},
                                    {.text = "Copied."},
                                    {.text = "Done."}};
}

// As this process is a subreaper, whatever a killed run leaves behind becomes its child.
QSet<pid_t> childProcesses()
{
    QSet<pid_t> children;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray status = contentOf("/proc/" + id + "/stat");
        if (status.mid(status.lastIndexOf(')')).split(' ').value(2).toInt() == getpid())
            children.insert(id.toInt());
    }
    return children;
}

void killAfter(QProcess &process, qint64 microseconds)
{
    QThread::usleep(microseconds);
    process.kill();
}

class KilledRun
{
public:
    KilledRun()
    {
        m_cli.project.write("file.txt", fileVersion(0));
        m_cli.api.append(killedRunScript());
    }

    // Each line of output ends a stage: the start, a reply or a call. Returns their lengths in microseconds.
    QList<qint64> run(qsizetype killedStage = -1, qint64 killAfterUs = 0)
    {
        const std::unique_ptr<QProcess> process = start({"--output-format", "stream-json", killedRunPrompt});
        QList<qint64> stages;
        QByteArray shown;
        QElapsedTimer clock;
        clock.start();
        while (stages.size() != killedStage && (process->canReadLine() || process->waitForReadyRead(patienceMs))) {
            if (!process->canReadLine())
                continue;
            shown += process->readLine();
            stages.append(clock.nsecsElapsed() / 1000);
            clock.start();
        }
        killAfter(*process, killAfterUs);
        m_result = Cli::finish(*process);
        m_result.output.prepend(shown);
        return stages;
    }

    // The first promise that does not hold; empty if all do.
    QString check(std::optional<qint64> killRecoveryAfterUs = {})
    {
        if (const QString left = processesLeft(); !left.isEmpty())
            return left;
        if (m_store.sql("PRAGMA integrity_check") != "ok")
            return "The database is damaged.";
        const ConversationInfo info = must(m_store->conversations()).value(0);
        for (const Event &event : must(m_store->events(info.id)))
            m_state.apply(event);
        if (const QString fault = findLostEvent() + findTornFile(); !fault.isEmpty() || info.id.isEmpty())
            return fault;
        if (const QString fault = checkResume(info, killRecoveryAfterUs); !fault.isEmpty())
            return fault;
        return checkUndo(info.id) + processesLeft();
    }

    const CliResult &result() const { return m_result; }
    bool wasRunning() const { return m_result.status < 0 && (m_state.isRunOpen() || m_state.events().isEmpty()); }

    // What was going on when it died.
    QString moment() const
    {
        if (m_state.events().isEmpty())
            return "starting";
        for (const qsizetype index : m_state.openSteps() | std::views::reverse) {
            if (const Step &step = m_state.steps()[index]; step.status == StepStatus::Running)
                return step.kind == Step::Kind::Call ? step.toolName : "a request";
        }
        return "between steps";
    }

private:
    std::unique_ptr<QProcess> start(const QStringList &arguments) const
    {
        std::unique_ptr<QProcess> process = m_cli.start(QStringList{"run", "--permission-mode", "bypass"} + arguments);
        process->closeWriteChannel();
        return process;
    }

    QString processesLeft() const
    {
        QStringList left;
        eventually([&] {
            left.clear();
            // One that has just ended may have handed on children of its own, so it counts once more.
            for (const pid_t id : childProcesses() - m_earlierChildren) {
                left.append("Left: " + contentOf(u"/proc/%1/cmdline"_s.arg(id)).replace('\0', ' ').left(200));
                waitpid(id, nullptr, WNOHANG);
            }
            return left.isEmpty();
        });
        return left.join('\n');
    }

    bool hasStarted(const QString &callId) const { return m_state.call(callId) && m_state.call(callId)->time.startMs; }
    bool isDone(const QString &callId) const
    {
        return hasStarted(callId) && m_state.call(callId)->status == StepStatus::Done;
    }

    // Whatever the user, the server or the project has seen must be in the log.
    QString findLostEvent() const
    {
        qsizetype replies = 0;
        for (const QString &line : m_result.output.split('\n')) {
            const QJsonDocument json = QJsonDocument::fromJson(line.toUtf8());
            replies += json["type"] == "assistant";
            for (const QJsonValue block : json["message"]["content"].toArray()) {
                const Step *call = m_state.call(block["tool_use_id"].toString());
                if (block["type"] == "tool_result" && !(call && call->result && block["content"] == call->result->text))
                    return "Shown but not logged: " + line.left(300);
            }
        }
        if (replies > std::ranges::count_if(m_state.events(), [](const Event &event) { return event.as<Reply>(); }))
            return "A reply was shown but not logged.";
        if (m_cli.api.requests().size() > std::ranges::count(m_state.steps(), Step::Kind::Request, &Step::kind))
            return "A request was sent but not logged.";
        for (const QString &file : QDir(m_cli.project.root()).entryList({"ran*", "copy"})) {
            if (!hasStarted(file))
                return file + " was made by a call that is not logged.";
        }
        return {};
    }

    QString findTornFile() const
    {
        int started = 0;
        int finished = 0;
        for (int turn = 1; turn <= turnsOfTheKilledRun; ++turn) {
            started += hasStarted(u"edit%1"_s.arg(turn));
            finished += isDone(u"edit%1"_s.arg(turn));
        }
        const QByteArray edited = m_cli.project.read("file.txt");
        if (edited != fileVersion(started) && edited != fileVersion(finished))
            return "file.txt is torn: " + edited.left(20);
        const bool isWritten = m_cli.project.exists("copy") || isDone("copy");
        return isWritten && m_cli.project.read("copy") != fileVersion(9) ? "The copy is torn." : "";
    }

    QString checkResume(const ConversationInfo &info, std::optional<qint64> killRecoveryAfterUs)
    {
        const ApiServer next({{.text = "Resumed."}, {.text = "Resumed."}});
        m_cli.environment.insert("ANTHROPIC_BASE_URL", next.url());
        const QStringList resume = {"--resume", info.id, "Go on"};
        if (killRecoveryAfterUs) {
            const std::unique_ptr<QProcess> recovery = start(resume);
            killAfter(*recovery, *killRecoveryAfterUs);
            Cli::finish(*recovery);
        }
        const CliResult resumed = Cli::finish(*start(resume));
        if (const QStringList rejections = m_cli.api.rejections() + next.rejections();
            resumed.status != 0 || !rejections.isEmpty())
            return "It did not resume: " + rejections.join('\n') + resumed.errors;
        for (const ApiRequest &earlier : m_cli.api.requests() | std::views::reverse) {
            if (!earlier.raw.contains(killedRunPrompt.toUtf8()))
                continue; // the subagent's
            if (!next.requests().last().extends(earlier))
                return "The resumed request does not extend the last one.";
            break;
        }
        const QList<Event> events = must(m_store->events(info.id));
        if (events.value(m_state.events().size() - 1).hash != m_state.events().last().hash)
            return "Resuming changed the log.";
        const Result<> chain = checkLinks(must(loadTrail(*m_store, info)));
        return chain ? QString() : chain.error().message;
    }

    // This shows that every change is in the log with the content before it, and that no scratch file is left.
    QString checkUndo(const QString &id) const
    {
        const CliResult undone = m_cli.run({"undo", "--all", id});
        const QStringList files =
            QDir(m_cli.project.root()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
        if (files == QStringList{"file.txt"} && m_cli.project.read("file.txt") == fileVersion(0))
            return {};
        return "Undo left " + files.join(", ") + ": " + undone.output + undone.errors;
    }

    const QSet<pid_t> m_earlierChildren = childProcesses();
    TempStore m_store;
    Cli m_cli;
    CliResult m_result;
    ConversationState m_state;
};

} // namespace

class KillStressTest : public QObject
{
    Q_OBJECT

    QList<qint64> m_stageUs;
    QMap<QString, int> m_moments;

private slots:
    void initTestCase()
    {
        QCOMPARE(prctl(PR_SET_CHILD_SUBREAPER, 1), 0);
        for (int round = 0; round < 2; ++round) { // the first warms the caches
            KilledRun whole;
            m_stageUs = whole.run();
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
        QRandomGenerator random{quint32(seed)};
        // A run that ends before its moment has come does not count.
        for (bool wasRunning = false; !wasRunning;) {
            // By stage, since by the clock alone an edit of two milliseconds would hardly ever be hit.
            const qsizetype stage = random.bounded(m_stageUs.size());
            const bool killsRecovery = seed % 4 == 0;
            KilledRun killed;
            killed.run(stage, random.bounded(m_stageUs[stage] + 1));
            const QString fault =
                killed.check(killsRecovery ? std::optional(random.bounded(m_stageUs.first())) : std::nullopt);
            QVERIFY2(fault.isEmpty(), qPrintable("Killed in " + killed.moment() + ". " + fault));
            wasRunning = killed.wasRunning();
            m_moments[wasRunning ? killed.moment() : "too late"]++;
        }
    }

    void cleanupTestCase()
    {
        prctl(PR_SET_CHILD_SUBREAPER, 0);
        qInfo() << "Kills:" << m_moments;
    }
};

SADNA_TEST(KillStressTest)
#include "KillStressTest.moc"
