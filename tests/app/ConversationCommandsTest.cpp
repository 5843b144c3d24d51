#include "tests/support/Cli.h"
#include "tests/support/TempStore.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>

using namespace sadna;
using namespace sadna::test;

class ConversationCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void aConversationIsRenamedPinnedArchivedFoundAndDeleted()
    {
        TempStore store;
        const Cli cli;
        const QString id = storeSample(*store).left(8);
        storeExchange(*store, "A later one");
        const auto run = [&](const QStringList &words) { return cli.run(QStringList("conversations") + words); };
        QCOMPARE(run({"rename", id, "Phones"}).status, 0);
        run({"pin", id});
        VERIFY_CONTAINS(run({"list"}).output.section('\n', 0, 0), "$0.070  /work/shop  Phones  (pinned)");
        run({"archive", id});
        QVERIFY(!run({"list"}).output.contains("Phones"));
        VERIFY_CONTAINS(run({"list", "--archived"}).output, "Phones");
        VERIFY_CONTAINS(run({"search", "מסמכים"}).output, "prompt   The phone tests fail. תקן את המסמכים");
        QCOMPARE(QJsonDocument::fromJson(run({"search", "--json", "pytest"}).output.toUtf8())[0]["hits"][0]["event"],
                 9);
        VERIFY_CONTAINS(run({"export", id, "--format", "md"}).output, "# Phones\n");
        QCOMPARE(run({"delete", id}).status, 0);
        QCOMPARE(run({"search", "pytest"}).errors, "Nothing matches.\n");
        QCOMPARE(run({"delete", id}).status, 2);
        VERIFY_CONTAINS(cli.run({"spending", "--days", "2"}).output, "\"/work/shop\",\"claude-sonnet-5-6\",9,");
    }

    void theTrailOfARealRunVerifiesAgainstItsHead()
    {
        TempStore store;
        Cli cli;
        cli.api.append({{.text = "Busy", .status = 529, .headers = {{"retry-after", "0"}}},
                        {.thinking = "Hm.",
                         .calls = {{"Write", {{"file_path", "a.txt"}, {"content", "\uFEFFone\n"}}},
                                   {"Bash", {{"command", "echo two >>a.txt"}}},
                                   {"Read", {{"file_path", ".env"}}},
                                   {"Agent", {{"description", "Look"}, {"prompt", "Look around."}}}}},
                        {.calls = {{"Glob", {{"pattern", "*"}}}}},
                        {.text = "The subagent's report."},
                        {.text = "Done."}});
        const CliResult run =
            cli.run({"run", "--no-sandbox", "--permission-mode", "bypass", "--output-format", "json", "Go"});
        const QString id = run.json().value("session_id").toString();
        QCOMPARE(run.json().value("result"), "Done.");
        QCOMPARE(cli.run({"undo", id}).status, 0);
        const CliResult exported = cli.run({"audit", "export", id});
        VERIFY_CONTAINS(exported.output, "\"kind\":\"restore\"");
        const QString head = exported.errors.trimmed().right(64);
        const QString file = store.write("trail.json", exported.output.toUtf8());
        const CliResult verified = cli.run({"audit", "verify", file, "--head", head});
        VERIFY_CONTAINS(verified.output, "It is the expected head");
        QCOMPARE(verified.status, 0);
        QCOMPARE(cli.run({"audit", "verify", file, "--head", QString(64, '0')}).status, 1);
        QCOMPARE(cli.run({"audit", "verify", file, "--head", ""}).status, 2);

        store.write("trail.json", exported.output.toUtf8().replace("echo two", "echo one"));
        const CliResult altered = cli.run({"audit", "verify", file});
        VERIFY_CONTAINS(altered.output, QRegularExpression("FAILED. Event \\d+ was altered"));
        QCOMPARE(altered.status, 1);
    }
};

SADNA_TEST(ConversationCommandsTest)
#include "ConversationCommandsTest.moc"
