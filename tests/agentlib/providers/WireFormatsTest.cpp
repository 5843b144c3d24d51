#include "agentlib/loop/RunSummary.h"
#include "tests/agentlib/providers/OneRequest.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

// What holds in all three formats.
class WireFormatsTest : public QObject
{
    Q_OBJECT

    static void use(AgentFixture &agent, const QString &protocol)
    {
        agent.options.settings.provider = protocol;
        agent.options.settings.model = protocol == "anthropic" ? "claude-sonnet-5-6" : "gpt-6.1-sol";
    }

    static QByteArrayList textStream(const QString &protocol, const QByteArray &text)
    {
        if (protocol == "openai-chat")
            return {"{`choices`:[{`delta`:{`content`:`" + text + "`}}]}"};
        if (protocol == "anthropic")
            return {"{`type`:`content_block_start`,`index`:0,`content_block`:{`type`:`text`}}",
                    "{`type`:`content_block_delta`,`index`:0,`delta`:{`type`:`text_delta`,`text`:`" + text + "`}}"};
        return {"{`type`:`response.output_item.added`,`output_index`:0,`item`:{`type`:`message`}}",
                "{`type`:`response.output_text.delta`,`output_index`:0,`delta`:`" + text + "`}"};
    }

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("protocol");
        for (const char *protocol : {"anthropic", "openai-chat", "openai-responses"})
            QTest::newRow(protocol) << protocol;
    }

    void aRunEditsAFileAndEachRequestExtendsTheLast()
    {
        QFETCH_GLOBAL(QString, protocol);
        AgentFixture agent;
        use(agent, protocol);
        const QString text = "שלום \uFEFF你好 😀!";
        const ApiReply writing{
            .text = text,
            .thinking = "First the file.",
            .calls = {{"Write", {{"file_path", "a"}, {"content", text}}}, {"Glob", {{"pattern", "*"}}}},
            .deltaChars = 1,
            .splitBytes = 7};
        QCOMPARE(agent.run({writing, {.text = "Done.", .thinking = "That is all."}}).error.message, "");
        agent.reopen();
        QCOMPARE(agent.run({{.text = "Again."}}).error.message, "");
        QCOMPARE(replyText(agent.events<Reply>().first()), text);
        QCOMPARE(agent.project.read("a"), text.toUtf8());
        const QList<ApiRequest> requests = agent.api.requests();
        QVERIFY(requests[1].raw.contains("First the file."));
        for (qsizetype index = 1; index < 3; ++index) {
            const QByteArray earlier = requests[index - 1].raw;
            QVERIFY(requests[index].raw.startsWith(earlier.first(earlier.lastIndexOf("}],\""))));
        }
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void usageIsPriced()
    {
        QFETCH_GLOBAL(QString, protocol);
        AgentFixture agent;
        use(agent, protocol);
        const QJsonObject usage{{"input_tokens", 30},
                                {"cache_read_input_tokens", 60},
                                {"cache_creation_input_tokens", 10},
                                {"output_tokens_details", QJsonObject{{"thinking_tokens", 4}}}};
        agent.run({{.text = "Done.", .usage = usage}});
        const Charge charge = agent.events<Reply>().value(0).charge;
        QCOMPARE(charge.usage, (Usage{.input = 30, .output = 10, .thinking = 4, .cacheRead = 60, .cacheWrite5m = 10}));
        QCOMPARE(charge.cost, Money::fromUsd((30 * 2 + 10 * 10 + 60 * 0.1 + 10 * 2.5) / 1e6));
        QVERIFY(!charge.partial);
    }

    void aConversationMovesToTheOtherFormatsAndBack()
    {
        QFETCH_GLOBAL(QString, protocol);
        AgentFixture agent;
        QStringList route = {"anthropic", "openai-chat", "openai-responses"};
        route.removeAll(protocol);
        for (const QString &stop : QStringList{protocol} + route + QStringList{protocol}) {
            use(agent, stop);
            const ApiReply reading{.text = "said over " + stop,
                                   .thinking = "thought over " + stop,
                                   .calls = {{"Glob", {{"pattern", stop}}}}};
            QCOMPARE(agent.run({reading, {.text = "Done."}}).error.message, "");
        }
        const QByteArray last = agent.api.requests().last().raw;
        QCOMPARE(last.count("said over"), 4);
        QCOMPARE(last.count("thought over"), 2);
        QCOMPARE(agent.api.rejections(), QStringList());
    }

    void aCallOfAReplyThatWasCutOrBrokenOffDoesNotRun()
    {
        QFETCH_GLOBAL(QString, protocol);
        AgentFixture agent;
        use(agent, protocol);
        const QList<ApiCall> calls = {{"Write", {{"file_path", "never"}, {"content", "x"}}}};
        const RunEnded end = agent.run({{.calls = calls, .fault = ApiReply::Fault::Drop, .faultAfter = 3},
                                        {.calls = calls, .fault = ApiReply::Fault::ErrorEvent, .faultAfter = 3},
                                        {.calls = calls, .stopReason = "max_tokens"},
                                        {.text = "Done."}});
        QCOMPARE(end.error.message, "");
        QCOMPARE(agent.events<RequestFailed>().size(), 2);
        QVERIFY(!agent.project.exists("never"));
    }

    void imagesAndPdfsGoInPromptsAndResults()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        const QList<Image> attachments = {{"image/png", "UE5H"}, {"application/pdf", "UERG"}};
        one.add(Prompt{"Look.", attachments});
        const Attempt attempt = one.send({.calls = {{"Read"}}});
        one.add(Reply{attempt.blocks, attempt.stopReason});
        one.add(ToolFinished{.callId = attempt.blocks.value(0).callId, .text = "Here.", .images = attachments});
        QCOMPARE(outline(one.send({.text = "Seen."})), "text:Seen.");
        const QMap<QString, QByteArrayList> types = {{"anthropic", {"image", "document"}},
                                                     {"openai-chat", {"image_url", "file"}},
                                                     {"openai-responses", {"input_image", "input_file"}}};
        for (const QByteArray &type : types[protocol])
            QCOMPARE(one.api.requests().last().raw.count("\"type\":\"" + type + '"'), 2);
    }

    void aProviderServesAnotherHistoryOfTheSameLength()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        one.send({.text = "One."});
        one.request.history = {};
        one.add(ConversationStarted{.system = "Other rules."});
        one.add(Prompt{"Other words."});
        one.send({.text = "Two."});
        const QByteArray sent = one.api.requests().last().raw;
        QVERIFY(sent.contains("Other rules.") && sent.contains("Other words.") && !sent.contains("Hello."));
    }

    void searchesAreAskedForCountedAndListed()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        QCOMPARE(one.provider.canSearchWeb(), protocol != "openai-chat");
        if (!one.provider.canSearchWeb())
            return;
        const WebSearch search{.allowedDomains = {"example.org"}, .blockedDomains = {"ads.example.org"}};
        one.request.webSearch = search;
        const QJsonArray pages = {QJsonObject{{"url", "https://example.org/a"}},
                                  QJsonObject{{"url", "https://x.ads.example.org/"}}};
        const QJsonObject found = protocol == "anthropic"
                                      ? QJsonObject{{"type", "web_search_tool_result"}, {"content", pages}}
                                      : QJsonObject{{"type", "web_search_call"},
                                                    {"action", QJsonObject{{"type", "search"}, {"sources", pages}}}};
        const Attempt attempt = one.send({.text = "Found.",
                                          .rawBlocks = {found, found},
                                          .usage = {{"server_tool_use", QJsonObject{{"web_search_requests", 2}}}}});
        QVERIFY(one.api.requests()[0].raw.contains("\"allowed_domains\":[\"example.org\"]"));
        QCOMPARE(webSources(attempt.blocks, search), (QList<WebSource>{{"", "https://example.org/a"}}));
        const Usage searches{.webSearches = attempt.usage.value_or(Usage()).webSearches};
        QCOMPARE(ModelCatalogue::builtIn().find("gpt-6.1-sol").charge(searches).cost, Money::fromUsd(0.02));
    }

    void brokenUtf8BecomesAReplacementCharacter()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        one.stream(textStream(protocol, "a\xFFz"));
        QCOMPARE(one.streamed, "a\uFFFDz");
    }

    void anEndlessReplyIsRefused()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        const Attempt attempt = one.stream(textStream(protocol, QByteArray(8000, 'x')), true);
        QCOMPARE(outline(attempt), "The reply is larger than 16 MB.");
        QVERIFY(!attempt.failure->retryable);
    }

    void endlessBlocksAreRefused()
    {
        QFETCH_GLOBAL(QString, protocol);
        const QByteArray call = "{`choices`:[{`delta`:{`tool_calls`:[{`function`:{`name`:`A`,`arguments`:`{}`}}]}}]}";
        const QByteArray start = protocol == "openai-chat" ? call : textStream(protocol, {}).first();
        VERIFY_CONTAINS(outline(OneRequest(protocol).stream({start}, true)), "parts");
    }

    void deepNestingIsRefusedAndNotTriedAgain()
    {
        QFETCH_GLOBAL(QString, protocol);
        for (const auto &[before, depth] : {std::pair("", 100'000), {"`b`:`\\ud83d`,", 500}}) {
            const Attempt attempt = OneRequest(protocol).stream(
                {'{' + QByteArray(before) + "`a`:" + QByteArray(depth, '[') + QByteArray(depth, ']') + '}'});
            VERIFY_CONTAINS(outline(attempt), "nested");
            QVERIFY(!attempt.failure->retryable);
        }
    }

    void aReplyLargerThanTheReadAheadArrivesWhole()
    {
        QFETCH_GLOBAL(QString, protocol);
        OneRequest one(protocol);
        QVERIFY(!one.send({.text = QString(7'000'000, 'x'), .deltaChars = 5000}).failure);
        QCOMPARE(one.streamed.size(), 7'000'000);
    }

    void aFloodOfTinyValuesIsRefused()
    {
        QFETCH_GLOBAL(QString, protocol);
        const QByteArray values = '[' + QByteArray("[0],").repeated(600'000) + "0]";
        VERIFY_CONTAINS(outline(OneRequest(protocol).stream({"{`a`:" + values + '}'})), "values");
        const ApiCall call{.name = "Read", .rawInput = "{\"a\":" + values + '}'};
        VERIFY_CONTAINS(outline(OneRequest(protocol).send({.calls = {call}})), "values");
    }

    void deeplyNestedArgumentsAreRefusedUnlessTheyAreText()
    {
        QFETCH_GLOBAL(QString, protocol);
        const QString deep = QString(5000, '[') + QString(5000, ']');
        OneRequest one(protocol);
        VERIFY_CONTAINS(outline(one.send({.calls = {{.name = "Read", .rawInput = "{\"a\":" + deep + '}'}}})), "nested");
        QVERIFY(!one.send({.calls = {{"Write", {{"content", "\\\"" + deep}}}}}).failure);
    }

    void anEndlessStreamOfEventsThatSayNothingIsRefused()
    {
        QFETCH_GLOBAL(QString, protocol);
        const QByteArray ping = "{`type`:`ping`,`padding`:`" + QByteArray(500'000, 'x') + "`}";
        QCOMPARE(outline(OneRequest(protocol).stream({ping}, true)), "The stream is longer than 256 MB.");
    }

    void aWebPageInPlaceOfTheApiIsNamed()
    {
        QFETCH_GLOBAL(QString, protocol);
        VERIFY_CONTAINS(outline(OneRequest(protocol).send({.body = "<html>Welcome</html>"})),
                        "Check the server address");
    }
};

SADNA_TEST(WireFormatsTest)
#include "WireFormatsTest.moc"
