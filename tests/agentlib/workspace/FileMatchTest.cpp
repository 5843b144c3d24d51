#include "agentlib/workspace/FileMatch.h"

#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class FileMatchTest : public QObject
{
    Q_OBJECT

    static QStringList match(const TempProject &project, const QString &query, const ProjectSettings &settings = {})
    {
        return matchFiles(*PathPolicy::create(project.root(), settings), project.root(), query, 4);
    }

private slots:
    void namesComeBeforeFoldersAndScatteredLetters()
    {
        const TempProject project;
        project.shell(
            "mkdir -p src/main tests; touch src/main/x src/MainWindow.cpp tests/domain.py my_animal_index mawi.c zzz");
        QCOMPARE(match(project, "main"),
                 QStringList({"src/main/", "src/MainWindow.cpp", "tests/domain.py", "src/main/x"}));
        QCOMPARE(match(project, "MWcpp"), QStringList{"src/MainWindow.cpp"});
        QCOMPARE(match(project, "tests/d"), QStringList{"tests/domain.py"});
        QCOMPARE(match(project, ""), QStringList({"zzz", "src/", "mawi.c", "tests/"}));
    }

    void onlyWhatTheAgentMayReadIsOffered()
    {
        const TempProject project;
        project.shell("touch .env .env.example env.log; echo '*.log' > .gitignore");
        QCOMPARE(match(project, "env"), QStringList{".env.example"});
        QCOMPARE(match(project, "env", {.allowedPaths = {{".", false}}}), QStringList{".env.example"});
    }

    void theListFollowsTheDisk()
    {
        const TempProject project;
        project.write("שלום.txt", "");
        QCOMPARE(match(project, "שם"), QStringList{"שלום.txt"});
        project.shell("mv שלום.txt Émile.txt");
        QCOMPARE(match(project, "étxt"), QStringList{"Émile.txt"});
        QCOMPARE(match(project, "שם"), QStringList());
    }
};

SADNA_TEST(FileMatchTest)
#include "FileMatchTest.moc"
