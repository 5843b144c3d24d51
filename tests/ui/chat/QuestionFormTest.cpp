#include "ui/chat/form/QuestionForm.h"

#include "tests/ui/chat/ChatFixture.h"
#include "tests/ui/chat/ShownLog.h"

#include <QApplication>
#include <QCheckBox>
#include <QDesktopServices>
#include <QJsonDocument>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSignalSpy>

using namespace sadna;
using namespace sadna::test;

namespace {

// With ' for ".
QJsonObject object(QByteArray json)
{
    return QJsonDocument::fromJson(json.replace('\'', '"')).object();
}

// The form of an external tool, on its own.
struct ShownForm : WidgetDriver {
    explicit ShownForm(const QuestionAsked &question) : form({.toolName = "mcp__s__t", .question = question}, nullptr)
    {
        QObject::connect(&form, &QuestionForm::answered, [this](const QuestionAnswered &given) { answer = given; });
        form.show();
        drive(&form);
    }

    QuestionForm form;
    std::optional<QuestionAnswered> answer;
};

const ApiReply twoQuestions{
    .calls = {{"AskUserQuestion",
               object("{'questions': [{'question': 'Which <b>store</b>?', 'header': 'Store', 'options': [{'label': "
                      "'SQLite', 'description': 'One file'}, {'label': 'Postgres'}]}, {'question': 'Which extras?', "
                      "'multiSelect': true, 'options': [{'label': 'Tests'}, {'label': 'Docs'}]}]}")}}};

} // namespace

class QuestionFormTest : public QObject
{
    Q_OBJECT

    QList<QUrl> m_opened;

public slots:
    void noteOpened(const QUrl &address) { m_opened.append(address); }

private slots:
    void questionsAreAnsweredByKeyboard()
    {
        ChatFixture chat;
        chat.send("Go", {twoQuestions, {.text = "Thanks"}});
        EVENTUALLY(chat.isShown("questionForm"));
        QCOMPARE(QApplication::focusWidget()->objectName(), "prompt");
        chat.press(Qt::Key_Q, Qt::AltModifier);
        chat.press(Qt::Key_Space);
        chat.press(Qt::Key_Return);
        QCOMPARE(chat.session().state().waitingStep()->toolName, "AskUserQuestion");
        chat.press(Qt::Key_Space); // the focus has moved to the question that was left open
        chat.press(Qt::Key_Tab);
        chat.press(Qt::Key_Tab);
        chat.keys("a demo");
        chat.press(Qt::Key_Return);
        EVENTUALLY(chat.hasEndedWith("Thanks"));
        QCOMPARE(chat.api.requests().last().resultText(),
                 "Which <b>store</b>?\nThe user answers: SQLite\n\nWhich extras?\nThe user answers: Tests, a demo");
        QCOMPARE(QApplication::focusWidget()->objectName(), "prompt");
    }

    void theFocusStaysInSightInATallForm()
    {
        ChatFixture chat;
        chat.pane.resize(700, 330);
        chat.send("Go", {twoQuestions});
        EVENTUALLY(chat.isShown("questionForm"));
        const QWidget *viewport = chat.find<TranscriptView>()->viewport();
        QVERIFY(chat.find<QWidget>("questionForm")->height() > viewport->height());
        chat.press(Qt::Key_Q, Qt::AltModifier);
        for (int step = 0; step < 6; ++step, chat.press(Qt::Key_Tab)) {
            const QWidget *focus = QApplication::focusWidget();
            QVERIFY(viewport->rect().contains(QRect(focus->mapTo(viewport, QPoint()), focus->size())));
        }
    }

    void aHalfFilledFormSurvivesALookAtAnotherConversation()
    {
        ChatFixture chat;
        chat.send("Go", {twoQuestions, {.text = "Thanks"}});
        chat.find<QWidget>("field:1")->findChild<QLineEdit *>()->setText("Redis");
        Session *asking = &chat.session();
        chat.pane.setSession(Session::create(chat.project.root(), &chat.pane));
        QVERIFY(!chat.isShown("questionForm"));
        chat.pane.setSession(asking);
        QCOMPARE(chat.find<QWidget>("field:1")->findChild<QLineEdit *>()->text(), "Redis");
        chat.click("declineQuestion");
        EVENTUALLY(chat.hasEndedWith("Thanks"));
        VERIFY_CONTAINS(chat.api.requests().last().resultText(), "There is no answer");
    }

    void anApprovedPlanChangesTheModeForLaterRunsToo()
    {
        ChatFixture chat;
        QMenu *modes = chat.find<QPushButton>("modeMenu")->menu();
        emit modes->aboutToShow();
        modes->findChild<QAction *>("plan")->trigger();
        chat.send("Plan it", {{.calls = {{"ExitPlanMode", {{"plan", "1. Write **a.txt**"}}}}},
                              {.calls = {{"Write", {{"file_path", "a.txt"}, {"content", "a"}}}}},
                              {.text = "Written"}});
        EVENTUALLY_CONTAINS(chat.chatText(), "Go ahead with this plan?");
        VERIFY_CONTAINS(chat.chatText(), "Write a.txt");
        chat.click("choice:accept-edits");
        EVENTUALLY(chat.hasEndedWith("Written"));
        QCOMPARE(chat.project.read("a.txt"), "a");
        chat.send("More", {{.text = "Again"}});
        EVENTUALLY(chat.hasEndedWith("Again"));
        QCOMPARE(chat.session().state().lastRun().mode, PermissionMode::AcceptEdits);
    }

    void theChecklistFollowsTheAgentAndGoesWhenAllIsDone()
    {
        const auto list = [](const QByteArray &first, const QByteArray &second) {
            return ApiCall{"TodoWrite", object("{'todos': [{'content': 'Fix', 'status': '" + first +
                                               "'}, {'content': 'Test', 'status': '" + second + "'}]}")};
        };
        ChatFixture chat;
        chat.send("Go", {{.calls = {list("completed", "in_progress"), twoQuestions.calls.first()}},
                         {.calls = {list("completed", "completed")}},
                         {.text = "Finished"}});
        EVENTUALLY(chat.isShown("checklist"));
        QCOMPARE(chat.find<QPushButton>("checklistHeading")->text(), "Checklist: 1 of 2 done");
        chat.click("declineQuestion");
        EVENTUALLY(chat.hasEndedWith("Finished"));
        QVERIFY(!chat.isShown("checklist"));
    }

    void valuesHaveTheTypesOfTheirFields()
    {
        ShownForm shown({.schema = object(
                             "{'properties': {'n': {'type': 'integer', 'default': 3000000000}, 'x': {'type': 'number', "
                             "'default': 1.5}, 'on': {'type': 'boolean', 'default': true}, 'e': {'enum': ['a', 'b'], "
                             "'enumNames': ['A', 'B'], 'default': 'b'}, 'm': {'type': 'array', 'items': {'enum': ['p', "
                             "'q']}, 'default': ['q']}, 'long': {'enum': [1, 2, 3, 4, 5, 6, 7, 8], 'default': 8}, "
                             "'left': {'type': 'string'}}}")});
        shown.click("submitAnswer");
        QCOMPARE(shown.answer->values,
                 object("{'n': 3000000000, 'x': 1.5, 'on': true, 'e': 'b', 'm': ['q'], 'long': 8}"));
    }

    void aWrongValueIsNotSent_data()
    {
        QTest::addColumn<QByteArray>("field");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("missing") << QByteArray("'type': 'string'") << " " << "needs an answer";
        QTest::newRow("fraction") << QByteArray("'type': 'integer'") << "1.5" << "whole number";
        QTest::newRow("comma") << QByteArray("'type': 'number'") << "1,500" << "a number";
        QTest::newRow("range") << QByteArray("'type': 'number', 'maximum': 9") << "10" << "at most 9";
        QTest::newRow("length") << QByteArray("'minLength': 3") << "ab" << "at least 3 characters";
        QTest::newRow("date") << QByteArray("'format': 'date'") << "2027-02-30" << "a date";
        QTest::newRow("email") << QByteArray("'format': 'email'") << "me" << "email";
    }

    void aWrongValueIsNotSent()
    {
        QFETCH(QByteArray, field);
        QFETCH(QString, typed);
        QFETCH(QString, complaint);
        ShownForm shown({.schema = object("{'required': ['f'], 'properties': {'f': {" + field + "}}}")});
        shown.find<QLineEdit>()->setText(typed);
        shown.click("submitAnswer");
        QVERIFY(!shown.answer);
        VERIFY_CONTAINS(shown.text("complaint"), complaint);
    }

    void aFormThatCannotBeShownCanOnlyBeDeclined()
    {
        for (const QuestionAsked &question :
             {QuestionAsked{.schema = object("{'properties': {'f': {'type': 'object'}}}")},
              QuestionAsked{.url = "file:///tmp/a.desktop"}}) {
            const ShownForm shown(question);
            QVERIFY(shown.isShown("complaint"));
            QCOMPARE(shown.form.findChildren<QPushButton *>().size(), 1);
        }
    }

    void aPageOpensOnlyOnTheClick()
    {
        QDesktopServices::setUrlHandler("https", this, "noteOpened");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        ShownForm shown({.url = "https://sign-in.example/a?b=1"});
        QVERIFY(m_opened.isEmpty());
        shown.click("openPage");
        QCOMPARE(m_opened, {QUrl("https://sign-in.example/a?b=1")});
        QCOMPARE(shown.answer->action, QuestionAction::Accept);
    }
};

SADNA_TEST(QuestionFormTest)
#include "QuestionFormTest.moc"
