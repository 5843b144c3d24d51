#include "tests/ui/WindowFixture.h"
#include "ui/chat/ChatPane.h"
#include "ui/undo/PlanDialog.h"

#include <QAction>
#include <QPushButton>

using namespace sadna;
using namespace sadna::test;

class UndoFeatureTest : public QObject
{
    Q_OBJECT

    struct Fixture : WindowFixture {
        void write(const QString &prompt, const QString &file, const QString &content)
        {
            api.append({{.calls = {{"Write", {{"file_path", file}, {"content", content}}}}}, {.text = "Done."}});
            send(prompt);
            answer();
            waitForEnd();
        }

        // Waits until the dialog is gone, so that the next one found is a new one.
        void close(const QString &button) const
        {
            click(button);
            eventually([this] { return !window().findChild<PlanDialog *>(); });
        }

        QString lastRequest() const { return QString::fromUtf8(api.requests().last().raw); }
    };

private slots:
    void aPromptIsUndoneAfterAPreviewAndBroughtBack()
    {
        Fixture fixture;
        fixture.startInProject();
        QVERIFY(!fixture.find<QAction>("undoPrompt")->isEnabled());
        fixture.write("First", "a", "one\n");
        fixture.write("Second", "a", "two\n");
        QVERIFY(!fixture.find<QAction>("redo")->isEnabled());
        fixture.trigger("undoPrompt");
        QCOMPARE(fixture.rows("plannedFiles"), QStringList{"a · change"});
        VERIFY_CONTAINS(fixture.text("planHeading"), "“Second”");
        VERIFY_CONTAINS(fixture.text("planFootnote"), "ignored files");
        fixture.close("cancelPlan");
        QCOMPARE(fixture.project.read("a"), "two\n");

        fixture.trigger("undoPrompt");
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(fixture.project.read("a"), "one\n");
        fixture.trigger("redo");
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(fixture.project.read("a"), "two\n");
    }

    void conflictsAndUntickedFilesStay()
    {
        Fixture fixture;
        fixture.startInProject();
        for (const char *file : {"a", "b", "c"})
            fixture.write("Write", file, "agent\n");
        fixture.project.write("c", "mine\n");
        fixture.trigger("undoAll");
        QCOMPARE(fixture.rows("plannedFiles"), QStringList({"a · delete", "b · delete", "c · conflict"}));
        EVENTUALLY_CONTAINS(fixture.text("planExplanation"), "you have changed it");
        auto *list = fixture.find<QAbstractItemView>("plannedFiles");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_Space})
            QTest::keyClick(list, key);
        fixture.close("acceptPlan");
        EVENTUALLY(!fixture.project.exists("a"));
        QCOMPARE(fixture.project.shell("cat *"), "agent\nmine\n");
    }

    void oneBoxChoosesAllFilesOrNoneButNoConflict()
    {
        Fixture fixture;
        fixture.startInProject();
        for (const char *file : {"a", "b", "c"})
            fixture.write("Write", file, "agent\n");
        fixture.project.write("c", "mine\n");
        fixture.trigger("undoAll");
        auto *all = fixture.find<QAbstractButton>("chooseAllFiles");
        QCOMPARE(fixture.find<PlanDialog>()->focusWidget(), fixture.find<QWidget>("plannedFiles"));
        QCOMPARE(all->text(), "2 of 3 will change");
        all->click();
        QCOMPARE(all->text(), "0 of 3 will change");
        QVERIFY(!fixture.find<QPushButton>("acceptPlan")->isEnabled());
        all->click();
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(fixture.project.shell("ls"), "c\n");
        QCOMPARE(fixture.project.read("c"), "mine\n");
    }

    void theFilesAloneAreRewoundAroundTheUsersEdit()
    {
        Fixture fixture;
        fixture.startInProject();
        fixture.write("First", "a", "1\n2\n3\n4\n5\n");
        fixture.write("Second", "a", "one\n2\n3\n4\n5\n");
        fixture.project.write("a", "one\n2\n3\n4\nfive\n");
        fixture.trigger("undoPrompt");
        QCOMPARE(fixture.rows("plannedFiles"), QStringList{"a · merge"});
        EVENTUALLY_EQUAL(fixture.find<PlanDialog>()->findChild<QWidget *>("diffEditor")->isVisible(), true);
        fixture.click("includeConversation");
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(fixture.project.read("a"), "1\n2\n3\n4\nfive\n");
        fixture.write("Third", "b", "x");
        VERIFY_CONTAINS(fixture.lastRequest(), "Second");
    }

    void theConversationAloneIsRewoundFromTheTimeline()
    {
        Fixture fixture;
        fixture.startInProject();
        fixture.write("First", "a", "x");
        fixture.write("Second", "b", "x");
        fixture.clickRow("timeline", "Write");
        fixture.click("rewindToStepButton");
        fixture.click("includeFiles");
        fixture.close("acceptPlan");
        EVENTUALLY(fixture.session().state().events().last().as<Note>());
        QVERIFY(fixture.project.exists("b"));
        fixture.write("Third", "c", "x");
        QVERIFY(!fixture.lastRequest().contains("Second"));
    }

    void anEarlierPromptIsEditedAndSentAgain()
    {
        Fixture fixture;
        fixture.startInProject();
        fixture.write("First", "a", "x");
        fixture.write("Second", "b", "x");
        auto *chat = fixture.find<ChatPane>();
        chat->setDraft("typed");
        emit chat->eventSelected(fixture.session().state().steps().first().promptSeq);
        fixture.trigger("editPrompt");
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(chat->draft(), "First\n\ntyped");
        QCOMPARE(fixture.project.shell("ls"), "");
    }

    void anEditedPromptKeepsItsImages()
    {
        Fixture fixture;
        fixture.startInProject();
        const QString png =
            "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
        auto *chat = fixture.find<ChatPane>();
        chat->addAttachments({{"image/png", png}});
        fixture.write("First", "a", "x");
        fixture.trigger("editPrompt");
        fixture.close("acceptPlan");
        EVENTUALLY_EQUAL(chat->draft(), "First");
        fixture.write("First again", "b", "x");
        VERIFY_CONTAINS(fixture.lastRequest(), "First again");
        QCOMPARE(fixture.lastRequest().count(png), 1);
    }

    void aForkOpensAndChangesNoFile()
    {
        Fixture fixture;
        fixture.startInProject();
        fixture.write("First", "a", "x");
        const QString original = fixture.session().id();
        fixture.trigger("fork");
        EVENTUALLY(fixture.session().id() != original && fixture.session().isLoaded());
        fixture.write("Second", "b", "x");
        VERIFY_CONTAINS(fixture.lastRequest(), "First");
        QCOMPARE(fixture.window().sessions().find(original)->state().steps().size(), 3);
        QCOMPARE(fixture.project.shell("ls"), "a\nb\n");
    }

    void aWorktreeIsAppliedAndRemovedOnlyWhenAsked()
    {
        Fixture fixture;
        fixture.project.commitAll();
        fixture.startInProject();
        QVERIFY(!fixture.isShown("applyWorktreeButton"));
        fixture.trigger("newWorktree");
        EVENTUALLY(fixture.session().project() != fixture.project.root());
        const QString worktree = fixture.session().project();
        fixture.write("First", "a", "x");
        QVERIFY(!fixture.project.exists("a"));

        fixture.click("applyWorktreeButton");
        QCOMPARE(fixture.rows("plannedFiles"), QStringList{"a · create"});
        fixture.close("acceptPlan");
        EVENTUALLY(fixture.session().state().events().last().as<Notice>());
        QCOMPARE(fixture.project.read("a"), "x");

        fixture.write("Second", "b", "x");
        fixture.trigger("removeWorktree");
        QCOMPARE(fixture.find<QPushButton>("confirm")->text(), "Remove and lose it");
        QVERIFY(fixture.project.exists(worktree + "/b"));
        fixture.click("confirm");
        EVENTUALLY_EQUAL(fixture.session().project(), fixture.project.root());
        QVERIFY(!fixture.project.exists(worktree));
    }
};

SADNA_TEST(UndoFeatureTest)
#include "UndoFeatureTest.moc"
