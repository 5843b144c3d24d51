#include "agentlib/tools/extensions/Invocation.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

namespace {

const QByteArray reviewer = "---\nname: reviewer\ndescription: Reviews code\ntools: Read, Grep\nmodel: haiku\n---\n\n"
                            "Be thorough.\nBe kind.\n";

Policy policyOf(const TempProject &project)
{
    return *Policy::create(project.root(), {});
}

} // namespace

class ExtensionsTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QDir(QDir::homePath() + "/.claude").removeRecursively(); }

    void anAgentReadsTheSameHoweverItWasSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto with = [](const char *before, const char *after) {
            return QByteArray(reviewer).replace(before, after);
        };
        QTest::newRow("plain") << reviewer;
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("BOM") << "\xEF\xBB\xBF" + reviewer;
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(reviewer)));
        QTest::newRow("blank line first") << "\n" + reviewer;
        QTest::newRow("spaces after the fences") << with("---\n", "--- \t\n");
        QTest::newRow("no-break spaces") << with(": ", ":\u00A0");
        QTest::newRow("capitals") << with("tools:", "Tools:");
        QTest::newRow("a list") << with("Read, Grep", "\n  - Read\n  - Grep");
        QTest::newRow("brackets") << with("Read, Grep", "[Read, \"Grep\"]");
        QTest::newRow("spaces between tools") << with("Read, Grep", "Read Grep");
        QTest::newRow("another spelling") << with("tools:", "allowed_tools:");
        QTest::newRow("a folded description") << with("Reviews code", ">\n  Reviews\n  code");
        QTest::newRow("a wrapped description") << with("Reviews code", "Reviews\n  code");
        QTest::newRow("unknown fields") << with("model:", "hooks:\n  Stop: [{command: x}]\ncolor: red\nmodel:");
    }

    void anAgentReadsTheSameHoweverItWasSaved()
    {
        QFETCH(QByteArray, bytes);
        const TempProject project;
        project.write(".claude/agents/any.md", bytes);
        const auto loaded = loadAgentDefinitions(policyOf(project));
        QCOMPARE(loaded.problems, QStringList());
        QCOMPARE(loaded.items.size(), 1);
        const AgentDefinition &agent = loaded.items.first();
        QCOMPARE(QStringList({agent.name, agent.description, agent.prompt, agent.model}),
                 QStringList({"reviewer", "Reviews code", "Be thorough.\nBe kind.", "haiku"}));
        QCOMPARE(agent.tools, QStringList({"Read", "Grep"}));
    }

    void proseThatIsNotYamlIsTakenAsWritten()
    {
        const TempProject project;
        project.write(".claude/commands/git/Fix.md",
                      "---\ndescription: Use when: it's row #12\nargument-hint: [number] [priority]\n---\nFix $1.");
        const SlashCommand command = loadSlashCommands(policyOf(project)).items.value(0);
        QCOMPARE(QStringList({command.name, command.description, command.argumentHint}),
                 QStringList({"git:fix", "Use when: it's row #12", "[number] [priority]"}));
    }

    void aBadFileIsNamedAndTheRestLoads_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unclosed") << QByteArray("---\nname: a\nText") << "no closing line";
        QTest::newRow("broken") << QByteArray("---\nname: a\nmodel: a: b\n---\nText") << "line 3 is not valid YAML";
        QTest::newRow("no space") << QByteArray("---\nname: a\ntools:Read\n---\nText") << "line 3";
        QTest::newRow("twice") << QByteArray("---\ntools: Read\nTOOLS: Bash\n---\nText") << "twice";
        QTest::newRow("nested tools") << QByteArray("---\ntools:\n  bash: false\n---\nText") << "list of names";
        QTest::newRow("no fields") << QByteArray("name: a\ntools: Read\n\nText") << "needs front matter";
        QTest::newRow("no body") << QByteArray("---\nname: a\n---\n") << "no instructions";
        QTest::newRow("Latin-1") << QByteArray("---\nname: a\n---\ncaf\xE9") << "not text in UTF-8";
        QTest::newRow("bad name") << QByteArray("---\nname: a/b\n---\nText") << "its name";
        QTest::newRow("huge") << reviewer + QByteArray(300'000, 'x') << "larger than";
        QTest::newRow("deep") << "---\ntools: " + QByteArray(9000, '[') + "\n---\nText" << "not valid YAML";
    }

    void aBadFileIsNamedAndTheRestLoads()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const TempProject project;
        project.write(".sadna/agents/bad.md", bytes);
        project.write(".sadna/agents/good.md", reviewer);
        const auto loaded = loadAgentDefinitions(policyOf(project));
        QCOMPARE(loaded.items.size(), 1);
        QCOMPARE(loaded.problems.size(), 1);
        VERIFY_CONTAINS(loaded.problems.first(), project.path(".sadna/agents/bad.md"));
        VERIFY_CONTAINS(loaded.problems.first(), cause);
    }

    void aDamagedFileIsEitherLoadedOrNamed()
    {
        const TempProject project;
        const Policy policy = policyOf(project);
        QRandomGenerator random(7);
        const QByteArray marks = "-:\n\t []{}&*!|>'\"#,%?";
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = reviewer;
            for (int change = 0; change < 3; ++change)
                bytes[random.bounded(bytes.size())] = marks[random.bounded(marks.size())];
            project.write(".claude/agents/a.md", bytes);
            const auto loaded = loadAgentDefinitions(policy);
            QVERIFY2(loaded.items.size() + loaded.problems.size() == 1, bytes);
        }
    }

    void theProjectWinsOverTheUser()
    {
        const TempProject project;
        project.write(QDir::homePath() + "/.claude/commands/a.md", "user a");
        project.write(QDir::homePath() + "/.claude/commands/b.md", "user b");
        project.write(".claude/commands/a.md", "claude a");
        project.write(".sadna/commands/a.md", "sadna a");
        const auto loaded = loadSlashCommands(policyOf(project));
        QCOMPARE(loaded.problems, QStringList());
        QCOMPARE(loaded.items.size(), 2);
        QCOMPARE(loaded.items[0].prompt, "sadna a");
        QCOMPARE(loaded.items[1].prompt, "user b");
    }

    void aLinkCannotBringInWhatThePolicyHides()
    {
        const TempProject project;
        project.write(project.outside("notes.md"), "outside");
        project.write(".env", "hidden");
        project.shell("mkdir -p .claude/commands && ln -s ../../.env .claude/commands/env.md && ln -s " +
                      project.outside("notes.md") + " .claude/commands/notes.md && ln -s " + project.outside() +
                      " .claude/agents");
        const auto commands = loadSlashCommands(policyOf(project));
        QCOMPARE(commands.items.size(), 0);
        QCOMPARE(commands.problems.size(), 2);
        VERIFY_CONTAINS(loadAgentDefinitions(policyOf(project)).problems.join(' '), "outside the allowed paths");
    }

    void argumentsFillTheirPlaces()
    {
        const auto expand = [](const char *prompt, const char *arguments) {
            return expandCommand({.prompt = prompt}, arguments);
        };
        QCOMPARE(expand("Fix $ARGUMENTS.", "the $1 bug"), "Fix the $1 bug.");
        QCOMPARE(expand("$2 then $1", "a \"b c\""), "b c then a");
        QCOMPARE(expand("$1 then $0", "a b"), "b then a");
        QCOMPARE(expand("$ARGUMENTS[1]", "a b"), "b");
        QCOMPARE(expand("Review.", "gently"), "Review.\n\ngently");
        QCOMPARE(expand("Under $10 or $1.50, awk $2", ""), "Under $10 or $1.50, awk $2");
    }
};

SADNA_TEST(ExtensionsTest)
#include "ExtensionsTest.moc"
