#include "tests/ui/PaneFixture.h"

#include "ui/changes/ChangesPane.h"
#include "ui/changes/DiffEditor.h"
#include "ui/changes/ImageComparison.h"

#include <QBuffer>
#include <QClipboard>
#include <QScrollBar>
#include <QSignalSpy>

using namespace sadna;
using namespace sadna::test;

class ChangesPaneTest : public QObject
{
    Q_OBJECT

    // Lines 20 and 80 of 100 change, and the second becomes two.
    static DiffEditor *showTwoChanges(PaneFixture &fixture)
    {
        const QByteArray before = numberedLines(100);
        fixture.edit(PaneFixture::change(
            "a.txt", before, QByteArray(before).replace("line 20\n", "line XX\n").replace("line 80\n", "one\ntwo\n")));
        eventually([&] { return !fixture.diffRows().isEmpty(); });
        return fixture.find<DiffEditor>("diffEditor");
    }

    static long ask(const DiffEditor *editor, unsigned message, unsigned long first = 0, long second = 0)
    {
        return editor->SendScintilla(message, first, second);
    }

    static QByteArray png(int width)
    {
        QImage image(width, 4, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

private slots:
    void theScopeIsAStepAPromptOrTheConversation()
    {
        PaneFixture fixture;
        fixture.script.startRun("First");
        const qsizetype first = fixture.edit(PaneFixture::change("a", "0\n", "1\n"));
        fixture.edit(PaneFixture::change("b", {}, "b\n"));
        fixture.script.startRun("Second");
        fixture.edit(PaneFixture::change("a", "1\n", "2\n3\n"));
        EVENTUALLY_EQUAL(fixture.rows("changedFiles"), QStringList({"a · +2 −1", "b · new"}));
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"0", "2", "3"}));

        fixture.trigger("scopePrompt");
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"1", "2", "3"}));
        fixture.shown.selectStep(first);
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"a", "b · new"}));
        fixture.trigger("scopeStep");
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"a"}));
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"0", "1"}));
    }

    void theLastScopeChosenWinsHoweverLongTheOthersTake()
    {
        PaneFixture fixture;
        const qsizetype first = fixture.edit(PaneFixture::change("a", "0\n", "1\n"));
        for (int call = 0; call < 1000; ++call)
            fixture.script.call("Read", {});
        fixture.edit(PaneFixture::change("b", {}, "b\n"));
        EVENTUALLY_CONTAINS(fixture.text("changedFileCount"), "2 file");
        fixture.shown.selectStep(first);
        for (const char *scope : {"scopeStep", "scopeConversation", "scopeStep"})
            fixture.trigger(scope);
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"0", "1"}));
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"a"}));

        fixture.shown.show("another", &fixture.script.state());
        QCOMPARE(fixture.rows("changedFiles"), QStringList());
    }

    void whatACommandDidIsNamed()
    {
        PaneFixture fixture;
        fixture.script.call("Bash", {},
                            {PaneFixture::change("gone", "g\n", {}), PaneFixture::change("new name", {}, "same\n"),
                             PaneFixture::change("old\nname", "same\n", {})});
        fixture.publish();
        QCOMPARE(fixture.rows("changedFiles"), QStringList({"gone · deleted · by a command",
                                                            "new name · renamed from old⟨U+000A⟩name · by a command"}));
        fixture.clickRow("changedFiles", "new name");
        EVENTUALLY_EQUAL(fixture.text("diffMessage"), "The content is the same.");
    }

    void contextIsFoldedAndOpensOnAClick()
    {
        PaneFixture fixture;
        DiffEditor *editor = showTwoChanges(fixture);
        QCOMPARE(fixture.diffRows().filter("unchanged"),
                 QStringList({"⋯ 16 unchanged lines", "⋯ 53 unchanged lines", "⋯ 17 unchanged lines"}));
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, {200, 5});
        EVENTUALLY_EQUAL(fixture.diffRows().first(), "line 1");
        QCOMPARE(fixture.diffRows().filter("unchanged").size(), 2);
        fixture.trigger("unfoldAll");
        EVENTUALLY_EQUAL(fixture.diffRows().size(), 103);
    }

    void nextAndPreviousChangeGoRound()
    {
        PaneFixture fixture;
        const DiffEditor *editor = showTwoChanges(fixture);
        QCOMPARE(fixture.diffRows()[editor->caretRow()], "line 20");
        fixture.click("nextChangeButton");
        QCOMPARE(fixture.diffRows()[editor->caretRow()], "line 80");
        QCOMPARE(fixture.text("changePosition"), "Change 2 of 2");
        fixture.click("nextChangeButton");
        QCOMPARE(fixture.text("changePosition"), "Change 1 of 2");
        fixture.click("previousChangeButton");
        QCOMPARE(fixture.text("changePosition"), "Change 2 of 2");
    }

    void aSelectedStepIsShownAtItsOwnLines()
    {
        PaneFixture fixture;
        QByteArray text = numberedLines(100);
        QList<qsizetype> steps;
        for (const QByteArray line : {"line 80\n", "line 20\n", "line 50\n"}) {
            const QByteArray before = text;
            steps.append(fixture.edit(PaneFixture::change("a.txt", before, text.replace(line, "new\n" + line))));
        }
        fixture.script.call("Bash", {},
                            {PaneFixture::change("a.txt", text, {}), PaneFixture::change("z.txt", {}, text),
                             PaneFixture::change("b.txt", {}, "Another file\n")});
        fixture.publish();
        EVENTUALLY_EQUAL(fixture.text("changePosition"), "Change 1 of 1");
        for (const auto &[step, position] :
             {std::pair(0, "Change 3 of 3"), {2, "Change 2 of 3"}, {1, "Change 1 of 3"}}) {
            fixture.shown.selectStep(steps[step]);
            EVENTUALLY_EQUAL(fixture.text("changePosition"), position);
        }
    }

    void theEditorOpensAtTheLineThatReplacedTheOneAtTheCaret()
    {
        PaneFixture fixture;
        showTwoChanges(fixture);
        const QSignalSpy opened(fixture.find<ChangesPane>(), &ChangesPane::editorRequested);
        fixture.trigger("openInEditor");
        QCOMPARE(opened.first().last(), 20);
    }

    void theTwoSidesStayLevel()
    {
        PaneFixture fixture;
        const DiffEditor *left = showTwoChanges(fixture);
        fixture.click("splitDiffButton");
        fixture.trigger("unfoldAll");
        EVENTUALLY_EQUAL(fixture.diffRows("diffEditorNew").size(), 101);
        QCOMPARE(fixture.diffRows().mid(79, 3), QStringList({"line 80", "", "line 81"}));
        QCOMPARE(fixture.diffRows("diffEditorNew").mid(79, 3), QStringList({"one", "two", "line 81"}));

        const DiffEditor *right = fixture.find<DiffEditor>("diffEditorNew");
        right->verticalScrollBar()->setValue(50);
        EVENTUALLY_EQUAL(left->topRow(), 50);
        left->verticalScrollBar()->setValue(7);
        EVENTUALLY_EQUAL(right->topRow(), 7);
    }

    void findReachesFoldedLines()
    {
        PaneFixture fixture;
        const DiffEditor *editor = showTwoChanges(fixture);
        fixture.click("findInDiffButton");
        fixture.type("diffSearch", "LINE 5");
        EVENTUALLY_EQUAL(fixture.text("diffSearchLabel"), "2 of 11");
        EVENTUALLY_EQUAL(fixture.diffRows().value(editor->caretRow()), "line 50");
        QTest::keyClick(fixture.find<QWidget>("diffSearch"), Qt::Key_Return, Qt::ShiftModifier);
        EVENTUALLY_EQUAL(fixture.diffRows().value(editor->caretRow()), "line 5");
        QCOMPARE(editor->selectedText(), "line 5");
        QTest::keyClick(fixture.find<QWidget>("diffSearch"), Qt::Key_Escape);
        QVERIFY(!fixture.isShown("diffSearch"));
    }

    void syntaxAndChangedWordsAreColoured()
    {
        PaneFixture fixture;
        const QByteArray removed = "x = 'é' if old else 2\n";
        fixture.edit(PaneFixture::change("a.py", removed, "x = 'é' if new else 2\n"));
        const DiffEditor *editor = fixture.find<DiffEditor>("diffEditor");
        EVENTUALLY_EQUAL(ask(editor, DiffEditor::SCI_GETSTYLEAT, removed.indexOf("if") + 1), long(Color::Keyword));
        QVERIFY(ask(editor, DiffEditor::SCI_INDICATORALLONFOR, removed.indexOf("old")) != 0);
        QVERIFY(ask(editor, DiffEditor::SCI_INDICATORALLONFOR, removed.indexOf("else")) == 0);
    }

    void whatCannotBeSeenIsSpelledOut()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("a", "a\nb\nc\nd\n",
                                         "\xef\xbb\xbf"
                                         "a\r\nb\u200b\nc\rc\nd"));
        EVENTUALLY_EQUAL(fixture.diffRows().mid(4),
                         QStringList({"a ⟨CRLF⟩", "b\u200b", "c⟨U+000D⟩c", "d ⟨no line end⟩"}));
        QCOMPARE(fixture.text("diffNotes"), "Encoding: UTF-8 → UTF-8 with a byte order mark");
        char shownAs[16] = {};
        fixture.find<DiffEditor>("diffEditor")->SendScintilla(DiffEditor::SCI_GETREPRESENTATION, "\u200b", shownAs);
        QCOMPARE(shownAs, "U+200B");
    }

    void aHebrewLineIsDrawnAndSelectedFromTheRight()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("a.txt", {}, "שלום עולם\n"));
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"שלום עולם"}));
        auto *editor = fixture.find<DiffEditor>("diffEditor");
        const int left = int(editor->SendScintilla(DiffEditor::SCI_GETMARGINWIDTHN, 0));
        const int width = QFontMetrics(monoFont()).horizontalAdvance("שלום עולם");
        const QImage word = editor->viewport()->grab({left, 4, width, 10}).toImage();
        QImage blank = word;
        blank.fill(color(Color::SuccessFill));
        QVERIFY(word != blank);

        for (const auto action : {QTest::MouseClick, QTest::MouseDClick, QTest::MouseRelease})
            QTest::mouseEvent(action, editor->viewport(), Qt::LeftButton, {}, {left + width / 5, 8});
        QCOMPARE(editor->selectedText(), "עולם");
    }

    void revertingAsksForTheChangedLinesUnderTheCaret()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("a.txt", numberedLines(30),
                                         numberedLines(30).replace("line 5\n", "five\n").replace("line 25\n", "x\n")));
        QStringList asked;
        connect(fixture.find<ChangesPane>(), &ChangesPane::linesRevertRequested, this,
                [&](const FileDiff &diff, const QList<int> &lines) {
                    for (const int line : lines)
                        asked.append(diff.lines[line].text);
                });
        fixture.trigger("nextChange");
        fixture.click("revertChangeButton");
        QCOMPARE(asked, QStringList({"line 25"}));
        QTest::keyClick(fixture.find<QWidget>("diffEditor"), Qt::Key_Up);
        fixture.click("revertChangeButton");
        QCOMPARE(asked.size(), 1);
        fixture.shown.setRunning(true);
        QVERIFY(!fixture.find<QAction>("revertFile")->isEnabled());
    }

    void aChangeWithoutLinesIsRevertedAsAWhole()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("logo.png", png(2), png(8)));
        const QSignalSpy asked(fixture.find<ChangesPane>(), &ChangesPane::fileRevertRequested);
        fixture.click("revertFileButton");
        QCOMPARE(asked.size(), 1);
    }

    void sideBySideTheCaretGoesToTheSideThatHasTheChange()
    {
        PaneFixture fixture;
        fixture.trigger("splitDiff");
        fixture.edit(PaneFixture::change("a", "1\n2\n", "1\nnew\n2\n"));
        fixture.click("commentButton");
        QCOMPARE(fixture.text("commentTextLabel"), "Line 2");
    }

    void aVeryLongLineIsShownWholeAndCopiedAsOne()
    {
        PaneFixture fixture;
        const QString line = "x" + QString(5000, u'ש');
        fixture.edit(PaneFixture::change("a.js", {}, line.toUtf8() + "\r\nend"));
        EVENTUALLY(fixture.diffRows().size() > 3);
        auto *editor = fixture.find<DiffEditor>("diffEditor");
        QTest::keySequence(editor, QKeySequence::SelectAll);
        QTest::keySequence(editor, QKeySequence::Copy);
        QCOMPARE(QGuiApplication::clipboard()->text(), line + "\nend");
    }

    void filesThatAreNotTextAreDescribed()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("data", QByteArray(1, '\0'), QByteArray(20, '\0')));
        EVENTUALLY_EQUAL(fixture.text("diffMessage"), "Binary file: 1 byte → 20 bytes");

        fixture.edit(PaneFixture::change("logo.png", png(2), png(8)));
        EVENTUALLY_CONTAINS(fixture.text("diffNotes"), QRegularExpression("^Image: 2 × 4, .* → 8 × 4"));
        QVERIFY(fixture.find<ImageComparison>()->isVisible());

        FileChanged mode = PaneFixture::change("run", "x\n", "x\n");
        mode.after->mode = 0100755;
        fixture.edit(mode);
        EVENTUALLY_CONTAINS(fixture.text("diffMessage"), "Mode: 644 → 755. It is now executable.");

        FileChanged link = PaneFixture::change("link", "here", "there");
        link.before->mode = link.after->mode = 0120777;
        fixture.edit(link);
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"here", "there"}));
        VERIFY_CONTAINS(fixture.text("diffNotes"), "symbolic link");

        fixture.edit({.path = "/project/lost", .after = FileVersion{"0123"}});
        EVENTUALLY_CONTAINS(fixture.text("diffMessage"), "0123");
    }

    void commentsGatherIntoOneMessage()
    {
        PaneFixture fixture;
        DiffEditor *editor = showTwoChanges(fixture);
        const QSignalSpy sent(fixture.find<ChangesPane>(), &ChangesPane::promptRequested);
        const auto comment = [&](const QString &text) {
            fixture.click("commentButton");
            fixture.type("commentText", text + '\r');
        };
        comment("First thought");
        comment("Keep this line.");
        QVERIFY(ask(editor, DiffEditor::SCI_ANNOTATIONGETLINES, editor->caretRow()) > 0);
        fixture.trigger("nextChange");
        for (int row = 0; row < 3; ++row)
            QTest::keyClick(editor, Qt::Key_Down, Qt::ShiftModifier);
        comment("Why two?");
        QCOMPARE(fixture.text("commentCount"), "2 comments for the agent");

        const int commentedRow = editor->selectedRows().second;
        QVERIFY(ask(editor, DiffEditor::SCI_ANNOTATIONGETLINES, commentedRow) > 0);
        fixture.click("sendCommentsButton");
        QCOMPARE(ask(editor, DiffEditor::SCI_ANNOTATIONGETLINES, commentedRow), 0);
        QCOMPARE(sent.value(0).value(0).toString(),
                 "Please address these comments on your changes.\n\n"
                 "a.txt, line 20 of the old version:\n```diff\n-line 20\n```\nKeep this line.\n\n"
                 "a.txt, lines 80-81:\n```diff\n-line 80\n+one\n+two\n```\nWhy two?");
        QVERIFY(!fixture.isShown("commentCount"));
    }

    void aPatchGoesToTheClipboard()
    {
        PaneFixture fixture;
        fixture.edit(PaneFixture::change("a", "1\n", "2\n"));
        fixture.edit(PaneFixture::change("b", {}, "b\n"));
        fixture.trigger("copyPatch");
        EVENTUALLY_EQUAL(QGuiApplication::clipboard()->text().count("diff --git"), 2);
        fixture.trigger("copyFilePatch");
        EVENTUALLY(QGuiApplication::clipboard()->text().startsWith("diff --git a/b b/b\nnew file mode 100644\n"));
    }
};

SADNA_TEST(ChangesPaneTest)
#include "ChangesPaneTest.moc"
