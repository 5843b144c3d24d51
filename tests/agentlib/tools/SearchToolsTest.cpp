#include "agentlib/workspace/ProjectFiles.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

QString searched(AgentFixture &agent, const QString &tool, const QJsonObject &input)
{
    return agent.call(tool, input).text.remove(agent.project.root() + '/');
}

} // namespace

class SearchToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void globMatchesAndSkipsWhatGitIgnores()
    {
        AgentFixture agent;
        for (const char *name : {"a.ts", "src/b.tsx", "src/deep/c.ts", "src/d.js", "build/e.ts", ".github/f.ts"})
            agent.project.write(name, "x");
        agent.project.write(".gitignore", "build/\n");
        agent.project.commitAll();
        QCOMPARE(searched(agent, "Glob", {{"pattern", "src/**/*.{ts,tsx}"}}), "src/b.tsx\nsrc/deep/c.ts");
        QCOMPARE(searched(agent, "Glob", {{"pattern", "*.ts"}}), ".github/f.ts\na.ts\nsrc/deep/c.ts");
        QCOMPARE(searched(agent, "Glob", {{"pattern", "./*"}, {"path", "src"}}), "src/b.tsx\nsrc/d.js");
        QCOMPARE(searched(agent, "Glob", {{"pattern", "build/*"}}), "build/e.ts");
        VERIFY_CONTAINS(searched(agent, "Glob", {{"pattern", "**/HEAD"}}), "No files match");
        VERIFY_CONTAINS(searched(agent, "Glob", {{"pattern", "{a"}}), "not a valid path pattern");
    }

    void theWatchedListGivesWhatRipgrepFindsAlone_data()
    {
        QTest::addColumn<QString>("extra");
        QTest::newRow("nothing special") << "true";
        QTest::newRow("names like patterns") << "echo hit | tee '[a].log' 'a/{x,y}*.log' '!#.log' 'a\\.log' a.c";
        QTest::newRow("a space at the end") << "echo hit | tee 'a.log ' 'tmp ' tm; echo 'tmp?' >> .gitignore";
        QTest::newRow("an inner repository") << "git init -q inner; echo hit | tee inner/a inner/.git/b";
        QTest::newRow("rules of ripgrep's") << "echo x > a/.ignore";
        QTest::newRow("a name that is not text") << "echo hit > \"$(printf '\\377.log')\"";
    }

    void theWatchedListGivesWhatRipgrepFindsAlone()
    {
        QFETCH(const QString, extra);
        AgentFixture agent;
        agent.project.shell(
            "git init -q; mkdir -p a/b/out out; ln -s a/b/x link; printf '/out\\n*.log\\n' > .gitignore;"
            "echo hit | tee a/b/x a/.y a/b/out/kept a/z.log .env out/z .git/inside; " +
            extra);
        const QString walked = searched(agent, "Grep", {{"pattern", "hit"}});
        const QString walkedBelow = searched(agent, "Grep", {{"pattern", "hit"}, {"path", "a"}});
        const QString namesBelow = searched(agent, "Glob", {{"pattern", "a/**"}});
        QVERIFY(!ProjectFiles::knownFilesIn(agent.project.root()));
        VERIFY_CONTAINS(searched(agent, "Glob", {{"pattern", "*"}}), "a/b/out/kept");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "hit"}}), walked);
        QCOMPARE(searched(agent, "Grep", {{"pattern", "hit"}, {"path", "a"}}), walkedBelow);
        QCOMPARE(searched(agent, "Glob", {{"pattern", "a/**"}}), namesBelow);
        agent.project.shell("rm -f ./*.log"); // Qt cannot remove a name that is not text
    }

    void grepFollowsWhatComesToBeIgnored()
    {
        AgentFixture agent;
        agent.project.shell("echo hit | tee a b.log; echo '*.log' > .gitignore");
        agent.call("Glob", {{"pattern", "*"}});
        QVERIFY(ProjectFiles::knownUnlistedIn(agent.project.root()));
        agent.project.shell("mkdir new; echo hit | tee new/c new/d.log e.log; mv b.log b");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "hit"}}), "a\nb\nnew/c");
        agent.project.write(".gitignore", "new\n");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "hit"}}), "a\nb\ne.log");
    }

    void grepHasItsThreeModes()
    {
        AgentFixture agent;
        agent.project.write("a.py", "before\r\nNeedle\r\nafter\r\n");
        agent.project.write("b.c", "needle 1\nneedle 2\n");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "needle"}, {"-i", true}}), "a.py\nb.c");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "needle"}, {"output_mode", "count"}}), "b.c:2");
        QCOMPARE(
            searched(agent, "Grep", {{"pattern", "Needle$"}, {"output_mode", "content"}, {"-C", 1}, {"type", "py"}}),
            "a.py-1-before\na.py:2:Needle\na.py-3-after");
        QCOMPARE(searched(agent, "Grep", {{"pattern", "1.needle"}, {"multiline", true}, {"glob", "*.c"}}), "b.c");
        QCOMPARE(
            searched(agent, "Grep",
                     {{"pattern", "\\d"}, {"path", "b.c"}, {"output_mode", "content"}, {"-o", true}, {"-n", false}}),
            "b.c:1\nb.c:2");
        VERIFY_CONTAINS(searched(agent, "Grep", {{"pattern", "("}}), "unclosed group");
        VERIFY_CONTAINS(searched(agent, "Grep", {{"pattern", "--version"}}), "No matches");
    }

    void grepPagesInAStableOrder()
    {
        AgentFixture agent;
        for (int index = 100; index < 350; ++index)
            agent.project.write(QString("f%1").arg(index), "hit\n");
        QCOMPARE(searched(agent, "Grep",
                          {{"pattern", "hit"}, {"output_mode", "content"}, {"offset", 199}, {"head_limit", 2}}),
                 "f299:1:hit\nf300:1:hit\n(There is more, in 250 files in all. Continue with offset 201.)");
    }

    void hiddenFilesAndLinksNeverShowUp()
    {
        AgentFixture agent;
        for (const char *name : {".env", "app/.env.local", "id_ed25519", "secrets/token", ".env.example"})
            agent.project.write(name, "marker\n");
        agent.project.write(agent.project.outside("private"), "marker\n");
        agent.project.shell("ln -s ../project-outside out; ln -s .env alias");
        agent.options.settings.denyRules = {"Read(secrets/**)"};
        QCOMPARE(searched(agent, "Grep", {{"pattern", "marker"}, {"output_mode", "content"}, {"glob", "*"}}),
                 ".env.example:1:marker");
        QCOMPARE(searched(agent, "Glob", {{"pattern", "**/*"}}), ".env.example");
        for (const char *name : {".env", "alias", "secrets/token"}) {
            QCOMPARE(agent.call("Read", {{"file_path", name}}).status, ToolStatus::Denied);
            QCOMPARE(agent.call("Grep", {{"pattern", "marker"}, {"path", name}}).status, ToolStatus::Denied);
        }
    }

    void aSearchKeepsToTheAllowedPartsOfAProject()
    {
        AgentFixture agent;
        for (const char *name : {"src/a", "docs/b", "other/c"})
            agent.project.write(name, "marker\n");
        agent.options.settings.allowedPaths = {agent.project.path("src"), agent.project.path("docs")};
        QCOMPARE(searched(agent, "Grep", {{"pattern", "marker"}}), "docs/b\nsrc/a");
        QCOMPARE(searched(agent, "Glob", {{"pattern", "*"}}), "docs/b\nsrc/a");
    }
};

SADNA_TEST(SearchToolsTest)
#include "SearchToolsTest.moc"
