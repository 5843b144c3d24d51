#include "agentlib/loop/Session.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/workspace/WorktreeChanges.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QFileInfo>

using namespace sadna;
using namespace sadna::test;

class WorktreeTest : public QObject
{
    Q_OBJECT

    static Worktree start(const TempProject &project, const QString &setUp = "seq 9 > a")
    {
        project.shell(setUp);
        project.commitAll();
        return createWorktree(project.root()).value();
    }

    static void work(const TempProject &project, const Worktree &worktree, const QString &command)
    {
        project.shell(QString("cd '%1'; %2").arg(worktree.project, command));
    }

    static QStringList apply(const ApplyPlan &plan) { return carryOutApply(**Store::open(), plan).value().failures; }
    static QStringList apply(const Worktree &worktree) { return apply(planApply(worktree.project).value()); }

    static constexpr auto commit = "git add -A; git -c user.name=T -c user.email=t@example.com commit -qm work";

private slots:
    void everyKindOfChangeIsAppliedCommittedOrNot()
    {
        const TempProject project;
        const Worktree worktree =
            start(project, "seq 9 > a; mkdir d; echo 1 | tee d/gone mode; ln -s a link; echo out > .gitignore");
        work(
            project, worktree,
            QString(
                "rm -r d; chmod +x mode; %1; sed -i s/1/one/ a; ln -sf mode link; mkdir n; echo 2 > 'n/ש b'; touch out")
                .arg(commit));
        project.shell("echo mine >> a");
        QCOMPARE(apply(worktree), QStringList());
        QCOMPARE(
            project.shell(
                "head -1 a; tail -1 a; readlink link; cat n/*; test -x mode; ls; git diff --cached; git rev-list --count HEAD"),
            "one\nmine\nmode\n2\na\nlink\nmode\nn\n1\n");
        QVERIFY(planApply(worktree.project)->files.isEmpty());
    }

    void aSecondApplyStartsFromTheFirst()
    {
        const TempProject project;
        const Worktree worktree = start(project);
        work(project, worktree, "sed -i s/1/one/ a; echo x > new");
        apply(worktree);
        work(project, worktree, "sed -i s/one/uno/ a; rm new");
        apply(worktree);
        QCOMPARE(project.shell("head -1 a; ls"), "uno\na\n");
        project.shell("git checkout -q a");
        QCOMPARE(planApply(worktree.project)->files.size(), 1);
    }

    void aConflictIsLeftAloneUntilItsMarkersAreChosen()
    {
        const TempProject project;
        const Worktree worktree = start(project);
        work(project, worktree, "sed -i s/1/theirs/ a; echo x > b");
        project.shell("sed -i s/1/mine/ a");
        apply(worktree);
        QCOMPARE(project.shell("head -1 a; cat b"), "mine\nx\n");
        ApplyPlan plan = planApply(worktree.project).value();
        QCOMPARE(plan.files.at(0).kind, PlannedFile::Kind::Conflict);
        plan.files[0].isChosen = true;
        apply(plan);
        QVERIFY(project.read("a").startsWith("<<<<<<< yours\nmine\n=======\ntheirs\n>>>>>>> the worktree\n2\n"));
        project.write("a", "resolved\n");
        QCOMPARE(workAtStake(worktree.project).value(), "");
    }

    void convertedLineEndsAreNoConflict()
    {
        const TempProject project;
        const Worktree worktree = start(project, "echo '* text eol=crlf' > .gitattributes; seq 9 | sed 's/$/\\r/' > a");
        work(project, worktree, "sed -i s/1/one/ a");
        QCOMPARE(planApply(worktree.project)->files.at(0).kind, PlannedFile::Kind::Clean);
    }

    void aFolderOfARepositoryWorksAndNoHookRuns()
    {
        const TempProject project;
        project.write("part/a", "1\n");
        project.commitAll();
        project.shell(
            "mkdir -p .git/hooks; printf '#!/bin/sh\\ntouch %1' > .git/hooks/post-checkout; chmod +x .git/hooks/*"_L1
                .arg(project.path("ran")));
        const Worktree worktree = createWorktree(project.path("part")).value();
        QCOMPARE(findWorktree(worktree.project)->origin, project.path("part"));
        QCOMPARE(projectKey(worktree.project), projectKey(project.path("part")));
        work(project, worktree, "echo 2 > a");
        apply(worktree);
        QCOMPARE(project.read("part/a"), "2\n");
        QVERIFY(!project.exists("ran"));
    }

    void whatKeepsOneFromBeingMadeIsNamed()
    {
        const TempProject project;
        VERIFY_CONTAINS(createWorktree(project.root()).error().message, "needs a git repository");
        project.shell("git init -q");
        VERIFY_CONTAINS(createWorktree(project.root()).error().message, "none yet");
        project.shell(QString("touch a; %1; mkdir new").arg(commit));
        VERIFY_CONTAINS(createWorktree(project.path("new")).error().message, "Commit it first");
        QCOMPARE(project.shell("git worktree list | wc -l; git branch | wc -l"), "1\n1\n");
    }

    void deletingTheConversationKeepsUnappliedWork()
    {
        AgentFixture agent;
        const Worktree worktree = start(agent.project);
        std::unique_ptr<Session> session(Session::create(worktree.project, nullptr));
        agent.api.append({{.calls = {{"Write", {{"file_path", "new"}, {"content", "x"}}}}}, {.text = "Done."}});
        session->send("Go.", agent.options);
        QVERIFY(eventually([&] { return !session->isRunning(); }));
        QVERIFY(!agent.project.exists("new"));
        const auto store = Store::open();
        QCOMPARE(releaseWorktree(**store, worktree.project).value(), "");
        VERIFY_OK(deleteConversation(**store, session->id()));
        VERIFY_CONTAINS(releaseWorktree(**store, worktree.project).value(), "Not applied to the project: new.");
        apply(worktree);
        QCOMPARE(releaseWorktree(**store, worktree.project).value(), "");
        QVERIFY(!QFileInfo::exists(worktree.folder));
        QCOMPARE(agent.project.shell("git worktree list | wc -l; git branch | wc -l; cat new"), "1\n1\nx");
    }

    void ignoredFilesNestedRepositoriesAndCommitsCountAsWork()
    {
        const TempProject project;
        const Worktree worktree = start(project, "echo notes > .gitignore");
        work(project, worktree,
             QString("touch a; %1; touch notes; git init -q nested; ln -s %2 link").arg(commit, project.root()));
        const QString atStake = workAtStake(worktree.project).value();
        VERIFY_CONTAINS(atStake, "a, link, nested/.");
        VERIFY_CONTAINS(atStake, "worktree: notes.");
        VERIFY_OK(removeWorktree(worktree));
        QCOMPARE(project.shell("cat .gitignore; git log -1 --format=%s " + worktree.branch), "notes\nwork\n");
    }
};

SADNA_TEST(WorktreeTest)
#include "WorktreeTest.moc"
