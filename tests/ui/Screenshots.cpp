#include "tests/ui/WindowFixture.h"

#include "ui/theme/Theme.h"

using namespace sadna;
using namespace sadna::test;

// The manual's pictures, for packaging/screenshots. The window and the tools are real; the model is scripted.
class Screenshots : public QObject
{
    Q_OBJECT

    static void script(WindowFixture &fixture, QList<ApiReply> replies)
    {
        int cached = 0;
        for (ApiReply &reply : replies) {
            const int added = cached == 0 ? 4100 : 600;
            reply.usage = {{"input_tokens", 4},
                           {"output_tokens", 60 + reply.text.size() / 2 + 30 * reply.calls.size()},
                           {"cache_read_input_tokens", cached},
                           {"cache_creation_input_tokens", added}};
            reply.paceMs = 60;
            cached += added;
        }
        fixture.api.append(replies);
    }

    static void talk(WindowFixture &fixture, const QString &project, const QStringList &prompts)
    {
        fixture.project.write(project + "/README.md", "# " + project.toUtf8() + '\n');
        fixture.start({.folder = fixture.project.path(project)});
        for (const QString &prompt : prompts) {
            script(fixture, {{.calls = {{"Glob", {{"pattern", "**/*.py"}}}}}, {.text = prompt.repeated(9)}});
            fixture.send(prompt);
            fixture.waitForEnd();
            fixture.trigger("newConversation");
        }
    }

    static QList<ApiReply> repair()
    {
        const ApiCall runTests{"Bash", {{"command", "python3 -B -m unittest"}}};
        const QString fix = "if digits.startswith(\"972\"):\n        digits = \"0\" + digits[3:]";
        return {
            {.thinking = "The failing assertion should show which input goes wrong.", .calls = {runTests}},
            {.calls = {{"Grep", {{"pattern", "format_phone"}}},
                       {"Read", {{"file_path", "phone.py"}}},
                       {"Read", {{"file_path", ".env"}}}}},
            {.text = "`format_phone` strips the plus sign before it looks for the prefix, so `+972` never matches. "
                     "The check has to work on the digits:\n\n```python\n" +
                     QString(fix).replace("\n    ", "\n") + "\n```",
             .calls = {{"Edit",
                        {{"file_path", "phone.py"},
                         {"old_string", "if digits.startswith(\"+972\"):\n        digits = \"0\" + digits[4:]"},
                         {"new_string", fix}}}}},
            {.text = "Now the tests again.", .calls = {runTests}},
        };
    }

private slots:
    void window()
    {
        WindowFixture fixture;
        talk(fixture, "inventory", {"Why is the import slow?", "Explain the stock report"});
        for (const QString &name : {u"phone.py"_s, u"test_phone.py"_s})
            fixture.project.write("shop-api/" + name, embeddedFile("demo/" + name + ".txt"));
        fixture.project.write("shop-api/.env", "TOKEN=sample\n");
        talk(fixture, "shop-api", {"Where are type hints missing?", "Review the auth module"});
        fixture.window().resize(1440, 860);
        fixture.trigger("resetLayout");

        script(fixture, repair());
        fixture.send("The phone tests fail on numbers with a country code. Find out why and fix it.");
        fixture.answer();
        fixture.answer();
        EVENTUALLY(fixture.session().state().waitingStep() && fixture.api.repliesLeft() == 0);
        fixture.clickRow("timeline", "Edit, phone.py");
        EVENTUALLY(!fixture.diffRows().isEmpty());
        for (const QString &theme : {u"light"_s, u"dark"_s}) {
            fixture.trigger(theme + "Theme");
            // Painting asks for the syntax colours, and nothing announces that all of them have come.
            QTest::qWait(2000);
            QVERIFY(fixture.window().grab().save(SADNA_SOURCE_DIR "/docs/images/window-" + theme + ".png", nullptr, 0));
        }
    }
};

SADNA_TEST(Screenshots)
#include "Screenshots.moc"
