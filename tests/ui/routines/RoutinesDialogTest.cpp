#include "agentlib/automation/routines/RoutineFile.h"
#include "tests/support/RoutineFixture.h"
#include "tests/ui/WindowFixture.h"

#include <QAction>
#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTabWidget>

using namespace sadna;
using namespace sadna::test;

namespace {

class RoutinesWindow : public WindowFixture
{
public:
    StandInPrograms programs;

    RoutinesWindow()
    {
        const QProcessEnvironment variables = programs.environment();
        for (const QString &name : variables.keys())
            qputenv(qPrintable(name), variables.value(name).toUtf8());
    }

    static QString pathOf(const QString &name) { return automation::ownRoutinesFolder() + '/' + name + ".yaml"; }
    void save(const QString &text) const
    {
        project.write(pathOf("job"), ("project: " + project.root() + '\n' + text).toUtf8());
    }

    void openRoutines()
    {
        startInProject();
        trigger("routines");
    }

    void showPage(int index) const { find<QTabWidget>("routineTabs")->setCurrentIndex(index); }
    void fill(const QString &path, const QString &text) const { find<QLineEdit>(path)->setText(text); }
};

} // namespace

class RoutinesDialogTest : public QObject
{
    Q_OBJECT

private slots:
    void aTemplateIsSavedRunAndOpenedAsAConversation()
    {
        RoutinesWindow app;
        app.openRoutines();
        EVENTUALLY(app.isShown("noRoutines"));
        app.trigger("template/text-to-json");
        app.fill("routineName", "חילוץ");
        app.click("saveRoutine");
        EVENTUALLY_CONTAINS(app.rows("routineList").join('|'), "חילוץ\nNever run");

        app.api.append({jsonReply({{"name", "<b>Noa</b>"},
                                   {"email", QJsonValue()},
                                   {"organisation", QJsonValue()},
                                   {"request", "Chairs"},
                                   {"due_date", QJsonValue()},
                                   {"urgent", false}})});
        app.click("runRoutine");
        app.type("variable/text", "Noa wants chairs");
        app.click("agree");
        EVENTUALLY_EQUAL(app.rows("routineHistory"), QStringList{"Done"});
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("runDetails")->toPlainText(), "<b>Noa</b>");
        app.click("openRun");
        EVENTUALLY_CONTAINS(app.session().state().title(), "Fill in the fields");
    }

    void theFormChangesOnlyWhatWasEdited()
    {
        RoutinesWindow app;
        app.save("# Mine\nprompt: Go  # short\n\n# Cheap\nmodel: a\nmax_tokens: 900\n");
        app.openRoutines();
        app.click("editRoutine");
        app.fill("model", "claude-haiku-5-5");
        app.fill("max_turns", "many");
        EVENTUALLY_CONTAINS(app.text("routineStatus"), "max_turns: expected a whole number");
        app.fill("max_turns", "");
        app.fill("tools", "none");
        app.showPage(2);
        app.click("add/files");
        app.fill("prechecks/0/files", "*.csv");
        app.find<QCheckBox>("alert/desktop")->setChecked(true);
        app.click("saveRoutine");
        EVENTUALLY_EQUAL(QString(app.project.read(app.pathOf("job"))).section('\n', 1),
                         "# Mine\nprompt: Go  # short\n\n# Cheap\nmodel: claude-haiku-5-5\nmax_tokens: 900\ntools: []\n"
                         "prechecks:\n  - files: \"*.csv\"\nalert:\n  desktop: true\n");
    }

    void aBrokenFileOpensAsTextAndAChangedOneIsNotOverwritten()
    {
        RoutinesWindow app;
        app.save("prompt: \"open\n");
        app.openRoutines();
        EVENTUALLY_CONTAINS(app.text("routineProblem"), "never closed");
        app.click("editRoutine");
        EVENTUALLY(app.isShown("routineSource"));
        app.find<QPlainTextEdit>("routineSource")->setPlainText("project: " + app.project.root() + "\nprompt: Mine\n");
        app.showPage(0);
        QCOMPARE(app.find<QPlainTextEdit>("prompt")->toPlainText(), "Mine");

        app.save("prompt: Theirs\n");
        app.click("saveRoutine");
        EVENTUALLY_CONTAINS(app.text("routineStatus"), "changed meanwhile");
        app.find<QDialog>("routineEditor")->reject();
        EVENTUALLY(app.isShown("confirm"));
        VERIFY_CONTAINS(app.project.read(app.pathOf("job")), "Theirs");
    }

    void enterInTheEditorSaves()
    {
        RoutinesWindow app;
        app.openRoutines();
        app.trigger("template/blank");
        app.type("routineName", "mine");
        QTest::keyClick(app.find<QWidget>("routineName"), Qt::Key_Return);
        EVENTUALLY(!app.rows("routineList").filter("mine").isEmpty());
    }

    void theCrontabFollowsSchedulingEditingAndDeleting()
    {
        RoutinesWindow app;
        app.save("prompt: Go\nschedule: 0 2 * * *\n");
        app.programs.setCrontab("1 1 * * * mine\n");
        app.api.requireKey(WindowFixture::apiKey);
        app.openRoutines();
        app.click("scheduleRoutine");
        EVENTUALLY_CONTAINS(app.text("routineProblem"), "would fail under cron");
        app.click("saveKeyAndSchedule");
        EVENTUALLY_CONTAINS(app.text("routineFacts"), "Scheduled as 0 2 * * *");

        app.click("editRoutine");
        app.fill("schedule", "*/5 * * * *");
        app.click("saveRoutine");
        EVENTUALLY_CONTAINS(app.text("routineFacts"), "Scheduled as */5 * * * *");
        app.click("deleteRoutine");
        app.click("confirm");
        EVENTUALLY(app.isShown("noRoutines"));
        QCOMPARE(app.programs.crontab(), "1 1 * * * mine\n");
    }

    void aRepositorysRoutineRunsOnlyOnceApprovedAndCanBeStopped()
    {
        RoutinesWindow app;
        app.project.write(".sadna/routines/theirs.yaml", "prompt: Go \u202e on\n");
        app.openRoutines();
        app.click("approveRoutine");
        QVERIFY(!app.find<QWidget>("runRoutine")->isEnabled());
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("approvedSource")->toPlainText(), "U+202E");
        app.click("agree");
        app.api.append({{.text = "Slow", .fault = ApiReply::Fault::Stall}});
        app.click("runRoutine");
        EVENTUALLY_EQUAL(app.rows("routineHistory"), QStringList{"Running"});
        app.click("runRoutine");
        EVENTUALLY_EQUAL(app.rows("routineHistory"), QStringList{"Stopped"});
    }

    void aConversationIsSavedAsACheck()
    {
        RoutinesWindow app;
        app.startInProject();
        QVERIFY(!app.find<QAction>("saveAsCheck")->isEnabled());
        app.api.append({{.calls = {{"Glob", {{"pattern", "*"}}}}}, {.text = "It is empty."}});
        app.send("List it");
        app.waitForEnd();
        app.trigger("saveAsCheck");
        QCOMPARE(app.find<QLineEdit>("expect/tools")->text(), "Glob");
        app.fill("expect/keywords", "empty");
        app.click("saveCheck");
        EVENTUALLY(!app.window().findChild<QWidget *>("saveCheck"));
        const QString output = Cli().run({"check", app.project.path(".sadna/checks/list-it.yaml")}).output;
        VERIFY_CONTAINS(output, "✓ says “empty”");
        VERIFY_CONTAINS(output, "1 of 1 passed");
    }
};

SADNA_TEST(RoutinesDialogTest)

#include "RoutinesDialogTest.moc"
