#include "agentlib/workspace/Patch.h"

#include "agentlib/store/Store.h"
#include "tests/support/EventScript.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRandomGenerator>

#include <filesystem>
#include <sys/stat.h>

using namespace sadna;
using namespace sadna::test;

class PatchTest : public QObject
{
    Q_OBJECT

    using Tree = QMap<QString, FileVersion>;

    std::unique_ptr<Store> m_store;

    Tree snapshot(const TempProject &project) const
    {
        Tree tree;
        QDirIterator files(project.root(), QDir::Files | QDir::System, QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            struct stat status = {};
            lstat(qUtf8Printable(path), &status);
            const QByteArray content = S_ISLNK(status.st_mode)
                                           ? QByteArray(std::filesystem::read_symlink(path.toStdString()).c_str())
                                           : project.read(path);
            tree.insert(path, {m_store->putBlob(content).value(), status.st_mode});
        }
        return tree;
    }

    Patch patchBetween(const Tree &before, const Tree &after, const QString &project) const
    {
        const auto versionIn = [](const Tree &tree, const QString &path) {
            return tree.contains(path) ? std::optional(tree[path]) : std::nullopt;
        };
        Tree either = before;
        either.insert(after);
        QList<FileChanged> changes;
        for (const QString &path : either.keys())
            changes.append({.path = path, .before = versionIn(before, path), .after = versionIn(after, path)});
        EventScript script;
        script.call("Bash", {}, changes);
        return makePatch(*m_store, ChangeSet(script.state(), {}).files(), project).value();
    }

    // The project is in its `after` state. Git must take it back, and forth again.
    void verifyGitApplies(const TempProject &project, const Tree &before, const QString &folder = ".") const
    {
        const Tree after = snapshot(project);
        QVERIFY(before != after);
        const QString file = project.outside("changes.patch");
        project.write(file, patchBetween(before, after, QDir::cleanPath(project.path(folder))).text.toUtf8());
        project.shell("git reset -q --hard && git clean -qfd");
        QVERIFY(snapshot(project) == before);
        project.shell("cd " + folder + " && git apply " + file);
        QVERIFY2(snapshot(project) == after, project.read(file));
    }

private slots:
    void initTestCase() { m_store = Store::open().value(); }
    void cleanupTestCase() { m_store.reset(); }

    void gitAppliesThePatch_data()
    {
        QTest::addColumn<QString>("setUp");
        QTest::addColumn<QString>("change");
        QTest::newRow("edit") << "seq 100 > a" << "sed -i 's/^5.$/x/; 90d' a";
        QTest::newRow("create and delete") << "echo old > a" << "rm a; mkdir d; echo new > d/b";
        QTest::newRow("empty files") << ": > a; echo x > c; : > d" << "rm a; : > b; : > c; echo y > d";
        QTest::newRow("no final line end") << "printf 'a\\nb' > a; echo a > b" << "printf 'a\\nc' > a; printf a > b";
        QTest::newRow("CRLF and BOM") << "printf '\\xef\\xbb\\xbfa\\r\\nb\\r\\n' > a"
                                      << "printf '\\xef\\xbb\\xbfx\\r\\nb\\nc\\r\\n' > a";
        QTest::newRow("Latin-1") << "printf 'caf\\xe9\\n' > a" << "printf 'caf\\xe8\\n' > a";
        QTest::newRow("binary") << "head -c 3000 /bin/sh > a; head -c 50 /bin/sh > gone"
                                << "tail -c 4001 /bin/sh > a; rm gone; head -c 70 /bin/sh > new";
        QTest::newRow("mode") << "echo a > a; echo b > b; chmod +x b" << "chmod +x a; chmod -x b; echo c >> b";
        QTest::newRow("rename") << "seq 9 > a; seq 5 > b" << "mv a 'c d'; mv b e; chmod +x e";
        QTest::newRow("links") << "ln -s x a; ln -s y b; echo c > c; ln -s z d"
                               << "ln -sfn w a; rm b c d; echo b > b; ln -s v c; ln -s u e";
        QTest::newRow("odd names") << "echo 1 > 'a b'; echo 2 > $'t\\tab'; echo 3 > שלום; echo 4 > 'q\"\\'"
                                   << "echo x >> 'a b'; chmod +x $'t\\tab'; mv שלום $'new\\nline'; rm q*; : > ./-n\\ ";
    }

    void gitAppliesThePatch()
    {
        QFETCH(const QString, setUp);
        QFETCH(const QString, change);
        const TempProject project;
        project.shell(setUp);
        project.commitAll();
        const Tree before = snapshot(project);
        project.shell(change);
        verifyGitApplies(project, before);
    }

    void gitAppliesRandomEdits()
    {
        QRandomGenerator random(4);
        const QByteArrayList pieces = {"a\n", "b\n", "c\r\n", "\n", "-- x\n", "++ y\n", "\\", "é", "\r", "@@ \n"};
        const TempProject project;
        const auto writeFiles = [&] {
            for (int file = 0; file < 60; ++file) {
                QByteArray content;
                for (int count = random.bounded(30); count > 0; --count)
                    content += pieces[random.bounded(pieces.size())];
                project.write(QString::number(file), content);
            }
        };
        writeFiles();
        project.commitAll();
        const Tree before = snapshot(project);
        writeFiles();
        verifyGitApplies(project, before);
    }

    void aProjectInsideARepositoryGetsPathsFromItsTop()
    {
        const TempProject project;
        project.write("service/a", "1\n");
        project.commitAll();
        const Tree before = snapshot(project);
        project.write("service/a", "2\n");
        verifyGitApplies(project, before, "service");
    }

    void aFileOutsideIsLeftOutAndNamed()
    {
        const TempProject project;
        const Patch patch =
            patchBetween({}, {{project.outside("a"), {m_store->putBlob("x\n").value(), 0100644}}}, project.root());
        QCOMPARE(patch.text, "");
        QCOMPARE(patch.leftOut, QStringList({project.outside("a")}));
    }
};

SADNA_TEST(PatchTest)
#include "PatchTest.moc"
