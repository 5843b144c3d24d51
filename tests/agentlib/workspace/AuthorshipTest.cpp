#include "agentlib/workspace/Authorship.h"

#include "tests/support/TestRegistry.h"

using namespace sadna;

class AuthorshipTest : public QObject
{
    Q_OBJECT

    static CommandRecord editOf(const QString &line, const QString &path, qint64 lastedMs, qint64 changedMs)
    {
        constexpr qint64 startNs = 5'000'000'001;
        const SeenFile after{0100644, "new", 1, startNs + changedMs * 1'000'000};
        return {.command = {.callId = "call", .line = line, .folder = "/p"},
                .startedNs = startNs,
                .endedNs = lastedMs < 0 ? 0 : startNs + lastedMs * 1'000'000,
                .sightings = {{"/p/" + path, {0100644, "old", 1, 1}, after, 1}}};
    }

private slots:
    void marksWhatCouldBeTheUsers_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("lastedMs"); // negative: Sadna died
        QTest::addColumn<int>("changedMs");
        QTest::addColumn<bool>("mayBeUsers");
        QTest::newRow("a quick script") << "python3 gen.py" << "a" << 300 << 100 << false;
        QTest::newRow("a quick tool of a server") << "" << "a" << 300 << 100 << false;
        QTest::newRow("a long script") << "python3 gen.py" << "a" << 9000 << 4000 << true;
        QTest::newRow("a file that tests only read") << "pytest a" << "a" << 9000 << 8900 << true;
        QTest::newRow("a redirection at the end") << "make > out/log" << "out/log" << 9000 << 8990 << false;
        QTest::newRow("sed at the start") << "sed -i s/x/y/ src/*.c && make" << "src/a.c" << 9000 << 5 << false;
        QTest::newRow("saved again later") << "sed -i s/x/y/ a && make" << "a" << 9000 << 4000 << true;
        QTest::newRow("perhaps saved earlier") << "make; sed -i s/x/y/ a" << "a" << 9000 << 8990 << true;
        QTest::newRow("perhaps saved before the append") << "make; date >> a" << "a" << 9000 << 8990 << true;
        QTest::newRow("copied into a folder") << "cp conf src/; make" << "src/conf" << 9000 << 5 << false;
        QTest::newRow("beside the copy") << "cp conf src/; make" << "src/main.py" << 9000 << 5 << true;
        QTest::newRow("a folder's contents") << "cp -r x/. src" << "src/main.py" << 300 << 5 << false;
        QTest::newRow("in a folder made anew") << "rm -r b; cp -r a b; make" << "b/x" << 9000 << 5 << false;
        QTest::newRow("after cd") << "cd src && cp -r ../x lib; make" << "src/lib/x/a" << 9000 << 5 << false;
        QTest::newRow("a copy into the project") << "cp ../x . && make" << "a" << 9000 << 5 << true;
        QTest::newRow("quick, yet it cannot have") << "sleep 0.2; echo x > b" << "a" << 250 << 100 << true;
        QTest::newRow("named by a variable") << "for f in *; do echo > $f; done" << "a" << 50 << 10 << false;
        QTest::newRow("named before a crash") << "touch a; make" << "a" << -1 << 5 << false;
        QTest::newRow("unnamed before a crash") << "make" << "a" << -1 << 5 << true;
    }

    void marksWhatCouldBeTheUsers()
    {
        QFETCH(QString, line);
        QFETCH(QString, path);
        QFETCH(int, lastedMs);
        QFETCH(int, changedMs);
        QTEST(attributeChanges(editOf(line, path, lastedMs, changedMs)).files.at(0).mayBeUsers, "mayBeUsers");
    }

    void aFolderThatACopyMadeIsAllTheCommands()
    {
        CommandRecord record = editOf("cp -r a b; make", "b/x", 9000, 5);
        record.sightings.append({"/p/b", {}, {040755, "", 2, record.startedNs}, record.startedNs});
        QVERIFY(!attributeChanges(record).files.at(0).mayBeUsers);
    }

    void beingQuickProvesNothingBesideAnotherCommand()
    {
        CommandRecord record = editOf("make", "a", 100, 50);
        record.wasOverlapped = true;
        QVERIFY(attributeChanges(record).files.at(0).mayBeUsers);
    }
};

SADNA_TEST(AuthorshipTest)
#include "AuthorshipTest.moc"
