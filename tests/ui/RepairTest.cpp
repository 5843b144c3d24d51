#include "tests/ui/WindowFixture.h"

#include "ui/chat/ChatPane.h"

using namespace sadna;
using namespace sadna::test;

class RepairTest : public QObject
{
    Q_OBJECT

    static void writeBrokenProject(const TempProject &project)
    {
        project.write("price.py", "def total(price, count):\n    return price + count\n");
        project.write("test_price.py", "import unittest\nfrom price import total\n\n\n"
                                       "class Price(unittest.TestCase):\n"
                                       "    def test_total(self):\n        self.assertEqual(total(3, 4), 12)\n");
        project.commitAll();
    }

    static QList<ApiReply> repairScript()
    {
        const ApiCall runTests{"Bash", {{"command", "python3 -B -m unittest"}}};
        QList<ApiReply> script = {
            {.text = "I'll run the tests.", .thinking = "See how they fail.", .calls = {runTests}},
            {.calls = {{"Grep", {{"pattern", "def total"}}}, {"Read", {{"file_path", "price.py"}}}}},
            {.calls =
                 {{"Edit",
                   {{"file_path", "price.py"}, {"old_string", "price + count"}, {"new_string", "price * count"}}}}},
            {.calls = {runTests}},
            {.text = "`total` added where it had to multiply."},
        };
        // At Sonnet 5.6's prices: $0.002 + $0.002 + $0.0003.
        for (ApiReply &reply : script)
            reply.usage = {{"input_tokens", 1000}, {"output_tokens", 200}, {"cache_read_input_tokens", 3000}};
        return script;
    }

    static void verifyPanes(const WindowFixture &fixture)
    {
        const QString request = "Model, 4k in · 200 out, Done";
        const QStringList expected = {"The price test fails. Fix it.",
                                      request,
                                      "Bash, python3 -B -m unittest, Failed",
                                      request,
                                      "Grep, def total, Done",
                                      "Read, price.py, Done",
                                      request,
                                      "Edit, price.py, Done",
                                      request,
                                      "Bash, python3 -B -m unittest, Done",
                                      request};
        QCOMPARE(fixture.rows("timeline").replaceInStrings(QRegularExpression(", [^,]*$"), ""), expected);
        VERIFY_CONTAINS(fixture.rows("timeline")[1], "$0.004");
        VERIFY_CONTAINS(fixture.text("timelineTotals"), "5 calls");

        QCOMPARE(fixture.rows("changedFiles"), QStringList({"price.py · +1 −1"}));
        EVENTUALLY_EQUAL(fixture.diffRows(), QStringList({"def total(price, count):", "    return price + count",
                                                          "    return price * count"}));

        const Money total = Money::fromUsd(0.0215);
        QCOMPARE(fixture.session().state().spending().cost(), total);
        QCOMPARE(fixture.text("conversationCost"), total.toString());
        QCOMPARE(fixture.text("contextUsed"), "4.2k of 1M");
        QCOMPARE(fixture.text("cachedShare"), "Cached 75%");
        EVENTUALLY_EQUAL(fixture.text("todayCost"), "Today " + total.toString());
        EVENTUALLY(fixture.rows("conversations").value(1).endsWith(total.toString()));
        QCOMPARE(fixture.text("runState"), "Done");
    }

private slots:
    void theAgentRepairsAProjectAndTheConversationSurvivesARestart()
    {
        WindowFixture fixture;
        writeBrokenProject(fixture.project);
        fixture.api.append(repairScript());
        fixture.startInProject();

        fixture.send("The price test fails. Fix it.");
        EVENTUALLY_EQUAL(fixture.text("runState"), "Waiting for your approval");
        VERIFY_CONTAINS(fixture.rows("conversations").value(1), "Needs you");
        QCOMPARE(fixture.answer(), "python3 -B -m unittest");
        QCOMPARE(fixture.answer(), fixture.project.path("price.py"));
        QCOMPARE(fixture.answer(), "python3 -B -m unittest");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);

        QCOMPARE(fixture.project.read("price.py"), "def total(price, count):\n    return price * count\n");
        VERIFY_CONTAINS(fixture.api.requests()[1].resultText(), "7 != 12");
        VERIFY_CONTAINS(fixture.api.requests()[4].resultText(), "OK");
        verifyPanes(fixture);

        const QString id = fixture.session().id();
        fixture.type("prompt", "Half a thought");
        fixture.start();
        QCOMPARE(fixture.session().id(), id);
        QCOMPARE(fixture.find<ChatPane>()->draft(), "Half a thought");
        verifyPanes(fixture);

        fixture.api.append({{.text = "You're welcome."}});
        fixture.send("Thanks.");
        QCOMPARE(fixture.waitForEnd(), Outcome::Completed);
        const QList<ApiRequest> requests = fixture.api.requests();
        QCOMPARE(requests.size(), 6);
        QVERIFY(requests[5].extends(requests[4]));
        QCOMPARE(fixture.api.rejections(), QStringList());
    }
};

SADNA_TEST(RepairTest)
#include "RepairTest.moc"
