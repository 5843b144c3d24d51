#include "tests/ui/WindowFixture.h"

#include "ui/shell/SingleWindow.h"
#include "ui/theme/Theme.h"

#include <QLabel>
#include <QProcess>
#include <QTextBrowser>

using namespace sadna;
using namespace sadna::test;

class GettingAroundTest : public QObject
{
    Q_OBJECT

    static void talkIn(WindowFixture &fixture, const QString &folder)
    {
        fixture.project.write(folder + "/file", "");
        fixture.start({.folder = fixture.project.path(folder)});
        fixture.api.append({{.text = "Hello."}});
        fixture.send("Hi");
        fixture.waitForEnd();
    }

    static int startAgain(const QStringList &arguments, const QString &workingFolder)
    {
        QProcess second;
        second.setWorkingDirectory(workingFolder);
        second.start(QCoreApplication::applicationDirPath() + "/sadna", arguments);
        return eventually([&] { return second.state() == QProcess::NotRunning; }) &&
                       second.error() != QProcess::FailedToStart
                   ? second.exitCode()
                   : -1;
    }

private slots:
    void thePaletteRunsACommandByAnyOfItsWords()
    {
        WindowFixture fixture;
        fixture.startInProject();
        fixture.trigger("palette");
        fixture.type("pickerInput", "next step");
        QCOMPARE(fixture.rows("pickerList"), QStringList()); // it is disabled
        VERIFY_CONTAINS(fixture.text("pickerHint"), "Nothing matches");
        fixture.type("pickerInput", "VIEW theme");
        QCOMPARE(fixture.rows("pickerList").value(2), "Theme: Dark, View Ctrl+Alt+3");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(fixture.find<QWidget>("pickerInput"), key);
        QVERIFY(Theme::instance().isDark());
        QVERIFY(!fixture.isShown("picker"));
    }

    void theSheetHasTheKeysOfTheMenus()
    {
        WindowFixture fixture;
        fixture.start();
        fixture.trigger("shortcutSheet");
        const QString sheet = fixture.find<QTextBrowser>("shortcuts")->toPlainText();
        VERIFY_CONTAINS(sheet, "New conversation\nCtrl+N");
        VERIFY_CONTAINS(sheet, "Next change\nF7");
    }

    void recentProjectsAreThoseThatStillExist()
    {
        WindowFixture fixture;
        for (const char *folder : {"first", "gone", "last"})
            talkIn(fixture, folder);
        fixture.project.shell("rm -r gone");
        EVENTUALLY(fixture.rows("conversations").filter("Hi").size() == 3);
        fixture.trigger("openRecent");
        QCOMPARE(fixture.rows("pickerList"),
                 QStringList({"last, " + fixture.project.path("last"), "first, " + fixture.project.path("first")}));
        fixture.clickRow("pickerList", "first");
        EVENTUALLY_EQUAL(fixture.session().project(), fixture.project.path("first"));
    }

    void zoomScalesEveryFontAndSurvivesARestart()
    {
        WindowFixture fixture;
        fixture.startInProject();
        const auto sizes = [&] {
            QCoreApplication::processEvents();
            return QList{fixture.find<QLabel>("runState")->font().pointSizeF(),
                         fixture.find<QLabel>("timelineTotals")->font().pointSizeF()};
        };
        const auto isZoomedBy = [&, normal = sizes()](qreal factor) {
            return std::ranges::equal(sizes(), normal,
                                      [factor](qreal now, qreal before) { return qAbs(now / before - factor) < 0.04; });
        };
        const qreal pixels = QFontInfo(uiFont()).pixelSize();
        fixture.trigger("zoomIn");
        fixture.trigger("zoomIn");
        QVERIFY(isZoomedBy(1 + 2 / pixels));
        fixture.start();
        QVERIFY(isZoomedBy(1 + 2 / pixels));
        fixture.trigger("zoomReset");
        QVERIFY(isZoomedBy(1));
    }

    void thePanesGetTheirWidthBackWhenTheWindowDoes()
    {
        WindowFixture fixture;
        fixture.startInProject();
        const auto widthsAt = [&](int width) {
            fixture.window().resize(width, 800);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            return QList{fixture.find<QWidget>("sidebar")->width(), fixture.find<QWidget>("timelinePane")->width()};
        };
        const int usual = widthsAt(1440).last();
        const QPoint divider(fixture.find<QWidget>("timelinePane")->x() - 1, 200);
        QTest::mousePress(&fixture.window(), Qt::LeftButton, {}, divider);
        QTest::mouseMove(&fixture.window(), divider - QPoint(60, 0));
        EVENTUALLY_EQUAL(widthsAt(1440).last(), usual + 60);
        QTest::mouseRelease(&fixture.window(), Qt::LeftButton, {}, divider - QPoint(60, 0));
        const QList<int> chosen = widthsAt(1440);
        QVERIFY(widthsAt(1024).last() < usual);
        QCOMPARE(widthsAt(1440), chosen);
    }

    void theHeaderNamesTheBranch()
    {
        WindowFixture fixture;
        fixture.project.shell("git init -q && git checkout -q -b mend-it");
        fixture.startInProject();
        EVENTUALLY_EQUAL(fixture.text("chatBranch"), "· mend-it");
    }

    void aSecondStartOpensItsFolderInTheRunningWindow()
    {
        WindowFixture fixture;
        SingleWindow single;
        QVERIFY(!single.handOver({}));
        fixture.startInProject();
        connect(&single, &SingleWindow::requested, &fixture.window(), &MainWindow::takeOver);

        fixture.project.write("other one/file", "");
        QCOMPARE(startAgain({"other one"}, fixture.project.root()), 0);
        EVENTUALLY_EQUAL(fixture.session().project(), fixture.project.path("other one"));
        QCOMPARE(startAgain({}, fixture.project.root()), 0);
        QCOMPARE(fixture.session().project(), fixture.project.path("other one"));
    }
};

SADNA_TEST(GettingAroundTest)
#include "GettingAroundTest.moc"
