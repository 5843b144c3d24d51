#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QXmlStreamReader>

using namespace sadna::test;

namespace {

// Runs a conversation and returns the path of the check that is made from it.
QString recordedCheck(Cli &cli, const QList<ApiReply> &script,
                      const QStringList &options = {"--permission-mode", "accept-edits"})
{
    cli.api.append(script);
    const CliResult run = cli.run(QStringList{"run", "--output-format", "json", "Mend the greeting"} + options);
    return cli.run({"check", "save", run.json()["session_id"].toString()}).output.trimmed();
}

} // namespace

class CheckCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void anAllowedHostIsSavedAsARuleAlsoIfItIsAnIpv6Address()
    {
        using namespace sadna;
        TempStore store;
        const Cli cli;
        const Access host{AccessKind::Domain, "[2001:db8::1]:443"};
        const QString id = storeEvents(*store,
                                       {RunStarted{}, Prompt{"Fetch"}, RequestStarted{}, callReply("a", "WebFetch", {}),
                                        PermissionDecided{"a", host, true}, ToolFinished{"a"}, RunEnded{}},
                                       cli.project.root());
        QCOMPARE(cli.run({"check", "save", id, "mine.yaml"}).status, 0);
        VERIFY_CONTAINS(cli.project.read("mine.yaml"), "WebFetch(domain:[2001:db8::1])");
    }

    void aSavedCheckReplaysInAnyCheckoutAndTouchesNothing()
    {
        Cli cli;
        cli.project.write("hello.txt", "Helo\r\ncaf\xe9\r\n");
        cli.project.write("test.sh", "grep -q Hello hello.txt\n");
        cli.project.commitAll();
        const QString file = cli.project.path("hello.txt");
        const QString check = recordedCheck(
            cli, {{.calls = {{"Bash", {{"command", "sh test.sh"}}}, {"Read", {{"file_path", file}}}}},
                  {.calls = {{"Edit", {{"file_path", file}, {"old_string", "Helo"}, {"new_string", "Hello"}}},
                             {"Write", {{"file_path", "notes/fix.md"}, {"content", "Key: test-key-0123456789"}}},
                             {"Bash", {{"command", "sh test.sh"}}}}},
                  {.text = "Mended."}});
        QCOMPARE(check, cli.project.path(".sadna/checks/mend-the-greeting.yaml"));
        QVERIFY(!cli.project.read(check).contains(cli.project.root().toUtf8()));
        QVERIFY(!cli.project.read(check).contains("test-key"));
        cli.project.shell("cp -r . " + cli.project.outside("clone"));
        const QByteArray before = cli.project.shell("git status --porcelain; cat hello.txt");

        cli.environment.remove("ANTHROPIC_API_KEY");
        const CliResult result = cli.run({"check", check, cli.project.outside("clone/.sadna/checks")});
        VERIFY_CONTAINS(result.output, "2 of 2 passed");
        VERIFY_CONTAINS(result.output, "✓ leaves the file notes/fix.md");
        VERIFY_CONTAINS(result.output, "- costs at most");
        QCOMPARE(result.status, 0);
        QCOMPARE(cli.api.requests().size(), 3);
        QCOMPARE(cli.project.shell("git status --porcelain; cat hello.txt"), before);
        QCOMPARE(QJsonDocument::fromJson(cli.run({"conversations", "list", "--json"}).output.toUtf8()).array().size(),
                 1);

        cli.project.write("test.sh", "grep -q Goodbye hello.txt\n");
        const CliResult broken = cli.run({"check", check});
        VERIFY_CONTAINS(broken.output, "was recorded as done, and is now failed");
        QCOMPARE(broken.status, 1);
        QCOMPARE(cli.project.shell("find " + cli.environment.value("HOME") + " -name 'sadna-check-*'"), "");
    }

    void whatWasRefusedThenIsNotRunNow()
    {
        Cli cli;
        const QString check = recordedCheck(
            cli, {{.calls = {{"Write", {{"file_path", "a"}, {"content", "x"}}}}}, {.text = "I may not."}}, {});
        VERIFY_CONTAINS(cli.project.read(check), "status: refused");
        cli.project.write(check, cli.project.read(check).replace("expect:\n", "expect:\n  no_files: [a]\n"));
        VERIFY_CONTAINS(cli.run({"check", check}).output, "1 of 1 passed");
    }

    void narrowerPathsOfTheConversationDoNotFailItsReplay()
    {
        Cli cli;
        cli.project.write("src/a", "");
        cli.project.write("b", "");
        const QString check =
            recordedCheck(cli,
                          {{.calls = {{"Read", {{"file_path", "b"}}}, {"Read", {{"file_path", "../outside"}}}}},
                           {.text = "Neither."}},
                          {"--allowed-path", "src"});
        VERIFY_CONTAINS(cli.project.read(check), QRegularExpression("(?s)status: refused.*status: denied"));
        VERIFY_CONTAINS(cli.run({"check", check}).output, "1 of 1 passed");
    }

    void subagentsAndLaterPromptsAreReplayedToo()
    {
        Cli cli;
        cli.project.write("a.txt", "text");
        const QJsonObject task{{"description", "Look"}, {"prompt", "Read a.txt"}, {"subagent_type", "general-purpose"}};
        cli.api.append({{.calls = {{"Agent", task}}},
                        {.calls = {{"Read", {{"file_path", "a.txt"}}}}},
                        {.text = "It says text."},
                        {.text = "First"},
                        {.text = "Second"}});
        const QString id = cli.run({"run", "--output-format", "json", "Delegate"}).json()["session_id"].toString();
        cli.run({"run", "--resume", id, "And then?"});
        QCOMPARE(cli.run({"check", "save", id, "mine.yaml"}).status, 0);
        VERIFY_CONTAINS(cli.run({"check", "save", id, "mine.yaml"}).errors, "exists already");
        cli.project.write("mine.yaml",
                          cli.project.read("mine.yaml").replace("expect:\n", "expect:\n  keywords: second\n"));
        const CliResult result = cli.run({"check", "mine.yaml"});
        VERIFY_CONTAINS(result.output, "1 of 1 passed");
        VERIFY_CONTAINS(result.output, "✓ uses Read");
    }

    void everyExpectationCanFailAndJUnitSaysWhich()
    {
        Cli cli;
        cli.project.write(
            "live.yaml",
            "\xEF\xBB\xBFprompt: Go\r\nexpect:\r\n  tools: Write, Grep\r\n  no_tools: [Write, Edit, Bsah]\r\n"
            "  keywords: [שלום, CAFÉ, \"<absent>\"]\r\n  no_keywords: [שלום]\r\n  max_cost_usd: 0.0001\r\n  min_calls: 2\r\n"
            "  files: ['*.md', b]\r\n  no_files: [a.md]\r\n  file_contents:\r\n    - {path: a.md, contains: [one, two]}\r\n");
        cli.project.write("bad.yaml", "prompt: Go\nexpect:\n  tool: Read\n");
        VERIFY_CONTAINS(cli.run({"check", "live.yaml"}).output, "Run it with --live");
        QVERIFY(cli.api.requests().isEmpty());

        cli.api.append(
            {{.calls = {{"Write", {{"file_path", "a.md"}, {"content", "one"}}}}}, {.text = "שלום cafe\u0301 \x01"}});
        const CliResult result = cli.run({"check", "--live", "--junit", "-", "live.yaml", "bad.yaml"});
        QCOMPARE(result.status, 2);
        QStringList failed;
        QString name;
        QXmlStreamReader xml(result.output);
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"failure" || xml.name() == u"error")
                failed.append(name);
            name = xml.attributes().value("name").toString();
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(failed,
                 QStringList({"uses Grep", "does not call Write", "does not call Bsah", "tool calls: at least 2",
                              "says “<absent>”", "does not say “שלום”", "costs at most $0.0001", "leaves the file b",
                              "a.md has “two”", "leaves no file a.md", "the check can be run"}));
        VERIFY_CONTAINS(result.output, "<testsuites errors=\"1\" failures=\"10\" skipped=\"0\" tests=\"19\"");
        VERIFY_CONTAINS(result.output, "bad.yaml, line 3");
        QVERIFY(!cli.project.exists("a.md"));
    }

    void aCheckCannotNameAnotherFolderOfTheUsers()
    {
        const Cli cli;
        cli.project.write(".sadna/checks/far.yaml", "prompt: Look.\nproject: " + cli.project.outside().toUtf8());
        const CliResult result = cli.run({"check", ".sadna/checks/far.yaml"});
        QVERIFY(result.status != 0);
        VERIFY_CONTAINS(result.output + result.errors, "neither in the check's own project");
    }

    void theCopyHasNoSecretsAndACheckCannotReachOutOfIt()
    {
        Cli cli;
        cli.project.write(".env", "SECRET=1");
        cli.project.write(".gitignore", "build/\n");
        cli.project.commitAll();
        cli.project.write("build/big", "");
        cli.project.shell("ln -s " + cli.project.outside() + " link");
        const auto check = [&](const QString &lines) {
            cli.project.write("c.yaml", ("project: .\nprompt: Go\n" + lines).toUtf8());
            return cli.run({"check", "c.yaml"}).output;
        };
        const QString replies = "replies:\n  - calls:\n      - tool: Bash\n        input: {command: 'touch link/a " +
                                cli.project.path("b") + "'}\n        status: failed\n  - text: Done\n";
        VERIFY_CONTAINS(check("expect: {files: [.gitignore, .git/HEAD], no_files: [.env, build]}\n" + replies),
                        "1 of 1 passed");
        VERIFY_CONTAINS(check("copy_ignored: true\nexpect: {files: [build/big]}\n" + replies), "1 of 1 passed");
        VERIFY_CONTAINS(check("setup: {files: {link/a: x}}\n" + replies), "outside the allowed paths");
        VERIFY_CONTAINS(check("setup: {remove: [../a]}\n" + replies), "inside the project");
        VERIFY_CONTAINS(check("allowed_paths: [" + cli.project.outside() + "]\n" + replies), "inside the project");
        VERIFY_CONTAINS(check("allowed_paths: [link]\n" + replies), "is a link");
        VERIFY_CONTAINS(check("sandbox: false\n" + replies), "no key “sandbox”");
        QVERIFY(!QFile::exists(cli.project.outside("a")) && !cli.project.exists("b"));
    }
};

SADNA_TEST(CheckCommandsTest)

#include "CheckCommandsTest.moc"
