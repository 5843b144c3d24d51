#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QStringEncoder>

#include <sys/stat.h>
#include <sys/xattr.h>

using namespace sadna;
using namespace sadna::test;

namespace {

ToolFinished edit(AgentFixture &agent, const QString &file, const QString &oldString, const QString &newString)
{
    return agent.call("Edit", {{"file_path", file}, {"old_string", oldString}, {"new_string", newString}});
}

ToolFinished readFile(AgentFixture &agent, const QString &file)
{
    return agent.call("Read", {{"file_path", file}});
}

QByteArray utf16(const QString &text, QStringConverter::Encoding encoding)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(text);
}

} // namespace

class FileToolsTest : public QObject
{
    Q_OBJECT

private slots:
    void readNumbersLinesAndPages()
    {
        AgentFixture agent;
        agent.project.write("a.txt", "one\r\ntwo\nthree\nfour");
        QCOMPARE(readFile(agent, "a.txt").text, "1\tone\n2\ttwo\n3\tthree\n4\tfour\n");
        QCOMPARE(agent.call("Read", {{"file_path", "a.txt"}, {"offset", 2}, {"limit", 2}}).text,
                 "2\ttwo\n3\tthree\n(The file goes on. Continue with offset 4.)");
        VERIFY_CONTAINS(agent.call("Read", {{"file_path", "a.txt"}, {"offset", 9}}).text, "only 4 lines");
    }

    void readExplainsWhatItCannotShow()
    {
        AgentFixture agent;
        agent.project.write("blob.bin", QByteArray("\x7f"
                                                   "ELF\0\0\0",
                                                   7));
        agent.project.write("empty", "");
        agent.project.shell("mkfifo pipe && mkdir folder");
        VERIFY_CONTAINS(readFile(agent, "blob.bin").text, "binary file");
        VERIFY_CONTAINS(readFile(agent, "empty").text, "empty");
        VERIFY_CONTAINS(readFile(agent, "pipe").text, "not a regular file");
        VERIFY_CONTAINS(readFile(agent, "folder").text, "is a folder");
        VERIFY_CONTAINS(readFile(agent, "no/such").text, "does not exist");
    }

    void readGivesPartsOfAHugeFile()
    {
        AgentFixture agent;
        const QByteArray longLine = QByteArray(1999, 'x') + "😀" + QByteArray(34 << 20, 'y');
        agent.project.write("huge.log", longLine + "\nlast\n");
        QCOMPARE(readFile(agent, "huge.log").text, "1\t" + QString(1999, 'x') + " [the line goes on]\n2\tlast\n");
        VERIFY_CONTAINS(edit(agent, "huge.log", "last", "end").text, "larger than 32 MB");
    }

    void editKeepsEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QString>("oldString");
        QTest::addColumn<QString>("newString");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QString &oldString,
                            const QString &newString, const QByteArray &after) {
            QTest::newRow(name) << before << oldString << newString << after;
        };
        row("mixed line ends", "a\r\nb\nc\r\nd", "b", "B", "a\r\nB\nc\r\nd");
        row("LF against CRLF", "a\r\nb\r\nc", "a\nb", "a\nx\nb", "a\r\nx\r\nb\r\nc");
        row("new line follows its neighbour", "a\nb\r\nc\n", "b", "b\nb2", "a\nb\r\nb2\r\nc\n");
        row("across mixed ends", "a\r\nb\nc\r\n", "a\nb\nc\n", "a\nB\nc\n", "a\r\nB\nc\r\n");
        row("after the last line", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc");
        row("byte order mark", "\xEF\xBB\xBFone\n", "one", "1",
            "\xEF\xBB\xBF"
            "1\n");
        row("Latin-1", "# caf\xE9\nx = 1\n", "x = 1", "x = 2", "# caf\xE9\nx = 2\n");
        row("UTF-16 LE", utf16("שלום\r\nb😀\r\n", QStringConverter::Utf16LE), "שלום\nb", "א\nב",
            utf16("א\r\nב😀\r\n", QStringConverter::Utf16LE));
        row("UTF-16 BE", utf16("a\nb\n", QStringConverter::Utf16BE), "b", "é",
            utf16("a\né\n", QStringConverter::Utf16BE));
    }

    void editKeepsEveryOtherByte()
    {
        QFETCH(QByteArray, before);
        QFETCH(QString, oldString);
        QFETCH(QString, newString);
        QFETCH(QByteArray, after);
        AgentFixture agent;
        agent.project.write("file", before);
        QVERIFY(!readFile(agent, "file").text.contains(QChar::ByteOrderMark));
        const ToolFinished result = edit(agent, "file", oldString, newString);
        QVERIFY2(result.status == ToolStatus::Done, qPrintable(result.text));
        QCOMPARE(agent.project.read("file"), after);
    }

    void writeKeepsOneMarkAndTheLineEnds()
    {
        AgentFixture agent;
        agent.project.write("file", "\xEF\xBB\xBFone\r\ntwo\n");
        readFile(agent, "file");
        agent.call("Write", {{"file_path", "file"}, {"content", QChar(0xFEFF) + QString("one\nnew\ntwo\n")}});
        QCOMPARE(agent.project.read("file"), "\xEF\xBB\xBFone\r\nnew\r\ntwo\n");
    }

    void changesThatWouldDamageLegacyTextAreRefused()
    {
        AgentFixture agent;
        const QByteArray latin1 = "# caf\xE9\nx = 1\n";
        agent.project.write("file", latin1);
        const QString shown = readFile(agent, "file").text.section('\n', 0, 0).section('\t', 1);
        VERIFY_CONTAINS(agent.call("Write", {{"file_path", "file"}, {"content", shown + "\nx = 2\n"}}).text,
                        "not UTF-8");
        VERIFY_CONTAINS(edit(agent, "file", "x = 1", "x = 'é'").text, "not UTF-8");
        QCOMPARE(agent.project.read("file"), latin1);
    }

    void aSecretIsNeverOverwrittenByItsRedaction()
    {
        AgentFixture agent;
        const QByteArray content = "key = " + agent.options.connection.apiKey.toUtf8() + '\n';
        agent.project.write("config", content);
        const QString shown = readFile(agent, "config").text.section('\t', 1);
        QCOMPARE(agent.call("Write", {{"file_path", "config"}, {"content", shown + "more\n"}}).status,
                 ToolStatus::Failed);
        QCOMPARE(agent.project.read("config"), content);
    }

    void aMissNamesTheWhitespaceAndShowsTheNearestText()
    {
        AgentFixture agent;
        agent.project.write("Makefile", "all:\n\tcc -o app main.c\n");
        const ToolFinished result = edit(agent, "Makefile", "all:\n    cc -o app main.c", "all:\n    cc -O2 main.c");
        QCOMPARE(result.status, ToolStatus::Failed);
        VERIFY_CONTAINS(result.text, "tabs where you sent spaces");
        VERIFY_CONTAINS(result.text, "2\t\tcc -o app main.c");
    }

    void severalMatchesNeedReplaceAll()
    {
        AgentFixture agent;
        agent.project.write("file", "x\r\ny\nx\n");
        VERIFY_CONTAINS(edit(agent, "file", "x", "z").text, "2 times, at lines 1, 3");
        agent.call("Edit", {{"file_path", "file"}, {"old_string", "x"}, {"new_string", "1\n2"}, {"replace_all", true}});
        QCOMPARE(agent.project.read("file"), "1\r\n2\r\ny\n1\n2\n");
    }

    void aFileThatChangedOrWasNeverReadIsLeftAlone()
    {
        AgentFixture agent;
        agent.project.write("file", "mine\n");
        VERIFY_CONTAINS(agent.call("Write", {{"file_path", "file"}, {"content", "x"}}).text, "Read it first");
        readFile(agent, "file");
        agent.project.write("file", "mine\nmore of mine\n");
        agent.reopen();
        VERIFY_CONTAINS(edit(agent, "file", "more", "less").text, "has changed since");
        QCOMPARE(agent.project.read("file"), "mine\nmore of mine\n");
    }

    void aWriteThroughALinkKeepsTheLink()
    {
        AgentFixture agent;
        agent.project.write("real", "old\n");
        agent.project.shell("ln -s real link");
        edit(agent, "link", "old", "new");
        QCOMPARE(agent.project.read("real"), "new\n");
        QVERIFY(QFileInfo(agent.project.path("link")).isSymLink());
        QCOMPARE(agent.events<FileChanged>().last().path, agent.project.path("real"));
    }

    void modeAttributesAndHardLinksSurvive()
    {
        AgentFixture agent;
        agent.project.shell("echo old | tee alone > linked; chmod 751 alone linked; ln linked twin");
        for (const QString &name : {QString("alone"), QString("linked")}) {
            const QByteArray path = agent.project.path(name).toUtf8();
            const bool hasAttributes = setxattr(path.constData(), "user.note", "kept", 4, 0) == 0;
            edit(agent, name, "old", "newer");
            struct stat status = {};
            QCOMPARE(stat(path.constData(), &status), 0);
            QCOMPARE(status.st_mode & 0777, 0751U);
            QCOMPARE(getxattr(path.constData(), "user.note", nullptr, 0) == 4, hasAttributes);
        }
        QCOMPARE(agent.project.read("twin"), "newer\n");
        QCOMPARE(agent.project.shell("ls -A"), "alone\nlinked\ntwin\n");
    }

    void writeCreatesFoldersAndLogsTheChange()
    {
        AgentFixture agent;
        agent.call("Write", {{"file_path", "a/b/new.txt"}, {"content", "1\n2\n"}});
        QCOMPARE(agent.project.read("a/b/new.txt"), "1\n2\n");
        const FileChanged change = agent.events<FileChanged>().last();
        QVERIFY(!change.before);
        QCOMPARE(change.linesAdded, 2);
        QCOMPARE(agent.project.shell("stat -c %f a/b/new.txt").trimmed().toLongLong(nullptr, 16), change.after->mode);
    }

    void nothingOutsideTheAllowedPathsIsTouched_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::newRow("dot-dot and a sibling with the same prefix") << "../project-outside";
        QTest::newRow("link") << "out";
        QTest::newRow("dot-dot after a link") << "out/../project-outside";
        QTest::newRow("dot-dot after a missing folder") << "missing/../out";
    }

    void nothingOutsideTheAllowedPathsIsTouched()
    {
        QFETCH(QString, folder);
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.project.write(agent.project.outside("private"), "marker");
        agent.project.shell("ln -s ../project-outside out; ln -s ../project-outside/planted dangling");
        const QList<ToolFinished> results = {
            readFile(agent, folder + "/private"),
            edit(agent, folder + "/private", "marker", "x"),
            agent.call("Write", {{"file_path", folder + "/new/file"}, {"content", "x"}}),
            agent.call("Write", {{"file_path", "dangling"}, {"content", "x"}}),
            agent.call("Grep", {{"pattern", "marker"}, {"path", folder}}),
            agent.call("Glob", {{"pattern", folder + "/*"}})};
        for (const ToolFinished &result : results) {
            QCOMPARE(result.status, ToolStatus::Denied);
            VERIFY_CONTAINS(result.text, agent.project.outside());
        }
        QCOMPARE(agent.project.shell("ls out/; cat out/private"), "private\nmarker");
    }
};

SADNA_TEST(FileToolsTest)
#include "FileToolsTest.moc"
