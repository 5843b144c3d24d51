#include "agentlib/tools/media/FitImage.h"
#include "tests/support/Samples.h"
#include "tests/ui/chat/ChatFixture.h"
#include "tests/ui/chat/ShownLog.h"
#include "ui/chat/FindBar.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QTextEdit>

using namespace sadna;
using namespace sadna::test;

namespace {

// It waits for approval, which holds the run at a known step.
const ApiReply heldStep{.calls = {{"Write", {{"file_path", "a.txt"}, {"content", "a"}}}}};

void drop(ChatFixture &chat, const QStringList &paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls.append(QUrl::fromLocalFile(path));
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&chat.pane, &enter);
    QDropEvent release({5, 5}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(&chat.pane, &release);
    QCOMPARE(release.dropAction(), Qt::CopyAction);
}

qsizetype chipCount(const ChatFixture &chat)
{
    return chat.pane.findChildren<QWidget *>("attachmentName").size();
}

QList<Prompt> promptsOf(const ChatFixture &chat)
{
    QList<Prompt> prompts;
    for (const Event &event : chat.session().state().events()) {
        if (const auto *prompt = event.as<Prompt>(); prompt && event.line.isEmpty())
            prompts.append(*prompt);
    }
    return prompts;
}

} // namespace

class ComposerTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedImageIsScaledAndSentWithoutWords()
    {
        ChatFixture chat;
        QApplication::clipboard()->setImage(QImage::fromData(sampleBitmap(9000, 90)));
        chat.press(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_EQUAL(chipCount(chat), 1);
        chat.send("", {{.text = "A stripe"}});
        EVENTUALLY(chat.hasEndedWith("A stripe"));
        const Image sent = promptsOf(chat).first().images.value(0);
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(sent.base64.toLatin1())).size(), QSize(2000, 20));
        QCOMPARE(chipCount(chat), 0);
        const RowLayout *top = chat.find<TranscriptView>()->rowWindow().rows().first().layout;
        EVENTUALLY_EQUAL(top->tiles().value(0).picture.width(), 120);
    }

    void aPastedImageOfTooManyBytesIsMadeToFit()
    {
        ChatFixture chat;
        QApplication::clipboard()->setImage(QImage::fromData(sampleBitmap(700, 700, Pattern::Noise)));
        chat.press(Qt::Key_V, Qt::ControlModifier);
        EVENTUALLY_EQUAL(chipCount(chat), 1);
        chat.send("", {{.text = "Noise"}});
        EVENTUALLY(chat.hasEndedWith("Noise"));
        QVERIFY(promptsOf(chat).first().images.at(0).base64.size() <= longestImageBase64);
    }

    void theWindowSendsAnImageAndKeepsWaitingMessagesOverARestart()
    {
        WindowFixture fixture;
        fixture.api.append({heldStep});
        fixture.startInProject();
        QApplication::clipboard()->setImage(QImage::fromData(sampleBitmap(4, 4)));
        fixture.find<QTextEdit>("prompt")->paste();
        EVENTUALLY(fixture.isShown("attachmentName"));
        fixture.send("Look");
        EVENTUALLY(fixture.isShown("allowOnce"));
        QVERIFY(fixture.api.requests().first().raw.contains("image/png"));
        fixture.type("prompt", "Still waiting");
        fixture.click("send");
        fixture.session().stop();
        QCOMPARE(fixture.waitForEnd(), Outcome::Stopped);
        fixture.start();
        EVENTUALLY_EQUAL(fixture.find<QTextEdit>("prompt")->toPlainText(), "Still waiting");
    }

    void droppedFilesGoWithTheMessageInOrder()
    {
        ChatFixture chat;
        chat.project.write("a.pdf", samplePdf(1));
        chat.project.write("b.bmp", sampleBitmap(4, 4));
        chat.project.write(chat.project.outside("log.txt"), "\xEF\xBB\xBFone\r\ntwo");
        drop(chat, {chat.project.path("a.pdf"), chat.project.path("b.bmp"), chat.project.outside("log.txt")});
        QVERIFY(!chat.pane.menuActions().send->isEnabled());
        EVENTUALLY_EQUAL(chipCount(chat), 3);
        chat.send("Look", {{.text = "Seen"}});
        EVENTUALLY(chat.hasEndedWith("Seen"));
        const Prompt sent = promptsOf(chat).first();
        QCOMPARE(sent.text, "Look\n\n<file path=\"" + chat.project.outside("log.txt") + "\">\none\ntwo\n</file>");
        QCOMPARE(sent.images.value(0).mediaType + ' ' + sent.images.value(1).mediaType, "application/pdf image/png");
    }

    void aFileThatCannotGoIsNamedWithTheCause()
    {
        ChatFixture chat;
        chat.project.write(".env", "A=1");
        chat.project.write("a.bin", QByteArray(9, '\0'));
        for (const auto &[file, cause] : {std::pair(".env", "hidden"), {"a.bin", "not an image"}, {"", "folder"}}) {
            drop(chat, {chat.project.path(file)});
            EVENTUALLY_CONTAINS(chat.text("errorMessage"), cause);
        }
        QCOMPARE(chipCount(chat), 0);
    }

    void attachmentsStayWithTheirConversationAndSurviveAFailure()
    {
        ChatFixture chat;
        chat.project.write("b.bmp", sampleBitmap(4, 4));
        drop(chat, {chat.project.path("b.bmp")});
        Session *first = &chat.session();
        chat.pane.setSession(Session::create(chat.project.root(), &chat.pane));
        QCOMPARE(chipCount(chat), 0);
        chat.pane.setSession(first);
        EVENTUALLY_EQUAL(chipCount(chat), 1);
        chat.options.connection.baseUrl = "not an address";
        chat.send("Look", {});
        EVENTUALLY(chat.isShown("errorBanner"));
        QCOMPARE(chat.pane.draft(), "Look");
        QCOMPARE(chipCount(chat), 1);
    }

    void aLongPasteFoldsInTheFieldAndInTheChat()
    {
        ChatFixture chat;
        const QString log = QString("a line\n").repeated(99) + "the last line";
        QApplication::clipboard()->setText(log);
        chat.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(chat.text("attachmentName"), "Pasted text (lines: 100)");
        QVERIFY(chat.find<QTextEdit>("prompt")->toPlainText().isEmpty());
        QCOMPARE(chat.pane.draft(), log);
        chat.click("unfoldAttachment");
        QCOMPARE(chat.find<QTextEdit>("prompt")->toPlainText(), log);
        chat.send("", {{.text = "Read"}});
        EVENTUALLY(chat.hasEndedWith("Read"));
        QCOMPARE(promptsOf(chat).first().text, log);
        auto *view = chat.find<TranscriptView>();
        QVERIFY(!textInSight(*view).contains("the last line"));
        VERIFY_CONTAINS(chat.chatText(), log); // as it is copied
        view->toggle(*view->transcript()->first());
        view->jumpToLatest();
        VERIFY_CONTAINS(textInSight(*view), "the last line");
    }

    void aSlashCommandIsOfferedAndExpanded()
    {
        ChatFixture chat;
        chat.project.write(".claude/commands/review.md", "Review $ARGUMENTS closely.");
        chat.project.write(".claude/commands/broken.md", "---\nname: a");
        chat.pane.setExtraCommands({{.name = "mcp__docs__ask"}});
        chat.keys("/");
        EVENTUALLY_EQUAL(chat.rows("completions").size(), 4);
        VERIFY_CONTAINS(chat.rows("completions").last(), ".claude/commands/broken.md is not used");
        chat.keys("rev");
        chat.press(Qt::Key_Return);
        QCOMPARE(chat.pane.draft(), "/review ");
        chat.send("a.py", {{.text = "Fine"}});
        EVENTUALLY(chat.hasEndedWith("Fine"));
        QCOMPARE(promptsOf(chat).first().text, "/review a.py\n\nReview a.py closely.");
        chat.press(Qt::Key_Up);
        QCOMPARE(chat.pane.draft(), "/review a.py");
    }

    void compactSummarisesAndIsNotAPrompt()
    {
        ChatFixture chat;
        chat.send("First", {{.text = "One"}});
        EVENTUALLY(chat.hasEndedWith("One"));
        chat.send("/compact the tests", {{.text = "A summary"}});
        EVENTUALLY(chat.hasEndedWith("summarised"));
        QVERIFY(chat.api.requests().last().raw.contains("the tests"));
        QCOMPARE(promptsOf(chat).size(), 1);
    }

    void tabCompletesTheWholeWordEvenBeforeItsMatchesHaveCome()
    {
        ChatFixture chat;
        chat.project.write("ab.txt", "");
        chat.project.write("abacus.txt", "");
        chat.keys("@ab");
        EVENTUALLY(chat.rows("completions").contains("ab.txt"));
        chat.keys("ac\t");
        EVENTUALLY_EQUAL(chat.pane.draft(), "@abacus.txt ");
        chat.keys("@abac\t");
        EVENTUALLY_EQUAL(chat.pane.draft(), "@abacus.txt @abacus.txt ");
    }

    void aSlashCommandOpensAMenuEntryUnlessTheProjectHasItsOwn()
    {
        WindowFixture fixture;
        fixture.project.write(".claude/commands/cost.md", "Count the beans");
        fixture.api.append({{.text = "Three"}});
        fixture.startInProject();
        fixture.type("prompt", "/");
        EVENTUALLY(fixture.rows("completions").filter("/cost").size() == 1 &&
                   fixture.rows("completions").value(1).startsWith("/cost"));
        fixture.type("prompt", "/cost\r");
        fixture.waitForEnd();
        VERIFY_CONTAINS(fixture.api.requests().last().raw, "Count the beans");
        fixture.type("prompt", "/new\r");
        QVERIFY(fixture.session().state().events().isEmpty());
        fixture.type("prompt", "/undo\r");
        VERIFY_CONTAINS(fixture.text("errorMessage"), "not available");
        fixture.type("prompt", "/help\r");
        QVERIFY(fixture.isShown("shortcuts"));
        QCOMPARE(fixture.api.requests().size(), 1);
    }

    void theCaretOfAnEmptyFieldIsWhereTheWindowStarts()
    {
        QApplication::setLayoutDirection(Qt::RightToLeft);
        const auto restore = qScopeGuard([] { QApplication::setLayoutDirection(Qt::LeftToRight); });
        ChatFixture chat;
        const auto *field = chat.find<QTextEdit>("prompt");
        QVERIFY(field->cursorRect().x() > field->width() / 2);
        chat.keys("a");
        QVERIFY(field->cursorRect().x() < field->width() / 2);
        chat.press(Qt::Key_Backspace);
        QVERIFY(field->cursorRect().x() > field->width() / 2);
    }

    void findUnfoldsOnlyTheRowThatHasTheMatch()
    {
        ShownLog log;
        log.addReply({{.kind = BlockKind::Thinking, .text = "A **zebra** crossing, I think"}});
        log.add(ToolFinished{.callId = log.addCall("Bash", {{"command", "ls"}}), .text = "crossing the zebra"});
        log.add(ToolFinished{.callId = log.addCall("Bash", {{"command", "cat"}}), .text = "zebra crossing ahead"});
        log.addReply({{.text = "Done"}});
        log.show();
        FindBar bar(&log.view, nullptr);
        bar.findChild<QLineEdit *>()->setText("zebra crossing");
        const auto unfolded = [&] {
            QStringList marks = {"I think", "the zebra", "ahead"};
            marks.removeIf([&](const QString &mark) { return !allText(log.transcript).contains(mark); });
            return marks.join(", ") + ": " + log.view.selectedText();
        };
        EVENTUALLY_EQUAL(unfolded(), "ahead: zebra crossing");
        bar.find(false);
        EVENTUALLY_EQUAL(unfolded(), "I think: zebra crossing");
        bar.find(true);
        EVENTUALLY_EQUAL(unfolded(), "ahead: zebra crossing");
    }

    void aMentionOffersOnlyFilesThatTheAgentMayRead()
    {
        ChatFixture chat;
        for (const char *file : {"src/environment.py", "my env.txt", ".env"})
            chat.project.write(file, "");
        chat.keys("mail me@env");
        QVERIFY(!chat.isShown("completions"));
        chat.keys(" see @env");
        EVENTUALLY_EQUAL(chat.rows("completions").size(), 2);
        chat.keys("py");
        EVENTUALLY_EQUAL(chat.rows("completions").size(), 1);
        chat.press(Qt::Key_Tab);
        EVENTUALLY_EQUAL(chat.pane.draft(), "mail me@env see @src/environment.py ");
    }

    void aMessageDuringARunSteersOrWaits()
    {
        ChatFixture chat;
        chat.send("Go", {heldStep, {.text = "First done"}, {.text = "Second done"}});
        EVENTUALLY(chat.isShown("allowOnce"));
        chat.keys("/");
        chat.press(Qt::Key_Escape); // closes the list, and leaves the run alone
        chat.press(Qt::Key_Backspace);
        chat.keys("later");
        chat.press(Qt::Key_J, Qt::ControlModifier);
        chat.send("now", {});
        chat.press(Qt::Key_Up, Qt::AltModifier);
        chat.send(", gently", {});
        QCOMPARE(chat.session().queue().size(), 2);
        chat.click("allowOnce");
        EVENTUALLY(chat.hasEndedWith("Second done"));
        const QList<ApiRequest> requests = chat.api.requests();
        QVERIFY(requests[1].raw.contains("now, gently") && !requests[1].raw.contains("\"later\""));
        QCOMPARE(promptsOf(chat).last().text, "later");
        QVERIFY(!chat.isShown("queue"));
    }

    void theQueueOutlastsAStop()
    {
        ChatFixture chat;
        chat.send("Go", {heldStep, {.text = "Resumed"}});
        EVENTUALLY(chat.isShown("allowOnce"));
        chat.send("wrong", {});
        chat.click("dropQueued");
        chat.pane.setFocus();
        chat.send("right", {});
        chat.click("queuedWhen");
        QVERIFY(!chat.session().queue().value(0).steers);
        chat.click("stop");
        chat.click("sendQueued");
        EVENTUALLY(chat.hasEndedWith("Resumed"));
        QCOMPARE(promptsOf(chat), QList<Prompt>({{"Go"}, {"right"}}));
    }

    void waitingMessagesCanGoBackIntoTheDraft()
    {
        ChatFixture chat;
        chat.send("Go", {heldStep});
        EVENTUALLY(chat.isShown("allowOnce"));
        chat.send("one", {});
        chat.send("two", {});
        chat.keys("three");
        chat.pane.reclaimQueue();
        QCOMPARE(chat.pane.draft(), "one\n\ntwo\n\nthree");
    }

    void typingInTheChatGoesToThePrompt()
    {
        ChatFixture chat;
        chat.send("Hi", {{.text = "Hello"}});
        EVENTUALLY(chat.hasEndedWith("Hello"));
        chat.find<TranscriptView>()->setFocus();
        chat.press(Qt::Key_A);
        chat.keys("nd so");
        QCOMPARE(chat.pane.draft(), "and so");
    }

    void anApprovalKeyWithNoCardTypesNothing()
    {
        ChatFixture chat;
        chat.keys("b");
        chat.press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(chat.pane.draft(), "b");
    }

    void theEstimateFollowsTheDraftAndWarnsOfAColdCache()
    {
        ChatFixture chat;
        QVERIFY(!chat.isShown("estimate"));
        chat.keys("Hello");
        VERIFY_CONTAINS(chat.text("estimate"), "about $");
        chat.send("", {{.text = "Large", .usage = {{"input_tokens", 80'000}}}});
        EVENTUALLY(chat.hasEndedWith("Large"));
        QVERIFY(!chat.isShown("cacheHint"));

        ConversationState anHourAgo;
        for (Event event : chat.session().state().events()) {
            event.timeMs -= 3'600'000;
            anHourAgo.apply(event);
        }
        chat.pane.setSession(Session::readOnly(anHourAgo, &chat.pane));
        QVERIFY(!chat.find<QWidget>("cacheHint")->isHidden());
    }

    void arrowsRecallPromptsButNeverReplaceTypedText()
    {
        ChatFixture chat;
        for (const char *prompt : {"one", "two"}) {
            chat.send(prompt, {{.text = QString("After ") + prompt}});
            EVENTUALLY(chat.hasEndedWith(QString("After ") + prompt));
        }
        for (const auto &[key, draft] : {std::pair(Qt::Key_Up, "two"),
                                         {Qt::Key_Up, "one"},
                                         {Qt::Key_Up, "one"},
                                         {Qt::Key_Down, "two"},
                                         {Qt::Key_Down, ""}}) {
            chat.press(key);
            QCOMPARE(chat.pane.draft(), draft);
        }
        chat.keys("new");
        chat.press(Qt::Key_Up);
        QCOMPARE(chat.pane.draft(), "new");
    }

    void findGoesFromMatchToMatchAcrossMarkup()
    {
        ChatFixture chat;
        chat.send("Red fox?",
                  {{.text = "A **red** fox.\n\n" + QString("Filler.\n\n").repeated(200) + "No red fox here."}});
        EVENTUALLY(chat.hasEndedWith("here."));
        const auto *view = chat.find<TranscriptView>();
        chat.press(Qt::Key_F, Qt::ControlModifier);
        chat.keys("red fox");
        EVENTUALLY_EQUAL(view->selectedText(), "red fox");
        VERIFY_CONTAINS(textInSight(*view), "No red fox");
        chat.press(Qt::Key_Return);
        EVENTUALLY_CONTAINS(textInSight(*view), "A red fox");
        chat.press(Qt::Key_F3);
        EVENTUALLY_EQUAL(view->selectedText(), "Red fox");
        chat.keys("es");
        EVENTUALLY_EQUAL(chat.text("chatFindStatus"), "Not found");
        chat.press(Qt::Key_Escape);
        QCOMPARE(QApplication::focusWidget()->objectName(), "prompt");
    }

    void aPlaceInAReplyIsALink()
    {
        ChatFixture chat;
        QStringList asked;
        connect(&chat.pane, &ChatPane::fileRequested,
                [&](const QString &path, int line) { asked.append(path + '#' + QString::number(line)); });
        chat.send("Where?", {{.text = "In `src/a.py:12-14`, on `localhost:80`."}});
        EVENTUALLY(chat.hasEndedWith("localhost"));
        const auto *view = chat.find<TranscriptView>();
        for (const char *words : {"src/a.py", "localhost"})
            QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, pointOf(*view, words));
        QCOMPARE(asked, QStringList("src/a.py#12"));
    }
};

SADNA_TEST(ComposerTest)
#include "ComposerTest.moc"
