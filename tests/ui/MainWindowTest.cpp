#include "tests/ui/WindowFixture.h"

#include "ui/chat/ChatPane.h"
#include "ui/chat/transcript/TranscriptView.h"
#include "ui/theme/Theme.h"

#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QJsonDocument>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

using namespace sadna;
using namespace sadna::test;

class MainWindowTest : public QObject
{
    Q_OBJECT

    static QList<QAction *> entriesOf(const QWidget *menu)
    {
        QList<QAction *> entries;
        for (QAction *action : menu->actions()) {
            if (action->menu())
                entries += entriesOf(action->menu());
            else if (!action->isSeparator())
                entries.append(action);
        }
        return entries;
    }

    static void writeAFile(WindowFixture &fixture, const QString &name)
    {
        fixture.api.append(
            {{.calls = {{"Write", {{"file_path", name}, {"content", "one\ntwo\n"}}}}}, {.text = "Done."}});
        fixture.send("Write " + name);
        fixture.answer();
        fixture.waitForEnd();
    }

    static void press(const WindowFixture &fixture, const QString &caption)
    {
        auto *box = fixture.find<QMessageBox>();
        for (QAbstractButton *button : box->buttons()) {
            if (button->text() == caption)
                QTest::mouseClick(button, Qt::LeftButton);
        }
        eventually([&] { return !fixture.window().findChild<QMessageBox *>(); });
    }

private slots:
    void everyMenuEntryHasAKeyOfItsOwn()
    {
        WindowFixture fixture;
        fixture.start();
        QSet<QKeySequence> keys;
        for (const QAction *menu : fixture.window().menuBar()->actions())
            keys.insert(QKeySequence::mnemonic(menu->text()));
        const QList<QAction *> entries = entriesOf(fixture.window().menuBar());
        for (const QAction *entry : entries) {
            QVERIFY2(!entry->shortcut().isEmpty() && !keys.contains(entry->shortcut()), qPrintable(entry->text()));
            keys.insert(entry->shortcut());
        }
        for (QAction *action : fixture.window().findChildren<QAction *>()) {
            if (!action->shortcut().isEmpty())
                QVERIFY2(entries.contains(action), qPrintable(action->text()));
        }
    }

    void itFitsASmallScreenWithEverythingOpen()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "a.txt");
        fixture.clickRow("timeline", "Write, a.txt");
        for (const char *action : {"filterTimeline", "stepThrough", "inspectInput", "splitDiff", "findInDiff"})
            fixture.trigger(action);
        fixture.window().resize(1024, 700);
        QCoreApplication::processEvents();
        QCOMPARE(fixture.window().size(), QSize(1024, 700));
        QCoreApplication::processEvents();
        QVERIFY2(fixture.find<ChatPane>()->width() >= 400,
                 qPrintable(QString::number(fixture.find<ChatPane>()->width())));
    }

    void theLayoutAndThemeSurviveARestart()
    {
        WindowFixture fixture;
        fixture.startInProject();
        fixture.trigger("timelinePaneShown");
        fixture.trigger("darkTheme");
        fixture.trigger("review");
        QVERIFY(!fixture.isShown("sidebar"));
        fixture.type("prompt", "Not sent yet");
        fixture.start();

        QCOMPARE(fixture.session().project(), fixture.project.root());
        EVENTUALLY_EQUAL(fixture.find<ChatPane>()->draft(), "Not sent yet");
        QVERIFY(!fixture.isShown("timelinePane") && fixture.isShown("sidebar"));
        QVERIFY(Theme::instance().isDark());
        QVERIFY(!QFile::permissions(configFolder() + "/window.ini").testAnyFlags(QFile::ReadGroup | QFile::ReadOther));
        fixture.trigger("resetLayout");
        QVERIFY(fixture.isShown("timelinePane"));
    }

    void aFolderIsOpenedFromTheMenu()
    {
        WindowFixture fixture;
        fixture.start();
        QCOMPARE(fixture.text("runState"), "No folder is open");
        fixture.trigger("openFolder");
        auto *dialog = fixture.find<QFileDialog>();
        dialog->setDirectory(fixture.project.root());
        static_cast<QDialog *>(dialog)->accept();
        QCOMPARE(fixture.session().project(), fixture.project.root());
    }

    void aStartThatNamesNothingSaysSo()
    {
        WindowFixture fixture;
        fixture.start({.folder = fixture.project.path("missing")});
        VERIFY_CONTAINS(fixture.find<QMessageBox>()->text(), "missing” is not a folder");
        fixture.start({.resumeId = "0000"});
        VERIFY_CONTAINS(fixture.find<QMessageBox>()->text(), "0000");
    }

    void resumeTakesTheStartOfAnId()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "a.txt");
        const QString id = fixture.session().id();
        fixture.trigger("newConversation");
        fixture.start({.resumeId = id.left(8)});
        QCOMPARE(fixture.session().id(), id);
    }

    void quittingDuringARunAsksFirst()
    {
        WindowFixture fixture;
        fixture.api.append({{.text = "Thinking it over", .fault = ApiReply::Fault::Stall}});
        fixture.startInProject();
        fixture.send("Take your time.");

        fixture.trigger("quit");
        VERIFY_CONTAINS(fixture.find<QMessageBox>()->text(), "1 conversation is still running");
        press(fixture, "Cancel");
        QVERIFY(fixture.window().isVisible() && fixture.session().isRunning());

        fixture.trigger("quit");
        press(fixture, "Stop and quit");
        EVENTUALLY(!fixture.window().isVisible());
        fixture.start();
        QCOMPARE(fixture.waitForEnd(), Outcome::Stopped);
    }

    void selectingInOnePaneSelectsInTheOthers()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "a.txt");
        writeAFile(fixture, "b.txt");
        auto *chat = fixture.find<TranscriptView>();

        fixture.clickRow("timeline", "Write, a.txt");
        VERIFY_CONTAINS(fixture.currentRow("changedFiles"), "a.txt");
        QVERIFY(chat->currentRow() == chat->transcript()->rowOfStep(1));

        fixture.clickRow("changedFiles", "b.txt");
        VERIFY_CONTAINS(fixture.currentRow("timeline"), "Write, b.txt");
        QVERIFY(chat->currentRow() == chat->transcript()->rowOfStep(4));

        while (chat->currentRow() != chat->transcript()->rowOfStep(1))
            QTest::keyClick(chat, Qt::Key_Up);
        VERIFY_CONTAINS(fixture.currentRow("timeline"), "Write, a.txt");
        VERIFY_CONTAINS(fixture.currentRow("changedFiles"), "a.txt");
    }

    void commentsReachTheModelAsOneMessage()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "a.txt");
        fixture.trigger("comment");
        fixture.type("commentText", "Say it in French.\r");
        fixture.api.append({{.text = "Oui."}});
        fixture.click("sendCommentsButton");
        EVENTUALLY_EQUAL(fixture.api.requests().size(), 3);
        VERIFY_CONTAINS(fixture.api.requests().last().raw, R"(a.txt, line 1:\n```diff\n+one\n```\nSay it in French.)");
    }

    void commentsAreDiscardedOnlyAfterAQuestion()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "a.txt");
        fixture.trigger("comment");
        fixture.type("commentText", "Say it in French.\r");
        fixture.click("discardCommentsButton");
        QVERIFY(fixture.isShown("commentCount"));
        fixture.click("confirm");
        EVENTUALLY(!fixture.isShown("commentCount"));
    }

    void revertingTheLinesOfANewFileTakesItsFolderAlong()
    {
        WindowFixture fixture;
        fixture.startInProject();
        writeAFile(fixture, "new/a.txt");
        fixture.click("revertChangeButton");
        EVENTUALLY(!fixture.project.exists("new"));
    }

    void aChangeOrAWholeFileIsRevertedAndTheAgentIsTold()
    {
        WindowFixture fixture;
        const QByteArray middle = QByteArray("same\n").repeated(20);
        fixture.project.write("a.txt", "old\n" + middle + "old\n");
        fixture.api.append(
            {{.calls = {{"Read", {{"file_path", "a.txt"}}}}},
             {.calls =
                  {{"Edit",
                    {{"file_path", "a.txt"}, {"old_string", "old"}, {"new_string", "new"}, {"replace_all", true}}}}},
             {.text = "Done."},
             {.text = "I see."}});
        fixture.startInProject();
        fixture.send("Renew it.");
        fixture.answer();
        fixture.waitForEnd();

        fixture.trigger("nextChange");
        fixture.click("revertChangeButton");
        EVENTUALLY_EQUAL(fixture.project.read("a.txt"), "new\n" + middle + "old\n");
        EVENTUALLY(fixture.diffRows().count("new") == 1 && !fixture.session().isRunning());
        fixture.trigger("revertFile");
        EVENTUALLY_EQUAL(fixture.project.read("a.txt"), "old\n" + middle + "old\n");
        EVENTUALLY(fixture.rows("changedFiles").isEmpty() && !fixture.session().isRunning());

        fixture.send("Go on.");
        fixture.waitForEnd();
        const QJsonArray messages = fixture.api.requests().last().body()["messages"].toArray();
        VERIFY_CONTAINS(QJsonDocument(messages.last().toObject()).toJson(), "a.txt");
    }

    void theEditorGetsThePathAsOneArgumentAndNoKey()
    {
        WindowFixture fixture;
        const QString name = "a b;$(x) {line}.txt";
        const QString record = fixture.project.outside("opened");
        fixture.project.write(fixture.project.outside("editor"),
                              R"(printf '%s|' "$@" "$ANTHROPIC_API_KEY" > )" + record.toUtf8());
        fixture.startInProject();
        writeAFile(fixture, name);
        EVENTUALLY(!fixture.diffRows().isEmpty());
        QTest::keyClick(fixture.find<QWidget>("diffEditor"), Qt::Key_Down);

        fixture.trigger("openInEditor");
        auto *dialog = fixture.find<QInputDialog>();
        dialog->setTextValue("sh " + fixture.project.outside("editor") + " +{line} {file}");
        dialog->accept();
        EVENTUALLY_EQUAL(fixture.project.read(record), "+2|" + fixture.project.path(name).toUtf8() + "||");
    }
};

SADNA_TEST(MainWindowTest)
#include "MainWindowTest.moc"
