#include "tests/ui/WindowFixture.h"
#include "ui/chat/ChatPane.h"

using namespace sadna;
using namespace sadna::test;

class UnsentCommentsTest : public QObject
{
    Q_OBJECT

private slots:
    void theyAreInTheDraftAfterARestart()
    {
        WindowFixture fixture;
        fixture.api.append({{.calls = {{"Write", {{"file_path", "a.txt"}, {"content", "one\n"}}}}}, {.text = "Done."}});
        fixture.startInProject();
        fixture.send("Write it");
        fixture.answer();
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        EVENTUALLY(!fixture.diffRows().isEmpty());
        fixture.click("commentButton");
        fixture.type("commentText", "Why one?\r");
        EVENTUALLY_EQUAL(fixture.text("commentCount"), "1 comment for the agent");
        fixture.type("prompt", "Also");

        fixture.start({.resumeId = fixture.session().id()});
        EVENTUALLY_CONTAINS(fixture.find<ChatPane>()->draft(), "a.txt, line 1:\n```diff\n+one\n```\nWhy one?\n\nAlso");
    }
};

SADNA_TEST(UnsentCommentsTest)
#include "UnsentCommentsTest.moc"
