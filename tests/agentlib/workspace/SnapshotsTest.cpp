#include "agentlib/workspace/Snapshots.h"

#include "agentlib/core/Hash.h"
#include "agentlib/policy/ResolvePath.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <sys/inotify.h>

using namespace sadna;
using namespace sadna::test;

class SnapshotsTest : public QObject
{
    Q_OBJECT

    static QStringList look(Snapshots &snapshots, const TempProject &project, const ProjectSettings &settings = {})
    {
        QStringList seen;
        const Result<> updated =
            snapshots.update(*Policy::create(project.root(), settings), Cancellation(), Database::Durability::Committed,
                             [&](const Snapshots::Update &update) {
                                 for (const Sighting &sighting : update.sightings)
                                     seen.append(relativeTo(sighting.path, project.root()));
                                 return Result<>();
                             });
        seen.sort();
        return updated ? seen : QStringList{updated.error().message};
    }

private slots:
    void aLaterProcessDoesNotReadUnchangedFiles()
    {
        const TempProject project;
        project.shell("mkdir d; echo 1 > d/same; echo 2 > changed");
        QVERIFY(
            eventually([&] { return !mayBeSince(FileStatus::of(project.path("changed")).changedNs, fileClockNs()); }));
        QCOMPARE(look(**Snapshots::open(project.root()), project), QStringList({"changed", "d", "d/same"}));

        project.write("changed", "3\n");
        const FileDescriptor opens(inotify_init1(IN_NONBLOCK));
        QVERIFY(inotify_add_watch(opens.get(), qPrintable(project.path("d/same")), IN_OPEN) >= 0);
        ProjectFiles::of(*PathPolicy::create(project.root(), {}))->forgetReader();
        QCOMPARE(look(**Snapshots::open(project.root()), project), QStringList{"changed"});
        char event[1024];
        QCOMPARE(read(opens.get(), event, sizeof event), -1);
    }

    void theLargestFilesAreLeftOutWhenTheRoomEnds()
    {
        const TempProject project;
        project.write("large", QByteArray(80, 'x'));
        project.write("small", QByteArray(30, 'y'));
        const auto snapshots = Snapshots::open(project.root(), 100);
        look(**snapshots, project);
        QVERIFY(!(*snapshots)->content(sha256(project.read("large"))));
        QCOMPARE((*snapshots)->content(sha256(project.read("small"))).value(), project.read("small"));
    }

    void hiddenFilesAreNeverCopied()
    {
        const TempProject project;
        project.write(".env", "SECRET=1");
        const auto snapshots = Snapshots::open(project.root());
        QCOMPARE(look(**snapshots, project), QStringList());
        QVERIFY(!(*snapshots)->content(sha256("SECRET=1")));
        QCOMPARE(look(**snapshots, project, {.hiddenPatterns = {}}), QStringList{".env"});
    }

    void replacedContentIsClearedOut()
    {
        const TempProject project;
        const auto snapshots = Snapshots::open(project.root());
        const QByteArray first(largestSnapshot * 2 / 3, 'a');
        for (const QByteArray &content : {first, QByteArray(first).fill('b'), QByteArray("c")}) {
            project.write("file", content);
            QCOMPARE(look(**snapshots, project), QStringList{"file"});
        }
        QVERIFY(!(*snapshots)->content(sha256(first)));
        QCOMPARE((*snapshots)->content(sha256("c")).value(), "c");
    }
};

SADNA_TEST(SnapshotsTest)
#include "SnapshotsTest.moc"
