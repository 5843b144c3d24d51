// Gives sadna-cli more than it can hold, under a cap on its memory. SADNA_FULL_SIZE=1 gives the full sizes.
#include "agentlib/policy/SettingsFile.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>

#include <sys/resource.h>

using namespace sadna;
using namespace sadna::test;

class MemoryCapTest : public QObject
{
    Q_OBJECT

    static inline const bool isFullSize = qEnvironmentVariableIsSet("SADNA_FULL_SIZE");

    static qint64 kilobytesOf(qint64 processId, const QString &figure)
    {
        const QString status = contentOf(u"/proc/%1/status"_s.arg(processId));
        return status.section(figure + ':', 1).simplified().section(' ', 0, 0).toLongLong();
    }

    static CliResult runCapped(const Cli &cli, const QStringList &arguments)
    {
        constexpr rlim_t capBytes = 512 << 20;
        const std::unique_ptr<QProcess> process = cli.start(arguments);
        process->waitForStarted();
        // A sanitizer reserves terabytes.
        if (const rlimit cap{capBytes, capBytes}; kilobytesOf(QCoreApplication::applicationPid(), "VmData") < 1 << 30)
            prlimit(pid_t(process->processId()), RLIMIT_DATA, &cap, nullptr);
        process->closeWriteChannel();
        QElapsedTimer clock;
        clock.start();
        qint64 peak = 0;
        while (process->state() != QProcess::NotRunning && !clock.hasExpired(4 * patienceMs)) {
            peak = qMax(peak, kilobytesOf(process->processId(), "VmHWM"));
            process->waitForFinished(10);
        }
        if (isFullSize)
            qInfo("peak %lld MiB, %lld ms", peak / 1024, clock.elapsed());
        return Cli::finish(*process);
    }

    static qint64 bytesIn(const QString &folder)
    {
        qint64 bytes = 0;
        for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
            bytes += files.nextFileInfo().size();
        return bytes;
    }

    static QByteArray nested(int levels) { return QByteArray(levels, '[') + QByteArray(levels, ']'); }

private slots:
    void aFloodOfOutputKeepsItsHeadAndTail_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<bool>("isInBackground");
        for (const bool isInBackground : {false, true}) {
            const char *where = isInBackground ? "background" : "foreground";
            QTest::addRow("short lines, %s", where) << "yes 'a short line'" << isInBackground;
            QTest::addRow("one line, %s", where) << "tr '\\0' x </dev/zero" << isInBackground;
        }
    }
    void aFloodOfOutputKeepsItsHeadAndTail()
    {
        QFETCH(const QString, source);
        QFETCH(const bool, isInBackground);
        Cli cli;
        const QString command = u"printf start; %1 | head -c %2; printf end"_s.arg(source, isFullSize ? "1G" : "300M");
        const QJsonObject input{{"command", command}, {"run_in_background", isInBackground}, {"timeout", 600'000}};
        cli.api.append({{.calls = {{"Bash", input}}}});
        if (isInBackground)
            cli.api.append({{.calls = {{"BashOutput", {{"bash_id", "job1"}, {"timeout", 600'000}}}}}});
        cli.api.append({{.text = "Done."}});
        const CliResult result = runCapped(cli, {"run", "--permission-mode", "bypass", "Go"});
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const QString shown = cli.api.requests().last().resultText();
        QVERIFY2(shown.startsWith("start") && shown.right(40).contains("end") && shown.size() < 31'000,
                 qPrintable(shown.right(200)));
        VERIFY_CONTAINS(shown, "bytes of output left out");
        QVERIFY(bytesIn(cli.environment.value("HOME")) < 2'000'000);
    }

    void stopEndsAFlood()
    {
        AgentFixture agent;
        agent.api.append({{.calls = {{"Bash", {{"command", "yes"}}, "flood"}}}});
        agent.start();
        QVERIFY(eventually([&] { return !agent.session().live().outputs.value("flood").isEmpty(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
    }

    void anEndlessStreamIsRefusedAtItsLimit_data()
    {
        QTest::addColumn<QByteArrayList>("events");
        QTest::addColumn<QString>("refusal");
        const auto row = [](const char *name, QByteArrayList events, const QString &refusal) {
            events.prepend("{`type`:`message_start`,`message`:{`usage`:{`input_tokens`:1}}}");
            for (QByteArray &event : events)
                event.replace('`', '"');
            QTest::newRow(name) << events << refusal;
        };
        const auto endless = [](const QByteArray &block, const QByteArray &delta) -> QByteArrayList {
            return {"{`type`:`content_block_start`,`index`:0,`content_block`:{" + block + "}}",
                    "{`type`:`content_block_delta`,`index`:0,`delta`:{" + delta + "}}"};
        };
        const QByteArray filler(4000, 'x');
        row("text", endless("`type`:`text`,`text`:``", "`type`:`text_delta`,`text`:`" + filler + '`'), "16 MB");
        row("tool input",
            endless("`type`:`tool_use`,`id`:`a`,`name`:`Write`,`input`:{}",
                    "`type`:`input_json_delta`,`partial_json`:`" + filler + '`'),
            "16 MB");
        row("pings, faster than they are read", {"{`type`:`ping`}"}, isFullSize ? "256 MB" : "256 MB|time limit");
    }
    void anEndlessStreamIsRefusedAtItsLimit()
    {
        QFETCH(const QByteArrayList, events);
        QFETCH(const QString, refusal);
        Cli cli;
        cli.api.append({{.rawEvents = events, .repeatsForEver = true}, {.text = "Done."}});
        const CliResult result = runCapped(cli, {"run", "--timeout", refusal.contains("time") ? "5" : "600", "Go"});
        VERIFY_CONTAINS(result.errors, QRegularExpression(refusal));
        QCOMPARE(result.status, 1);
        QCOMPARE(cli.run({"run", "--continue"}).status, 0);
    }

    void aDeeplyNestedFileIsRefusedByName_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *command : {"conversations import FILE", "audit verify FILE", "run Go --json-schema FILE",
                                    "run Go --mcp-config FILE", "run Go"})
            QTest::newRow(command) << command;
    }
    void aDeeplyNestedFileIsRefusedByName()
    {
        QFETCH(QString, command);
        Cli cli;
        cli.environment.insert("XDG_CONFIG_HOME", QFileInfo(configFolder()).path());
        const QString file = command.contains("FILE") ? cli.project.path("deep") : settingsFilePath(cli.project.root());
        cli.project.write(file, "{\"deny\":" + nested(1'000'000) + '}');
        const CliResult result = runCapped(cli, command.replace("FILE", file).split(' '));
        VERIFY_CONTAINS(result.errors, QRegularExpression(QRegularExpression::escape(file) + ".*too deeply nested"));
        QVERIFY(result.status > 0 && cli.api.requests().isEmpty());
    }

    void aDeeplyNestedToolInputIsRefusedAndTheConversationGoesOn()
    {
        for (const int levels : {1021, 1'000'000}) {
            Cli cli;
            cli.api.append(
                {{.calls = {{.name = "Glob", .rawInput = "{\"pattern\":" + nested(levels) + '}'}}}, {.text = "Done."}});
            VERIFY_CONTAINS(runCapped(cli, {"run", "Go"}).errors, "nested more than 200 levels");
            QCOMPARE(cli.run({"run", "--continue"}).output, "Done.\n");
        }
    }
};

SADNA_TEST(MemoryCapTest)
#include "MemoryCapTest.moc"
