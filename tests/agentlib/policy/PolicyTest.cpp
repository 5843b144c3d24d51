#include "agentlib/policy/Policy.h"
#include "agentlib/core/Locations.h"
#include "agentlib/policy/SettingsFile.h"
#include "agentlib/policy/ToolAlias.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

namespace {

using enum PermissionMode;

QString verdictWord(const Verdict &verdict)
{
    return QStringList{verdict.readOnly ? "look" : "run", "ask", "deny"}[int(verdict.kind)];
}

Verdict judgeCall(const ProjectSettings &settings, const Access &access, PermissionMode mode = Ask,
                  Confinement confinement = Confinement::Sandboxed)
{
    static const QStringList tools = {"Todo", "Read", "Write", "Bash", "Bash", "Bash", "Bash", "mcp__db__query"};
    return Policy::create("/project", settings).value().decide(tools[int(access.kind)], access, {mode, confinement});
}

QString inEachMode(const ProjectSettings &settings, const Access &access,
                   Confinement confinement = Confinement::Sandboxed)
{
    QStringList words;
    for (const PermissionMode mode : {Plan, Ask, AcceptEdits, Bypass})
        words.append(verdictWord(judgeCall(settings, access, mode, confinement)));
    return words.join(' ');
}

QString forCommand(const ProjectSettings &settings, const QString &command)
{
    return verdictWord(judgeCall(settings, {AccessKind::Command, command}));
}

} // namespace

class PolicyTest : public QObject
{
    Q_OBJECT

private slots:
    void theModesFollowTheirTable()
    {
        using enum AccessKind;
        QCOMPARE(inEachMode({}, {Read, "/project/a"}), "run run run run");
        QCOMPARE(inEachMode({}, {Edit, "/project/a"}), "deny ask run run");
        QCOMPARE(inEachMode({}, {Edit, "/project/sub/.vscode/tasks.json"}), "deny ask ask ask");
        QCOMPARE(inEachMode({}, {Command, "make"}), "look ask run run");
        QCOMPARE(inEachMode({}, {Command, "git log | head"}), "look look run run");
        QCOMPARE(inEachMode({.allowRules = {"Bash"}}, {UnsandboxedCommand, "ls"}), "ask ask ask ask");
        QCOMPARE(inEachMode({.allowRules = {"Bash"}}, {Command, "ls"}, Confinement::Unavailable), "ask ask ask ask");
        QCOMPARE(inEachMode({}, {Command, "ls"}, Confinement::Off), "ask ask run run");
        QCOMPARE(inEachMode({.allowRules = {"Bash(echo *)"}}, {Command, "echo x > ../y"}, Confinement::Off),
                 "ask ask ask run");
        QCOMPARE(inEachMode({.allowRules = {"Bash"}}, {Domain, "example.com:443"}), "ask ask ask run");
        QCOMPARE(inEachMode({.domains = {"*"}}, {PrivateAddress, "intranet.example:80"}), "ask ask ask ask");
        QCOMPARE(inEachMode({}, {External, "{}"}), "ask ask ask run");
    }

    void noModeOrRuleWidensThePaths()
    {
        const ProjectSettings settings{.allowedPaths = {{"."}, {"vendor", false}},
                                       .allowRules = {"Read", "Edit(//**)"}};
        for (const char *path :
             {"/project2/a", "/etc/passwd", "/project/.env", "/project/a/.ENV.local", "/project/tls/server.key"})
            QCOMPARE(inEachMode(settings, {AccessKind::Read, path}), "deny deny deny deny");
        QCOMPARE(inEachMode(settings, {AccessKind::Edit, "/project/vendor/a"}), "deny deny deny deny");
        QCOMPARE(inEachMode(settings, {AccessKind::Read, "/project/.env.example"}), "run run run run");
    }

    void theHomeFolderOpensReadOnlyWithoutItsCredentials()
    {
        const QString home = QDir::homePath();
        const PathPolicy paths = PathPolicy::create(home, {}).value();
        QCOMPARE(paths.judge(home + "/notes").status, PathStatus::ReadOnly);
        for (const QString &path : {home + "/.ssh/config", dataFolder() + "/sadna.db", settingsFilePath(home)})
            QCOMPARE(paths.judge(path).status, PathStatus::Hidden);
    }

    void anAllowedFolderCannotBeSwappedForALink()
    {
        const TempProject project;
        project.shell("ln -s ../project-outside docs");
        QVERIFY(!PathPolicy::create(project.root(), {.allowedPaths = {{"docs"}}}));
    }

    void everyPartOfACommandIsJudged()
    {
        const ProjectSettings settings{.allowRules = {"Bash(git *)", "Bash(npm test:*)"},
                                       .askRules = {"Bash(git push *)"},
                                       .denyRules = {"Bash(touch *)"}};
        for (const char *form :
             {"%1; %2", "%1 && %2", "%1 || %2", "%1 | %2", "%1 & %2", "%1\n%2", "%1 $(%2)", "%1 \"`%2`\"", "%1 <(%2)",
              "%1; (%2)", "%1; X=1 /bin/%2", "%1 | xargs %2", "%1; sh -c '%2'"})
            QVERIFY2(forCommand(settings, QString(form).arg("git status", "touch marker")) == "deny", form);
        QCOMPARE(forCommand(settings, "git commit -m 'a; touch b' && npm test"), "run");
        for (const char *command :
             {"git status; make", "npm testing", "LD_PRELOAD=x git gc", "git -C . push", "git $X", "git 'open"})
            QVERIFY2(forCommand(settings, command) == "ask", command);
        QCOMPARE(inEachMode(settings, {AccessKind::Command, "$X marker"}), "ask ask ask ask");
    }

    void anInspectionBorrowsNoRightToWrite()
    {
        const ProjectSettings settings{.allowRules = {"Bash(git status *)", "Bash(npm test *)"}};
        for (const QString part :
             {"uniq a k", "git diff --output=m", "sed -n 'w m' a", "sed -n '1e touch m' a", "sed 1p -f s",
              "sort --out=m a", "rg --pre ./x a", "git grep -Ox a", "printf -v PATH .", "git diff *"}) {
            QVERIFY2(forCommand(settings, "git status; " + part) == "look", qPrintable(part));
            QVERIFY2(forCommand(settings, "npm test; " + part) == "ask", qPrintable(part));
        }
        for (const QString part :
             {"tail", "grep -c $x", "sort | uniq -c", "sed -n 1,20p", "sed 's/a/b/g'", "git diff --stat"})
            QVERIFY2(forCommand(settings, "npm test | " + part) == "run", qPrintable(part));
    }

    void anExpansionAsksOnlyIfItCouldLeadToARule()
    {
        const auto inBypass = [](const QString &command) {
            return verdictWord(judgeCall({.denyRules = {"Bash(git push *)"}}, {AccessKind::Command, command}, Bypass));
        };
        for (const char *command : {"git add *.c", "git log -- $f", "git commit -m \"$(cat <<'EOF'\nFix it\nEOF\n)\"",
                                    "git -C app log $f", "echo $((1+2))", "[[ -f a ]] && ls"})
            QVERIFY2(inBypass(command) == "run", command);
        for (const char *command : {"git $verb", "git pu$x", "git -C $d status", "git -C app $verb", "env git p*"})
            QVERIFY2(inBypass(command) == "ask", command);
    }

    void aHiddenPatternWithStraySpacesStillHides()
    {
        const TempProject project;
        const Result<PathPolicy> paths = PathPolicy::create(project.root(), {.hiddenPatterns = {" vault/ \r"}});
        VERIFY_OK(paths);
        QVERIFY(!paths->isReadable(project.path("vault/plan")));
    }

    void aRulePastedWithNoBreakSpacesStillMatches()
    {
        const Result<Rule> rule = Rule::parse(u"Bash(git\u00a0push\u00a0*)"_s, {});
        QVERIFY(rule->matches("Bash", {AccessKind::Command, "git push origin"}));
    }

    void aRuleMayUseAToolsRealNameOrItsAlias()
    {
        const auto denies = [](const QString &rule, const QString &tool) {
            const Policy policy = Policy::create("/project", {.denyRules = {rule}}).value();
            return policy.decide(tool, {AccessKind::External}, {Bypass}).kind == Verdict::Kind::Deny;
        };
        for (const QString &name :
             QStringList{"mcp__s__files.delete", "mcp__s__a/delete", "mcp__s__" + QString(70, 'a') + "delete"}) {
            QVERIFY(denies(name, toolAlias(name)) && denies(toolAlias(name), name) && denies("mcp__s__*delete", name));
            QVERIFY(!denies(name, toolAlias(name + 'd')));
        }
    }

    void theOfferedRulesAllowTheCommandAndLittleElse_data()
    {
        QTest::addColumn<QString>("rules");
        QTest::newRow("pytest -q tests | tail") << "Bash(pytest *)";
        QTest::newRow("npm run build && git add .") << "Bash(npm run build *) Bash(git add *)";
        QTest::newRow("python3 -m unittest -v") << "Bash(python3 -m unittest *)";
        QTest::newRow("rm -f *.o") << "Bash(rm -f \\*.o)";
    }

    void theOfferedRulesAllowTheCommandAndLittleElse()
    {
        QFETCH(QString, rules);
        const QString command = QTest::currentDataTag();
        const QStringList offered = judgeCall({}, {AccessKind::Command, command}).rules;
        QCOMPARE(offered.join(' '), rules);
        QCOMPARE(forCommand({.allowRules = offered}, command), "run");
        QCOMPARE(forCommand({.allowRules = offered}, "rm -f src a.o"), "ask");
    }

    void pathDomainAndServerRulesMatchWhatTheySay()
    {
        const auto allows = [](const QString &rule, AccessKind kind, const QString &target) {
            return judgeCall({.allowRules = {rule}}, {kind, target}).kind == Verdict::Kind::Allow;
        };
        using enum AccessKind;
        QVERIFY(allows("Edit(src/**)", Edit, "/project/src/a/b") &&
                !allows("Edit(src/**)", Edit, "/project/lib/src/b"));
        QVERIFY(allows("Edit(*.md)", Edit, "/project/a/b.md") && !allows("Edit(/*.md)", Edit, "/project/a/b.md"));
        QVERIFY(allows("Edit(//project/a)", Edit, "/project/a") &&
                !allows("Edit(src/*.c)", Edit, "/project/src/a/b.c"));
        QVERIFY(allows("WebFetch(domain:*.Example.com)", Domain, "a.b.example.com:443"));
        QVERIFY(!allows("WebFetch(domain:*.example.com)", Domain, "badexample.com:443"));
        QVERIFY(!allows("WebFetch(domain:example.com)", Domain, "example.com.evil.test:443"));
        QVERIFY(allows("WebFetch(domain:localhost:80)", PrivateAddress, "localhost:80"));
        QVERIFY(!allows("WebFetch(domain:localhost:80)", PrivateAddress, "localhost:81"));
        QVERIFY(allows("mcp__db__*", External, "") && allows("mcp__db", External, "") &&
                !allows("mcp__d", External, ""));
        for (const char *bad :
             {"Bash(", "Todo(x)", "WebFetch(https://a.test)", "WebFetch(domain:a.test/b)", "Edit({)", ""})
            QVERIFY2(!Rule::parse(bad, "/project"), bad);
    }

    void settingsSurviveSavingAndKeepTheirLink()
    {
        const TempProject project;
        const QString path = settingsFilePath(project.root());
        project.write(project.outside("settings.json"), "\xEF\xBB\xBF{\r\n  \"max_turns\": 7\r\n}\r\n");
        project.shell("mkdir -p $(dirname " + path + "); ln -s " + project.outside("settings.json") + ' ' + path);
        const ProjectSettings wanted{.allowedPaths = {{"שם", false}},
                                     .hiddenPatterns = {},
                                     .denyRules = {"Bash(rm *)"},
                                     .environment = {{"mode", "x"}},
                                     .sandbox = false,
                                     .mode = Plan,
                                     .maxTurns = 7};
        QCOMPARE(loadSettings(project.root())->maxTurns, 7);
        VERIFY_OK(updateSettings(project.root(), [&](ProjectSettings &settings) { settings = wanted; }));
        QVERIFY(loadSettings(project.root()) == wanted);
        QVERIFY(QFileInfo(path).isSymLink());
    }

    void aDamagedSettingIsNamedWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::newRow("misspelt") << QByteArray(R"("Deny": ["Bash"])");
        QTest::newRow("wrong type") << QByteArray(R"("sandbox": "yes")");
        QTest::newRow("bad rule") << QByteArray("\"deny\": [\"Bash(rm\"]");
        QTest::newRow("twice") << QByteArray(R"("ask": [])");
        QTest::newRow("no access given") << QByteArray(R"("allowed_paths": [{"path": "/"}])");
    }

    void aDamagedSettingIsNamedWithItsLine()
    {
        QFETCH(QByteArray, line);
        const TempProject project;
        project.write(settingsFilePath(project.root()), "{\n\"ask\": [\"Bash\"],\n" + line + "\n}");
        const Result<ProjectSettings> settings = loadSettings(project.root());
        QVERIFY(!settings);
        VERIFY_CONTAINS(settings.error().message, "line 3");
    }
};

SADNA_TEST(PolicyTest)
#include "PolicyTest.moc"
