#include "agentlib/workspace/ProjectFiles.h"

#include "agentlib/policy/ResolvePath.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

// Follows a list by its changes alone, as the snapshots do.
class ListFollower
{
public:
    explicit ListFollower(const QString &root, ProjectFiles::Limits limits = {})
        : m_root(root), m_files({root}, {}, limits)
    {
    }

    QStringList files()
    {
        last = m_files.takeChanges("follower");
        if (last.isEverything)
            m_known.clear();
        for (const auto &[path, isListed] : last.paths.asKeyValueRange()) {
            m_known.remove(path);
            if (isListed && (QFileInfo(path).isSymLink() || !QFileInfo(path).isDir()))
                m_known.insert(path);
        }
        QStringList names;
        for (const QString &path : std::as_const(m_known))
            names.append(relativeTo(path, m_root));
        names.sort();
        return names;
    }

    ProjectFiles::Changes last;

private:
    QString m_root;
    ProjectFiles m_files;
    QSet<QString> m_known;
};

class ProjectFilesTest : public QObject
{
    Q_OBJECT

    static QStringList listedByGit(const TempProject &project)
    {
        QStringList names = QString::fromUtf8(project.shell("git ls-files -z --others --exclude-standard"))
                                .split(QChar::Null, Qt::SkipEmptyParts);
        names.sort();
        return names;
    }

private slots:
    void ignoresWhatGitIgnores()
    {
        const TempProject project;
        project.shell("git init -q . && echo private > .git/info/exclude");
        project.write(".gitignore",
                      "\xEF\xBB\xBF*.o\r\n# note\r\n!keep.o\n/top\nbuild/\ndocs/**/*.pdf\n{a,b}\n\\#hash\n"
                      "space  \n*.py[cod]\nlogs/*\n!logs/.keep\nx**y\n/\n!\n");
        project.write("sub/.gitignore", "!*.o\n/here\n");
        for (const char *name : {"a.o",       "keep.o",     "sub/b.o",        "top",     "sub/top", "build/x",
                                 "sub/build", "docs/a.pdf", "docs/x/y/b.pdf", "c.pdf",   "{a,b}",   "a",
                                 "#hash",     "space",      "m.pyc",          "m.py",    "logs/1",  "logs/.keep",
                                 "xzy",       "sub/here",   "sub/deep/here",  "private", "שלום.txt"})
            project.write(name, "x");
        QCOMPARE(ListFollower(project.root()).files(), listedByGit(project));
    }

    void followsRandomChanges_data()
    {
        QTest::addColumn<int>("watches");
        QTest::newRow("enough watches") << 1000;
        QTest::newRow("too few") << 3;
        QTest::newRow("none") << 0;
    }

    void followsRandomChanges()
    {
        QFETCH(int, watches);
        const TempProject project;
        project.shell("git init -q .");
        ListFollower list(project.root(), {.watches = watches});
        QRandomGenerator random(7);
        const auto pick = [&](const QStringList &from) { return from[random.bounded(from.size())]; };
        const QStringList folders = {"a", "b", "a/b", "a/c", "b/a", "b/a/c"};
        for (int round = 0; round < 25; ++round) {
            QString script;
            for (int step = 0; step < 4; ++step)
                script += pick({"mkdir -p %1; touch %1/f %1/g.o %2", "mv %1 %2", "rm -rf %1 %2/f", "ln -s %1 %2/link",
                                "mkdir -p %1 %2; touch %1/f %2/h", "echo '*.o' > %1/.gitignore; rm %2/.gitignore",
                                "echo %1 > .gitignore; : %2"})
                              .arg(pick(folders), pick(folders)) +
                          " 2>/dev/null; ";
            project.shell("exec 2>/dev/null; " + script + "true");
            QCOMPARE(list.files(), listedByGit(project));
        }
    }

    void reportsOnlyWhatWasTouched()
    {
        const TempProject project;
        project.shell("mkdir d && touch d/a d/b c");
        ListFollower list(project.root());
        list.files();
        project.write("d/a", "new");
        list.files();
        QCOMPARE(list.last.paths.keys(), QStringList{project.path("d/a")});
        list.files();
        QVERIFY(list.last.paths.isEmpty());
    }

    void isCorrectAfterTheQueueOverflows()
    {
        const TempProject project;
        project.shell("touch a b");
        ListFollower list(project.root());
        list.files();
        const int queueLength = project.read("/proc/sys/fs/inotify/max_queued_events").trimmed().toInt();
        if (queueLength > 2'000'000)
            QSKIP("The queue is too long to fill.");
        for (int index = 0; index <= queueLength; ++index)
            QFile::setPermissions(project.path(index % 2 ? "a" : "b"), QFile::ReadOwner | QFile::WriteOwner);
        project.shell("rm a && mkdir d && touch d/late");
        QCOMPARE(list.files(), QStringList({"b", "d/late"}));
        QVERIFY(list.last.isEverything);
        project.write("d/later", "x");
        QCOMPARE(list.files(), QStringList({"b", "d/late", "d/later"}));
    }

    void nestedRepositoriesHaveTheirOwnRules()
    {
        const TempProject project;
        project.shell("git init -q . && echo '*.log' > .gitignore && git init -q inner && touch a.log inner/b.log");
        QCOMPARE(ListFollower(project.root()).files(), QStringList({".gitignore", "inner/b.log"}));
    }

    void aPartOfARepositoryObeysTheRulesAboveIt()
    {
        const TempProject project;
        project.shell("git init -q . && echo '*.log' > .gitignore && mkdir part && touch part/a part/b.log");
        ListFollower list(project.path("part"));
        QCOMPARE(list.files(), QStringList{"a"});
        project.write(".gitignore", "*\n");
        QCOMPARE(list.files(), QStringList({"a", "b.log"}));
    }

    void saysWhenThereAreTooManyFiles()
    {
        const TempProject project;
        project.shell("touch a b c");
        ListFollower list(project.root(), {.entries = 2});
        QCOMPARE(list.files().size(), 2);
        QVERIFY(list.last.isCutShort);
    }
};

SADNA_TEST(ProjectFilesTest)
#include "ProjectFilesTest.moc"
