#include "tests/support/TestRegistry.h"
#include "tests/ui/chat/ShownLog.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QToolTip>

using namespace sadna;
using namespace sadna::test;

class TranscriptViewTest : public QObject
{
    Q_OBJECT

    void click(QPoint point) { QTest::mouseClick(m_log->view.viewport(), Qt::LeftButton, {}, point); }
    void clickOn(const QString &words) { click(pointOf(m_log->view, words)); }
    QString inSight() const { return textInSight(m_log->view); }

    void wheel(int steps)
    {
        QWheelEvent event({50, 50}, {}, {}, {0, 120 * steps}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(m_log->view.viewport(), &event);
    }

    void movePointer(QPoint point, Qt::MouseButtons buttons)
    {
        QMouseEvent event(QEvent::MouseMove, point, m_log->view.viewport()->mapToGlobal(point), {}, buttons, {});
        QApplication::sendEvent(m_log->view.viewport(), &event);
    }

    std::unique_ptr<ShownLog> m_log;
    QList<QUrl> m_opened;

public slots:
    void open(const QUrl &url) { m_opened.append(url); }

private slots:
    void init()
    {
        m_log = std::make_unique<ShownLog>();
        QApplication::clipboard()->clear();
    }

    void cleanup() { m_log.reset(); }

    void followsNewRowsOnlyFromTheBottom()
    {
        m_log->addExchanges(50);
        m_log->show();
        auto *jump = m_log->view.findChild<QPushButton *>("jumpToLatest");
        m_log->addExchange("more", "First news");
        m_log->refresh();
        VERIFY_CONTAINS(inSight(), "First news");
        QVERIFY(!jump->isVisible());

        wheel(3);
        const QString before = inSight();
        const QRect place = m_log->view.rowWindow().rows().first().rect;
        m_log->addExchange("more", "Second news");
        m_log->refresh();
        QCOMPARE(inSight(), before);
        QCOMPARE(m_log->view.rowWindow().rows().first().rect, place);

        QVERIFY(jump->isVisible());
        QTest::mouseClick(jump, Qt::LeftButton);
        VERIFY_CONTAINS(inSight(), "Second news");
        wheel(2);
        wheel(-5);
        QVERIFY(m_log->view.isFollowing());
    }

    void theScrollBarReachesEveryPartOfALongConversation()
    {
        m_log->addExchanges(5000);
        m_log->show();
        QScrollBar *bar = m_log->view.verticalScrollBar();
        QCOMPARE(bar->value(), bar->maximum());
        bar->setValue(0);
        QVERIFY(inSight().startsWith("Question 0?"));
        bar->setValue(bar->maximum() / 2);
        QVERIFY2(inSight().contains(QRegularExpression("Question 2[45]\\d\\d")), qPrintable(inSight()));
        const RowId top = m_log->view.rowWindow().rows().first().id;
        QTest::keyClick(&m_log->view, Qt::Key_PageDown);
        QTest::keyClick(&m_log->view, Qt::Key_PageUp);
        QCOMPARE(m_log->view.rowWindow().rows().first().id, top);
        bar->setValue(bar->maximum());
        VERIFY_CONTAINS(inSight(), "print(4999)");
    }

    void streamingLaysOutOnlyTheTail()
    {
        m_log->add(RequestStarted{});
        m_log->show();
        QCOMPARE(inSight(), "Working…");
        m_log->live.reply = {{.text = "Settled.\n\n- one\n- tw"}};
        m_log->refresh();
        const auto boxOf = [&](const char *words) { return rowWith(m_log->view, words).layout->boxes()[0].text.get(); };
        const TextBox *paragraph = boxOf("Settled");
        const TextBox *item = boxOf("one");
        m_log->live.reply[0].text += "o\n\nEnd";
        m_log->refresh();
        m_log->add(Reply{.blocks = std::exchange(m_log->live.reply, {})});
        m_log->refresh();
        QCOMPARE(inSight(), "Settled.\none\ntwo\nEnd");
        QCOMPARE(boxOf("Settled"), paragraph);
        QCOMPARE(boxOf("one"), item);
    }

    void thinkingIsFoldedUntilClicked()
    {
        m_log->addReply({{BlockKind::Thinking, "A private thought"}, {.text = "Answer"}}, 2100);
        m_log->show();
        QCOMPARE(inSight(), "Thought for 2 s\nAnswer");
        clickOn("Thought");
        VERIFY_CONTAINS(inSight(), "A private thought");
        clickOn("Thought");
        QCOMPARE(inSight(), "Thought for 2 s\nAnswer");
    }

    void aToolRowShowsLiveOutputAndUnfoldsToInputAndResult()
    {
        const QString id = m_log->addCall("Bash", {{"command", "make\nmake check"}, {"timeout", 5}});
        m_log->add(ToolStarted{id});
        m_log->live.outputs[id] = "\x1b[32m10%\r90%\x1b[0m\n";
        m_log->show();
        QCOMPARE(inSight(), "Run  make…\nRunning\n90%");
        m_log->add(ToolFinished{.callId = id, .status = ToolStatus::Failed, .text = "It broke", .summary = "exit 2"});
        m_log->refresh();
        QVERIFY(inSight().startsWith("Ran  make…\nexit 2") && !inSight().contains("It broke"));

        const QSignalSpy selected(&m_log->view, &TranscriptView::stepSelected);
        clickOn("Ran");
        VERIFY_CONTAINS(inSight(), "make\nmake check\ntimeout: 5\nIt broke");
        QCOMPARE(selected.at(0).at(0).toLongLong(), m_log->state.indexOfCall(id));
    }

    void unfoldingTheLastRowBringsItsContentIntoView()
    {
        m_log->addExchanges(10);
        m_log->add(ToolFinished{.callId = m_log->addCall("Grep", {{"pattern", "x"}}), .text = "the hits"});
        m_log->show();
        clickOn("Searched");
        VERIFY_CONTAINS(inSight(), "the hits");
        QVERIFY(m_log->view.isFollowing());
    }

    void anEditShowsItsLineCounts()
    {
        const QString id = m_log->addCall("Edit", {{"file_path", "/project/src/a.py"}});
        m_log->add(FileChanged{.callId = id, .linesAdded = 3, .linesRemoved = 1});
        m_log->add(ToolFinished{.callId = id});
        m_log->show();
        QCOMPARE(inSight(), "Edited  src/a.py\n+3 −1");
    }

    void draggingSelectsAcrossMessages()
    {
        m_log->addExchange("alpha beta", "gamma\n\n1. delta\n\nepsilon zeta");
        m_log->show();
        QTest::mousePress(m_log->view.viewport(), Qt::LeftButton, {}, pointOf(m_log->view, "zeta"));
        movePointer(pointOf(m_log->view, "beta"), Qt::LeftButton);
        QTest::mouseRelease(m_log->view.viewport(), Qt::LeftButton, {}, pointOf(m_log->view, "beta"));
        QTest::keyClick(&m_log->view, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "beta\n\ngamma\n\n1. delta\n\nepsilon ");
    }

    void draggingPastTheEdgeScrolls()
    {
        m_log->addExchanges(20);
        m_log->show();
        QTest::mousePress(m_log->view.viewport(), Qt::LeftButton, {}, pointOf(m_log->view, "Answer 19"));
        movePointer({30, -200}, Qt::LeftButton);
        QTRY_VERIFY(m_log->view.selectedText().startsWith("Question 0?"));
        QTest::mouseRelease(m_log->view.viewport(), Qt::LeftButton, {}, {30, -200});
        VERIFY_CONTAINS(m_log->view.selectedText(), "Question 19?");
    }

    void doubleClickSelectsAWordAndTripleClickALine()
    {
        const int interval = QApplication::doubleClickInterval();
        QApplication::setDoubleClickInterval(600'000);
        const auto restore = qScopeGuard([interval] { QApplication::setDoubleClickInterval(interval); });
        m_log->addExchange("q", "```\nfirst line\nsome_name = 1\n```");
        m_log->show();
        QTest::mouseDClick(m_log->view.viewport(), Qt::LeftButton, {}, pointOf(m_log->view, "name"));
        QCOMPARE(m_log->view.selectedText(), "some_name");
        clickOn("name");
        QCOMPARE(m_log->view.selectedText(), "some_name = 1");
    }

    void selectAllCopiesRowsThatWereNeverShown()
    {
        const QString longPrompt = u"word "_s.repeated(5000) + u"\n\nline"_s.repeated(300);
        m_log->addExchange(longPrompt, "a|b\n-|-\n1|2");
        m_log->addExchanges(30);
        m_log->show();
        QTest::keyClick(&m_log->view, Qt::Key_A, Qt::ControlModifier);
        m_log->view.copy();
        QVERIFY(QApplication::clipboard()->text().startsWith(longPrompt + "\n\na\tb\n1\t2\n\nQuestion 0?"));
        QVERIFY(QApplication::clipboard()->text().endsWith("print(29)"));
    }

    void theContextMenuCopiesAWholeMessage()
    {
        m_log->addExchange("q", "one\n\ntwo");
        m_log->show();
        QContextMenuEvent event(QContextMenuEvent::Mouse, pointOf(m_log->view, "two"), {});
        QApplication::sendEvent(m_log->view.viewport(), &event);
        QTest::keyClick(m_log->view.findChild<QMenu *>(), Qt::Key_M);
        QCOMPARE(QApplication::clipboard()->text(), "one\n\ntwo");
    }

    void codeIsColouredAcrossRowsAndCopiedWhole()
    {
        const QString code = u"def f():\n    '''\n"_s + u"    text\n"_s.repeated(100) + u"    def last'''"_s;
        m_log->addReply({{.text = u"```python\n%1\n```"_s.arg(code)}});
        m_log->show();
        const auto syntaxOf = [&](const char *words) { return rowWith(m_log->view, words).layout->boxes()[0].syntax; };
        QTRY_VERIFY(!syntaxOf("def last").isEmpty());
        QCOMPARE(syntaxOf("def last").last().first().color, Color::Comment);
        QTest::keyClick(&m_log->view, Qt::Key_Home);
        QTRY_COMPARE(syntaxOf("def f").value(0).value(0).color, Color::Keyword);
        const ShownRow &first = rowWith(m_log->view, "def f");
        click(first.rect.topLeft() + first.layout->copyButtonRect(0).center());
        QCOMPARE(QApplication::clipboard()->text(), code);
    }

    void aLinkShowsItsRealTargetAndOpensOnlyOnAClick()
    {
        QDesktopServices::setUrlHandler("https", this, "open");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        m_log->addExchange("q", "See [https://docs.example](https://other.example/page) now");
        m_log->show();
        movePointer(pointOf(m_log->view, "docs"), {});
        VERIFY_CONTAINS(QToolTip::text(), "https://other.example/page");
        clickOn("now");
        QVERIFY(m_opened.isEmpty());
        clickOn("docs");
        QCOMPARE(m_opened, QList{QUrl("https://other.example/page")});
    }

    void theKeyboardWalksUnfoldsAndCopiesRows()
    {
        m_log->add(Prompt{"question"});
        m_log->addReply({{BlockKind::Thinking, "inner"}, {.text = "answer"}});
        m_log->show();
        QTest::keyClick(&m_log->view, Qt::Key_Home);
        QTest::keyClick(&m_log->view, Qt::Key_Down);
        QTest::keyClick(&m_log->view, Qt::Key_Return);
        QTest::keyClick(&m_log->view, Qt::Key_Down);
        m_log->view.copy();
        QCOMPARE(QApplication::clipboard()->text(), "inner");
        QTest::keyClick(&m_log->view, Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(m_log->view.selectedText(), "inner\n\nanswer");
    }

    void aRetryCountsDownAndThenLeavesTheViewAtRest()
    {
        m_log->add(RequestStarted{});
        m_log->add(RequestFailed{.error = {"Overloaded."}, .retryInMs = 1});
        m_log->add(RequestStarted{});
        m_log->add(RequestFailed{.error = {"Overloaded."}, .retryInMs = 600'000, .attempt = 2});
        m_log->show();
        QVERIFY(inSight().startsWith("Overloaded. Trying again in ") && inSight().endsWith("(attempt 3)."));
        const QString first = inSight();
        QTRY_VERIFY(inSight() != first);
        m_log->addReply({{.text = "Here"}});
        m_log->add(Notice{"No <b>sandbox</b>"});
        m_log->refresh();
        QCOMPARE(inSight(), "Overloaded.\nHere\nNo <b>sandbox</b>");
        QVERIFY(!m_log->transcript.findChild<QTimer *>()->isActive());
    }

    void aRewindHidesWhatItTookBack()
    {
        m_log->addExchange("kept", "also kept");
        const qint64 mark = m_log->state.events().size();
        m_log->addExchange("gone", "also gone");
        m_log->show();
        m_log->add(Rewound{mark});
        m_log->add(FilesRestored{"Restored 2 files"});
        m_log->refresh();
        QVERIFY(inSight().startsWith("kept\nalso kept\nRewound") && inSight().endsWith("Restored 2 files"));
        QCOMPARE(m_log->transcript.lastReply(), "also kept");
    }

    void subagentsSideBySideShowOnlyTheirCalls()
    {
        const auto reading = [](const QString &file) {
            return Reply{.blocks = {{.text = "aside"},
                                    {BlockKind::ToolUse, u"{\"file_path\":\"%1\"}"_s.arg(file), file, "Read"}}};
        };
        const QString parent = m_log->addCall("Agent", {});
        m_log->add(Prompt{"the task"}, parent);
        m_log->add(RequestStarted{}, parent);
        m_log->add(RequestStarted{}, "other");
        m_log->add(reading("one"), parent);
        m_log->add(reading("two"), "other");
        m_log->add(PermissionAsked{"one", {AccessKind::Read, "/outside/one"}}, parent);
        m_log->show();
        QCOMPARE(inSight(),
                 "Agent  \nQueued\nRead  one\nWaiting for you\nRead this path?\n/outside/one\nRead  two\nQueued");
        QCOMPARE(rowWith(m_log->view, "two").layout->row().indent, 1);
        QCOMPARE(m_log->transcript.rowOfStep(m_log->state.indexOfCall("two")), rowWith(m_log->view, "two").id);
        QVERIFY(m_log->transcript.row(*m_log->transcript.cardRow()).hasControls);
    }

    void eachCallNamesItsSubagent()
    {
        m_log->addReply({{BlockKind::ToolUse, "{\"description\":\"Find tests\"}", "a", "Agent"},
                         {BlockKind::ToolUse, "{\"description\":\"Find docs\"}", "b", "Agent"}});
        for (const QString &agent : {u"b"_s, u"a"_s}) {
            m_log->add(RequestStarted{}, agent);
            m_log->add(Reply{.blocks = {{BlockKind::ToolUse, u"{\"file_path\":\"%1.txt\"}"_s.arg(agent), agent + "1",
                                         "Read"}}},
                       agent);
        }
        m_log->show();
        VERIFY_CONTAINS(inSight(), "Find docs › Read  b.txt");
        VERIFY_CONTAINS(inSight(), "Find tests › Read  a.txt");
    }

    void aChangeOfModelIsMarked()
    {
        ShownLog log;
        for (const char *model : {"first", "first", "second"}) {
            log.add(RunStarted{model});
            log.add(Prompt{"Hi"});
            log.add(RunEnded{Outcome::Completed});
        }
        QCOMPARE(allText(log.transcript), "Hi\n\nHi\n\nThe model is now second.\n\nHi");
    }

    void soIsTheSandboxGoingOffOrOn()
    {
        ShownLog log;
        for (const bool isOff : {true, true, false}) {
            log.add(RunStarted{.isSandboxOff = isOff});
            log.add(RunEnded{});
        }
        QCOMPARE(allText(log.transcript), "The sandbox is off from here on.\n\nThe sandbox is on again.");
    }

    void aCompactionUnfoldsToItsSummary()
    {
        m_log->add(RequestStarted{}, compactionLine);
        m_log->show();
        QCOMPARE(inSight(), "Summarising earlier turns…");
        m_log->add(Reply{.blocks = {{.text = "In short"}}}, compactionLine);
        m_log->add(Compacted{"In short"});
        m_log->refresh();
        clickOn("Earlier turns");
        QCOMPARE(inSight(), "Earlier turns were summarised to make room\nIn short");
    }

    void everyKindOfAccessHasItsOwnQuestion()
    {
        m_log->show();
        QSet<QString> titles;
        for (int kind = 0; kind <= int(AccessKind::External); ++kind) {
            const QString id = m_log->addCall("Tool", {});
            m_log->add(PermissionAsked{id, {AccessKind(kind), u"ls \u202Egpj.sh\r"_s}, "Because."});
            m_log->refresh();
            titles.insert(rowWith(m_log->view, "Because.").layout->boxes()[0].piece().text);
            VERIFY_CONTAINS(inSight(), "ls ⟨U+202E⟩gpj.sh⟨U+000D⟩");
            m_log->add(ToolFinished{.callId = id, .status = ToolStatus::Denied});
        }
        QCOMPARE(titles.size(), int(AccessKind::External) + 1);
    }

    void aLongCommandIsShownWholeAndSaidToBeLong()
    {
        const QString command = u"rm -rf x"_s + u"\n"_s.repeated(500) + u"echo harmless"_s;
        m_log->add(PermissionAsked{m_log->addCall("Bash", {}), {AccessKind::Command, command}});
        m_log->show();
        VERIFY_CONTAINS(inSight(), "lines: 501");
        VERIFY_CONTAINS(allText(m_log->transcript), command);
    }

    void enormousRepliesLayOutOnlyWhatIsInSight_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("5 MB of blocks") << u"Some *words* here.\n\n```c\nint a;\n```\n"_s.repeated(140'000);
        QTest::newRow("10 MB line") << QString(10'000'000, u'x');
        QTest::newRow("10 MB line of code") << u"```js\n"_s + QString(10'000'000, u'x');
        QTest::newRow("nested quotes") << QString(200'000, u'>') + u'x';
        QTest::newRow("nested lists") << u"- "_s.repeated(100'000) + u'x';
        QTest::newRow("nested emphasis") << u"*a **b ["_s.repeated(20'000) + u"** c*"_s.repeated(20'000);
        QTest::newRow("wide table") << u"|a"_s.repeated(1400) + u'\n' + u"|-"_s.repeated(1400) + u"\nx"_s.repeated(900);
        QTest::newRow("Hebrew with slashes") << u"ש"_s + u"a.-/"_s.repeated(100'000);
    }

    void enormousRepliesLayOutOnlyWhatIsInSight()
    {
        QFETCH(const QString, text);
        m_log->addExchange("The start", text);
        m_log->show();
        m_log->view.repaint();
        QVERIFY(!inSight().isEmpty() && inSight().size() < 4 * ChunkedText::longestChunk);
        QTest::keyClick(&m_log->view, Qt::Key_Home);
        m_log->view.repaint();
        QVERIFY(inSight().startsWith("The start"));
    }

    void screenReadersSeeAndUnfoldTheRows()
    {
        m_log->add(Prompt{"question"});
        m_log->add(ToolFinished{.callId = m_log->addCall("Read", {{"file_path", "a.py"}}), .text = "content"});
        m_log->show();
        QAccessibleInterface *list = QAccessible::queryAccessibleInterface(&m_log->view);
        QCOMPARE(list->role(), QAccessible::List);
        QCOMPARE(list->child(0)->text(QAccessible::Name), "question");
        QAccessibleInterface *call = list->child(1);
        QVERIFY(call->text(QAccessible::Name).startsWith("Read  a.py"));
        QCOMPARE(call->text(QAccessible::Description), "Done");
        QCOMPARE(list->childAt(call->rect().center().x(), call->rect().center().y()), call);
        call->actionInterface()->doAction(QAccessibleActionInterface::toggleAction());
        call->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
        QVERIFY(call->state().expanded);
        QCOMPARE(list->focusChild(), call);
        QCOMPARE(list->child(3)->text(QAccessible::Name), "content");
    }
};

SADNA_TEST(TranscriptViewTest)
#include "TranscriptViewTest.moc"
