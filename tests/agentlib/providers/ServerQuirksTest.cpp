#include "agentlib/core/Json.h"
#include "agentlib/core/Names.h"
#include "tests/agentlib/providers/OneRequest.h"
#include "tests/support/TestRegistry.h"

#include <QRandomGenerator>

using namespace sadna;
using namespace sadna::test;

// How the servers that speak OpenAI's formats differ from each other.
class ServerQuirksTest : public QObject
{
    Q_OBJECT

    static QByteArray delta(const QByteArray &members) { return "{`choices`:[{`delta`:{" + members + "}}]}"; }
    static QByteArray call(const QByteArray &members) { return delta("`tool_calls`:[{" + members + "}]"); }
    static QByteArray finish(const QByteArray &reason) { return "{`choices`:[{`finish_reason`:`" + reason + "`}]}"; }

    // The assistant's message as the next request holds it.
    static QString replayed(OneRequest &one, const Attempt &attempt)
    {
        one.add(Reply{attempt.blocks, attempt.stopReason});
        for (const Block &block : attempt.blocks) {
            if (block.kind == BlockKind::ToolUse)
                one.add(ToolFinished{.callId = block.callId});
        }
        one.add(Prompt{"Go on."});
        one.send({.text = "Done."});
        return compactJson(one.api.requests().last().body().value("messages")[1].toObject()).replace('"', '`');
    }

private slots:
    void chatStreams_data()
    {
        QTest::addColumn<QByteArrayList>("events");
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<QString>("stop");
        const auto row = [](const char *name, const QByteArrayList &events, const char *blocks, const char *stop) {
            QTest::newRow(name) << events << blocks << stop;
        };
        const QByteArray readA = "`function`:{`name`:`Read`,`arguments`:`{\\`a\\`:1}`}";
        const QByteArray hello = delta("`content`:`Hi`");
        row("no [DONE]", {hello, finish("stop")}, "text:Hi", "end_turn");
        row("no finish_reason", {hello, "[DONE]"}, "text:Hi", "end_turn");
        row("comments", {": OPENROUTER PROCESSING", hello, "[DONE]"}, "text:Hi", "end_turn");
        row("stop despite a call", {call("`id`:`a`," + readA), finish("stop")}, "Read:{`a`:1}", "tool_use");
        row("a reused index", {call("`index`:0,`id`:`a`," + readA), call("`index`:0,`id`:`b`," + readA), "[DONE]"},
            "Read:{`a`:1} | Read:{`a`:1}", "tool_use");
        row("no ids or indexes", {call(readA), call(readA), "[DONE]"}, "Read:{`a`:1} | Read:{`a`:1}", "tool_use");
        row("id and name repeated",
            {call("`id`:`a`,`function`:{`name`:`Read`,`arguments`:`{`}"),
             call("`id`:`a`,`function`:{`name`:`Read`,`arguments`:`}`}"), "[DONE]"},
            "Read:{}", "tool_use");
        row("calls interleaved",
            {call("`index`:0,`function`:{`name`:`A`,`arguments`:`{`}"), call("`index`:1,`function`:{`name`:`B`}"),
             call("`index`:0,`function`:{`arguments`:` }`}"), "[DONE]"},
            "A:{ } | B:{}", "tool_use");
        row("arguments as an object", {call("`function`:{`name`:`Read`,`arguments`:{`a`:1}}"), "[DONE]"},
            "Read:{`a`:1}", "tool_use");
        row("reasoning under both names", {delta("`reasoning`:`Hm`,`reasoning_content`:`Hm`"), hello, "[DONE]"},
            "thinking:Hm | text:Hi", "end_turn");
        row("a tag that is no reasoning", {delta("`content`:`Use <think> tags`"), "[DONE]"}, "text:Use <think> tags",
            "end_turn");
        row("only the start of a tag", {delta("`content`:`<th`"), "[DONE]"}, "text:<th", "end_turn");
        row("cut inside the tags", {delta("`content`:`<think>Hm`"), finish("length")}, "thinking:Hm", "max_tokens");
        row("filtered", {hello, finish("content_filter")}, "text:Hi", "refusal");
        row("refused", {delta("`refusal`:`No.`"), finish("stop")}, "", "refusal");
        row("broken off", {hello}, "The connection broke before the reply was complete.", "interrupted");
        row("an error after 200",
            {hello, "{`error`:{`code`:502,`message`:`Gone`},`choices`:[{`finish_reason`:`error`}]}"},
            "The server could not answer (Gone).", "interrupted");
    }

    void chatStreams()
    {
        QFETCH(QByteArrayList, events);
        const Attempt attempt = OneRequest("openai-chat").stream(events);
        QTEST(outline(attempt), "blocks");
        QTEST(nameOf(attempt.stopReason), "stop");
        QVERIFY(!attempt.usage);
    }

    void thinkTagsAreFoundHoweverTheTextIsCut()
    {
        QRandomGenerator random(6);
        OneRequest one("openai-chat");
        const QByteArray text = " <think>a </thin b</think>Yes </think>";
        for (int round = 0; round < 50; ++round) {
            QByteArrayList events;
            for (qsizetype at = 0, size = 0; at < text.size(); at += size) {
                size = random.bounded(1, 12);
                events.append(delta("`content`:`" + text.mid(at, size) + '`'));
            }
            QCOMPARE(outline(one.stream(events << "[DONE]")), "thinking:a </thin b | text:Yes </think>");
        }
    }

    void reasoningGoesBackTheWayItCame()
    {
        const QByteArray hello = delta("`content`:`Hi`");
        for (const auto &[reasoning, expected] :
             {std::pair("`reasoning`:`Hm`", "{`content`:`Hi`,`reasoning`:`Hm`,`role`:`assistant`}"),
              {"`reasoning_content`:`Hm`", "{`content`:`Hi`,`reasoning_content`:`Hm`,`role`:`assistant`}"},
              {"`content`:`<think>Hm</think>`", "{`content`:`<think>Hm</think>Hi`,`role`:`assistant`}"}}) {
            OneRequest one("openai-chat");
            QCOMPARE(replayed(one, one.stream({delta(reasoning), hello, "[DONE]"})), expected);
        }
    }

    void openRoutersDetailsAreJoinedAndItsChargeIsTaken()
    {
        OneRequest one("openai-chat");
        const auto detail = [](const QByteArray &members) { return delta("`reasoning_details`:[{" + members + "}]"); };
        const Attempt attempt = one.stream(
            {call("`id`:`a`,`function`:{`name`:`Read`,`arguments`:`{oops`}"),
             detail("`type`:`reasoning.text`,`index`:0,`text`:`H`"),
             detail("`type`:`reasoning.text`,`index`:0,`text`:`m`"),
             detail("`type`:`reasoning.text`,`index`:0,`signature`:`S`"),
             detail("`type`:`reasoning.encrypted`,`data`:`D`"),
             "{`choices`:[],`usage`:{`prompt_tokens`:5,`completion_tokens`:1,`cost`:0.25,`is_byok`:false}}", "[DONE]"});
        QCOMPARE(attempt.billed, Money::fromUsd(0.25));
        VERIFY_CONTAINS(replayed(one, attempt),
                        "`reasoning_details`:[{`index`:0,`signature`:`S`,`text`:`Hm`,`type`:`reasoning.text`},"
                        "{`data`:`D`,`type`:`reasoning.encrypted`}]");
        QCOMPARE(one.api.rejections(), QStringList());
    }

    void theServiceTierChangesThePriceOfTokens()
    {
        OneRequest responses("openai-responses");
        responses.request.model = ModelCatalogue::builtIn().find("gpt-6.2-sol");
        const auto billed = [&](const QByteArray &tier) {
            return responses
                .stream({"{`type`:`response.completed`,`response`:{`service_tier`:`" + tier +
                         "`,`usage`:{`input_tokens`:100000},`tool_usage`:{`web_search`:{`num_requests`:1}}}}"})
                .billed;
        };
        QCOMPARE(billed("priority"), Money::fromUsd(0.41));
        QCOMPARE(billed("flex"), Money::fromUsd(0.11));
        QVERIFY(!billed("default"));

        OneRequest chat("openai-chat");
        const QByteArrayList events = {"{`service_tier`:`fast`,`usage`:{`prompt_tokens`:100000}}", "[DONE]"};
        QVERIFY(!chat.stream(events).billed);
        chat.request.model = responses.request.model;
        QCOMPARE(chat.stream(events).billed, Money::fromUsd(0.4));
    }

    void aFullContextIsToldFromTheLimitOnTheReply()
    {
        OneRequest one("openai-chat");
        one.request.model.contextTokens = 110;
        QCOMPARE(one.send({.text = "Cut", .stopReason = "max_tokens"}).stopReason, StopReason::ContextWindowExceeded);
        one.request.model.contextTokens = 5000;
        QCOMPARE(one.send({.text = "Cut", .stopReason = "max_tokens"}).stopReason, StopReason::MaxTokens);
    }

    void responsesNeedNoIndexesOrDeltas()
    {
        const QByteArray item = "{`type`:`message`,`id`:`m`,`content`:[{`type`:`output_text`,`text`:`Hi`}]}";
        const QByteArray end = "{`type`:`response.completed`,`response`:{`output`:[" + item + "]}}";
        OneRequest one("openai-responses");
        QCOMPARE(outline(one.stream({end})), "text:Hi");
        QCOMPARE(outline(one.stream({"{`type`:`response.output_item.added`,`item`:{`type`:`message`,`id`:`m`}}",
                                     "{`type`:`response.output_text.delta`,`item_id`:`m`,`delta`:`H`}",
                                     "{`type`:`response.output_item.done`,`item`:" + item + '}', end})),
                 "text:Hi");
        QCOMPARE(one.streamed, "HiHi");
        const Attempt failed = one.stream(
            {"{`type`:`response.failed`,`response`:{`error`:{`code`:`context_length_exceeded`,`message`:`Long`}}}"});
        QCOMPARE(failed.failure.value_or(AttemptFailure()).error.kind, ErrorKind::ContextOverflow);
    }

    void errors_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("verdict");
        const auto row = [](const char *name, int status, const QByteArray &error, const char *verdict) {
            QTest::newRow(name) << status << QByteArray("{`error`:" + error + '}').replace('`', '"') << verdict;
        };
        row("OpenAI, too long", 400, "{`message`:`Too much`,`code`:`context_length_exceeded`}", "context_overflow");
        row("llama.cpp, too long", 400, "{`message`:`request exceeds the available context size`}", "context_overflow");
        row("llama.cpp, filled up", 500, "{`message`:`Context size has been exceeded.`}", "context_overflow");
        row("vLLM, too long", 400, "{`message`:`This model's maximum context length is 4096`}", "context_overflow");
        row("OpenAI, no model", 404, "{`message`:`The model x does not exist`}", "unknown_model");
        row("Ollama, no model", 404, "`model 'x' not found`", "unknown_model");
        row("OpenRouter, no model", 400, "{`message`:`x is not a valid model ID`}", "unknown_model");
        row("no credit", 429, "{`message`:`Quota`,`type`:`insufficient_quota`}", "authentication");
        const auto coded = [](const QByteArray &code) {
            return "{`message`:`No`,`details`:{`error_code`:`" + code + "`}}";
        };
        row("Anthropic, spending cap", 429, coded("enforced_spend_limit_reached"), "authentication");
        row("Anthropic, growing too fast", 429, coded("ramp_limit_exceeded"), "overloaded retry");
        row("Anthropic, a damaged attachment", 400, coded("media_processing_failed"), "rejected history");
        row("Anthropic, too much in PDFs", 400, coded("document_text_limit_exceeded"), "rejected history");
        row("Anthropic, too many values", 400, coded("request_json_values_limit_exceeded"), "context_overflow");
        row("rate limit", 429, "{`message`:`Request too large for the context window per minute`}", "overloaded retry");
        row("llama.cpp, loading", 503, "{`message`:`Loading model`}", "overloaded retry");
        row("llama.cpp, no template", 500, "{`message`:`tools param requires --jinja flag`}", "rejected");
        row("llama.cpp, no vision", 500, "{`message`:`image input is not supported`}", "rejected history");
        row("OpenRouter, no vision", 404, "{`message`:`No endpoints found that support image input`}",
            "rejected history");
        row("llama.cpp, an image in a result", 400, "{`message`:`Output of tool call should be 'Input text'`}",
            "rejected history");
        row("foreign reasoning", 400, "{`message`:`No`,`code`:`invalid_encrypted_content`}", "rejected history");
        row("a wrong effort", 400, "{`message`:`Unsupported value`,`param`:`reasoning.effort`}", "rejected");
        row("a wrong path", 404, "{`message`:`File Not Found`}", "network");
        row("an error with status 200", 200, "{`message`:`Busy`,`code`:503}", "overloaded retry");
    }

    void errors()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        const AttemptFailure failure =
            OneRequest("openai-chat").send({.status = status, .body = body}).failure.value_or(AttemptFailure());
        QTEST(nameOf(failure.error.kind) + (failure.retryable ? " retry" : "") +
                  (failure.blamesHistory ? " history" : ""),
              "verdict");
    }
};

SADNA_TEST(ServerQuirksTest)
#include "ServerQuirksTest.moc"
