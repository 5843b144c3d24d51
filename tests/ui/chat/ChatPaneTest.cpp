#include "ui/chat/ChatPane.h"

#include "agentlib/testing/Demo.h"
#include "tests/support/ApiServer.h"
#include "tests/support/TempProject.h"
#include "tests/support/TestRegistry.h"
#include "tests/ui/chat/ShownLog.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>
#include <QTextEdit>

using namespace sadna;
using namespace sadna::test;

class ChatPaneTest : public QObject
{
    Q_OBJECT

    static constexpr int patience = 30'000;

    template <typename Widget = QPushButton>
    Widget *find(const char *name) const
    {
        return m_pane->findChild<Widget *>(name);
    }

    TranscriptView &view() const { return *find<TranscriptView>("transcript"); }
    QString text() const { return allText(*view().transcript()); }
    void click(const char *name) { QTest::mouseClick(find(name), Qt::LeftButton); }
    static void type(const char *keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    void send(const char *prompt, const QList<ApiReply> &script)
    {
        m_server->append(script);
        type(prompt);
        press(Qt::Key_Return);
    }

    bool waitFor(const char *button) const
    {
        return QTest::qWaitFor([&] { return find(button)->isVisible(); }, patience);
    }

    bool waitForEnd(const char *words) const
    {
        return QTest::qWaitFor([&] { return text().contains(words) && !m_pane->session()->isRunning(); }, patience);
    }

    void pick(const char *menuButton, const char *entry)
    {
        QMenu *menu = find(menuButton)->menu();
        menu->popup({});
        // A menu takes no click that lands where the pointer already was.
        menu->setActiveAction(menu->findChild<QAction *>(entry));
        QTest::keyClick(menu, Qt::Key_Return);
    }

    ApiReply writing(const char *file, const char *content = "new line\n") const
    {
        return {.calls = {{"Write", {{"file_path", m_project->path(file)}, {"content", content}}}}};
    }

    std::unique_ptr<TempProject> m_project;
    std::unique_ptr<ApiServer> m_server;
    std::unique_ptr<ChatPane> m_pane;

private slots:
    void init()
    {
        m_project = std::make_unique<TempProject>();
        m_server = std::make_unique<ApiServer>();
        m_pane = std::make_unique<ChatPane>();
        connect(m_pane.get(), &ChatPane::sendRequested, this,
                [this](const Prompt &prompt, const SettingsOverrides &choices) {
                    m_pane->session()->send(prompt, {choices, {m_server->url(), "dummy"}});
                });
        m_pane->setSession(Session::create(m_project->root(), m_pane.get()));
        m_pane->resize(700, 760);
        m_pane->show();
        m_pane->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_pane.get()));
        m_pane->setFocus();
    }

    void cleanup()
    {
        m_pane.reset();
        QCOMPARE(m_server->rejections(), QStringList());
    }

    void enterSendsAndShiftEnterBreaksTheLine()
    {
        QVERIFY(find<QWidget>("emptyChat")->isVisible());
        type(" ");
        QVERIFY(!find("send")->isEnabled());
        press(Qt::Key_Backspace);
        const int oneLine = find<QTextEdit>("prompt")->height();
        type("first");
        press(Qt::Key_Return, Qt::ShiftModifier);
        QVERIFY(find<QTextEdit>("prompt")->height() > oneLine);
        send("second", {{.text = "The **reply**", .thinking = "Hmm", .deltaChars = 2}});
        QCOMPARE(m_pane->draft(), "");
        QVERIFY(waitForEnd("The reply"));
        QVERIFY(text().startsWith("first\nsecond\nThought"));
        QVERIFY(view().isVisible());
        QCOMPARE(find<QLabel>("chatTitle")->text(), "first…");
    }

    void enterDoesNotSendWhileAnInputMethodComposes()
    {
        const QSignalSpy sent(m_pane.get(), &ChatPane::sendRequested);
        type("a");
        QInputMethodEvent composing(u"にほん"_s, {});
        QApplication::sendEvent(QApplication::focusWidget(), &composing);
        press(Qt::Key_Return);
        QInputMethodEvent done;
        done.setCommitString(u"日本"_s);
        QApplication::sendEvent(QApplication::focusWidget(), &done);
        QCOMPARE(sent.size(), 0);
        QCOMPARE(m_pane->draft(), "a日本");
    }

    void stopKeepsWhatArrivedAndTheDraftAndOffersToContinue()
    {
        send("go", {{.text = "Partial words", .fault = ApiReply::Fault::Stall, .faultAfter = 4, .deltaChars = 7}});
        QTRY_VERIFY_WITH_TIMEOUT(textInSight(view()).contains("Partial"), patience);
        m_server->append({{.text = "The rest"}});
        type("next");
        click("stop");
        QVERIFY(waitFor("carryOn"));
        VERIFY_CONTAINS(text(), "Partial");
        QCOMPARE(find("carryOn")->text(), "Continue");
        click("carryOn");
        QVERIFY(waitForEnd("The rest"));
        QVERIFY(!find("carryOn")->isVisible());
        QCOMPARE(m_pane->draft(), "next");
    }

    void aWrongKeyOffersTheConnectionPageAndARetry()
    {
        m_server->requireKey("another");
        send("hello", {{.text = "Welcome"}});
        QVERIFY(waitFor("setUpConnection"));
        const QSignalSpy setUp(m_pane.get(), &ChatPane::connectionSetupRequested);
        click("setUpConnection");
        QCOMPARE(setUp.size(), 1);
        m_server->requireKey("dummy");
        QCOMPARE(find("carryOn")->text(), "Retry");
        click("carryOn");
        QVERIFY(waitForEnd("Welcome"));
        QCOMPARE(m_server->requests().last().raw.count("hello"), 1);
    }

    void anUnsentPromptComesBackAheadOfTheDraft()
    {
        Session *first = m_pane->session();
        type("typed since");
        m_pane->setSession(Session::create(m_project->root(), m_pane.get()));
        emit first->failed({"No <b>key</b>", ErrorKind::Authentication}, "unsent");
        QVERIFY(m_pane->draft().isEmpty() && !find<QWidget>("errorBanner")->isVisible());
        m_pane->setSession(first);
        QCOMPARE(m_pane->draft(), "unsent\n\ntyped since");
        QCOMPARE(find<QLabel>("errorMessage")->text(), "No <b>key</b>");
        QVERIFY(find("bannerSetUpConnection")->isVisible());
        click("dismissError");
        QVERIFY(!find<QWidget>("errorBanner")->isVisible());
    }

    void anEditWaitsForAllowAndTypingDoesNotAnswer()
    {
        send("write", {writing("a.txt"), {.text = "Finished"}});
        QVERIFY(waitFor("allowOnce"));
        VERIFY_CONTAINS(textInSight(view()), "Change this file?");
        QCOMPARE(rowWith(view(), "+new line").layout->boxes()[0].piece().lineFills.last(), Color::SuccessFill);
        const QSignalSpy answered(find<QWidget>("approvalButtons"), SIGNAL(answered(qint64, sadna::PermissionAnswer)));
        send("y a 1 ", {});
        QTest::mouseDClick(find("allowOnce"), Qt::LeftButton);
        QCOMPARE(answered.size(), 0);
        QCOMPARE(m_pane->session()->takeQueued(m_pane->session()->queue().value(0).id)->prompt.text, "y a 1 ");
        click("allowOnce");
        QVERIFY(waitForEnd("Finished"));
        QCOMPARE(m_project->read("a.txt"), "new line\n");
        VERIFY_CONTAINS(text(), "Wrote  a.txt\t+1 −0");
    }

    void allowingForTheConversationNamesItsRuleAndAsksNoMore()
    {
        send("write", {writing("a.txt"), writing("a.txt", "newer\n"), {.text = "Finished"}});
        QVERIFY(waitFor("allowConversation"));
        VERIFY_CONTAINS(textInSight(view()), m_pane->session()->state().waitingStep()->pending->rules.first());
        press(Qt::Key_S, Qt::AltModifier);
        QVERIFY(waitForEnd("Finished"));
        QCOMPARE(m_project->read("a.txt"), "newer\n");
    }

    void aProtectedFileCanBeAllowedOnlyOnce()
    {
        send("write", {writing(".envrc"), {.text = "Finished"}});
        QVERIFY(waitFor("allowOnce"));
        QVERIFY(!find("allowConversation")->isVisible() && !find("allowAlways")->isVisible());
        QVERIFY(!m_pane->menuActions().allowAlways->isEnabled());
        click("deny");
        QVERIFY(waitForEnd("Finished"));
        QVERIFY(!m_project->exists(".envrc"));
    }

    void aDenialWithAMessageWorksByKeyboardAlone()
    {
        send("write", {writing("a.txt"), {.text = "Understood"}});
        QVERIFY(waitFor("deny"));
        press(Qt::Key_Backtab);
        QCOMPARE(QApplication::focusWidget(), find("denyWithMessage"));
        press(Qt::Key_Return);
        send("Use b.txt", {});
        QVERIFY(waitForEnd("Understood"));
        VERIFY_CONTAINS(m_server->requests().last().resultText(), "Use b.txt");
        QVERIFY(!m_project->exists("a.txt"));
        QCOMPARE(QApplication::focusWidget(), find<QWidget>("prompt"));
    }

    void theAllowKeyFirstShowsACardThatIsOutOfSight()
    {
        ApiReply reply = writing("a.txt");
        reply.text = u"paragraph\n\n"_s.repeated(100);
        send("write", {reply, {.text = "Finished"}});
        QVERIFY(waitFor("allowOnce"));
        m_pane->revealStep(0);
        QCOMPARE(find("jumpToLatest")->text(), "Your approval is needed");
        const QSignalSpy answered(find<QWidget>("approvalButtons"), SIGNAL(answered(qint64, sadna::PermissionAnswer)));
        press(Qt::Key_A, Qt::AltModifier);
        QCOMPARE(answered.size(), 0);
        VERIFY_CONTAINS(textInSight(view()), "+new line");
        press(Qt::Key_A, Qt::AltModifier);
        QVERIFY(waitForEnd("Finished"));
    }

    void theMenusDecideModelEffortAndMode()
    {
        pick("modelMenu", "claude-opus-4-6");
        pick("effortMenu", "low");
        pick("modeMenu", "accept-edits");
        m_pane->activateWindow();
        QTRY_VERIFY(m_pane->hasFocus());
        send("write", {writing("a.txt"), {.text = "Finished"}});
        QVERIFY(waitForEnd("Finished"));
        const QJsonObject body = m_server->requests().first().body();
        QCOMPARE(body["model"].toString(), "claude-opus-4-6");
        QCOMPARE(body["output_config"]["effort"].toString(), "low");
        QVERIFY(m_project->exists("a.txt"));
    }

    void aModelIdCanBeTyped()
    {
        find("modelMenu")->menu()->popup({});
        QTest::keyClicks(find<QLineEdit>("customModel"), "my&model");
        QTest::keyClick(find<QLineEdit>("customModel"), Qt::Key_Return);
        QCOMPARE(find("modelMenu")->text(), "my&&model");
        QVERIFY(!find("effortMenu")->isVisible());
    }

    void switchingKeepsDraftScrollPositionAndUnfoldedRows()
    {
        Session *first = m_pane->session();
        send("go", {{.text = u"paragraph\n\n"_s.repeated(100) + "End", .thinking = "Inner voice"}});
        QVERIFY(waitForEnd("End"));
        type("my draft");
        m_pane->revealEvent(1);
        QTest::mouseClick(view().viewport(), Qt::LeftButton, {}, pointOf(view(), "Thought"));
        const QString before = textInSight(view());
        QVERIFY(before.contains("Inner voice"));

        m_pane->setSession(Session::create(m_project->root(), m_pane.get()));
        QVERIFY(m_pane->draft().isEmpty() && !view().isVisible());
        m_pane->setSession(first);
        QCOMPARE(m_pane->draft(), "my draft");
        QCOMPARE(textInSight(view()), before);
    }

    void aReopenedConversationLooksAsItDidLive()
    {
        pick("modelMenu", "claude-opus-4-6");
        m_pane->setDraft("go");
        m_server->append({{.text = "Looking", .calls = {{"Glob", {{"pattern", "*"}}}}}, {.text = "Finished"}});
        click("send");
        QVERIFY(waitForEnd("Finished"));
        const QString live = text();
        const QString model = find("modelMenu")->text();
        const QString id = m_pane->session()->id();
        delete m_pane->session();
        QVERIFY(find("emptyChatOpenFolder")->isVisible());
        m_pane->setSession(Session::open(id, m_project->root(), m_pane.get()));
        QTRY_COMPARE_WITH_TIMEOUT(text(), live, patience);
        QCOMPARE(find("modelMenu")->text(), model);
    }

    void aReadOnlyConversationOffersNoCommand()
    {
        ShownLog log;
        log.add(Prompt{.images = {Image()}});
        log.add(RunEnded{Outcome::MaxTurns});
        m_pane->setSession(Session::readOnly(log.state, m_pane.get()));
        QCOMPARE(textInSight(view()), "The turn limit was reached");
        QVERIFY(!find("carryOn")->isVisible() && !find<QWidget>("composer")->isVisible());
    }

    void theDemoIsLabelledAsScripted()
    {
        QVERIFY(!find<QLabel>("demoLabel")->isVisible());
        m_pane->setDefaults({.model = demoModel.toString()});
        QVERIFY(find<QLabel>("demoLabel")->isVisible());
    }
};

SADNA_TEST(ChatPaneTest)
#include "ChatPaneTest.moc"
