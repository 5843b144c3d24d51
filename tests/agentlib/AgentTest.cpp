#include "agentlib/Agent.h"
#include "agentlib/store/Store.h"
#include "agentlib/testing/ScriptedProvider.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QJsonDocument>
#include <QSemaphore>

using namespace sadna;
using namespace sadna::test;
using namespace std::chrono_literals;
using Kind = AgentError::Kind;

namespace {

struct Library {
    TempProject project;
    ApiServer api;
    AgentOptions options{.apiKey = "library-key-0123456789",
                         .workingDirectory = project.root(),
                         .retry = {.maxAttempts = 2, .firstDelayMs = 1},
                         .baseUrl = api.url()};

    AgentResult run(const QList<ApiReply> &script, const Messages &earlier = {})
    {
        api.append(script);
        return Agent(options).run("Do the task.", earlier);
    }

    QStringList offeredTools() const
    {
        QStringList names;
        for (const QJsonValue tool : api.requests().last().body().value("tools").toArray())
            names.append(tool["name"].toString());
        return names;
    }
};

ApiCall writing(const QString &path)
{
    return {"Write", {{"file_path", path}, {"content", "x"}}};
}

CustomTool toolThat(const decltype(CustomTool::run) &run)
{
    return {.name = "Mine", .description = "A tool of the test.", .run = run};
}

} // namespace

class AgentTest : public QObject
{
    Q_OBJECT

private slots:
    void theResultHasTextCallsTokensAndCost()
    {
        Library library;
        library.project.write("a.py", "");
        library.options.model = "claude-sonnet-4-6";
        library.options.maxTokens = 5000;
        library.options.systemPrompt = "You count files.";
        const AgentResult result =
            library.run({{.calls = {{"Glob", {{"pattern", "*.py"}}}}},
                         {.text = "a.py",
                          .usage = {{"cache_read_input_tokens", 1000},
                                    {"output_tokens_details", QJsonObject{{"thinking_tokens", 4}}}}}});
        VERIFY_OK(result);
        QCOMPARE(result->text, "a.py");
        QCOMPARE(result->toolCalls.size(), 1);
        VERIFY_CONTAINS(result->toolCalls[0].result, "a.py");
        QCOMPARE(result->usage, (Usage{.input = 200, .output = 20, .thinking = 4, .cacheRead = 1000}));
        QCOMPARE(result->cost, Money::fromUsd((200 * 3 + 20 * 15 + 1000 * 0.3) / 1e6));
        const ApiRequest request = library.api.requests().first();
        QCOMPARE(request.headers["x-api-key"], "library-key-0123456789");
        QCOMPARE(request.body()["max_tokens"], 5000);
        VERIFY_CONTAINS(request.raw, "You count files.");
    }

    void anErrorHasItsKindAndKeepsWhatWasDone()
    {
        Library library;
        library.options.maxTurns = 1;
        const AgentResult limited = library.run({{.text = "Working", .calls = {writing("a")}}});
        QCOMPARE(limited.error().kind, Kind::MaxTurns);
        QCOMPARE(limited.error().partial.text, "Working");
        QCOMPARE(limited.error().partial.toolCalls.size(), 1);
        QVERIFY(limited.error().partial.cost > Money());
        VERIFY_OK(library.run({{.text = "Done"}}, limited.error().partial.messages));

        QCOMPARE(library.run({{.status = 529}, {.status = 529}}).error().kind, Kind::Overloaded);
        QCOMPARE(library.run({{.status = 401}}).error().kind, Kind::Authentication);
        library.options.timeout = 1s;
        QCOMPARE(library.run({{.text = "Slow", .fault = ApiReply::Fault::Stall}}).error().kind, Kind::TimedOut);
    }

    void theBudgetEndsARun()
    {
        Library library;
        library.options.maxBudgetUsd = 0.5;
        const AgentResult result =
            library.run({{.calls = {writing("a")}, .usage = {{"output_tokens", 60'000}}}, {.text = "More"}});
        QCOMPARE(result.error().kind, Kind::OverBudget);
        QCOMPARE(library.api.repliesLeft(), 1);
    }

    void theFallbackModelTakesOver()
    {
        Library library;
        library.options.fallbackModel = "claude-haiku-5-5";
        VERIFY_OK(library.run({{.status = 529}, {.status = 529}, {.text = "Here"}}));
        QCOMPARE(library.api.requests().last().body()["model"], "claude-haiku-5-5");
    }

    void wrongOptionsAreNamedAndNothingIsSent()
    {
        const QList<std::pair<std::function<void(AgentOptions &)>, QString>> cases = {
            {[](AgentOptions &o) { o.maxTurns = -1; }, "maxTurns"},
            {[](AgentOptions &o) { o.maxBudgetUsd = qQNaN(); }, "maxBudgetUsd"},
            {[](AgentOptions &o) { o.workingDirectory += "/none"; }, "not a folder"},
            {[](AgentOptions &o) { o.allowedPaths = {"none"}; }, "does not exist"},
            {[](AgentOptions &o) { o.allowedTools = {"Raed"}; }, "Raed"},
            {[](AgentOptions &o) { o.customTools = {{.name = "two words"}}; }, "two words"},
            {[](AgentOptions &o) { o.customTools = {{.name = "Empty"}}; }, "no function"}};
        for (const auto &[spoil, cause] : cases) {
            Library library;
            spoil(library.options);
            const AgentResult result = library.run({});
            QCOMPARE(result.error().kind, Kind::Usage);
            VERIFY_CONTAINS(result.error().message, cause);
            QVERIFY(library.api.requests().isEmpty());
        }
    }

    void toolsAndPathsConfineIt()
    {
        Library library;
        library.project.write("src/keep", "");
        library.options.allowedTools = {"Read", "Write", "Edit"};
        library.options.disallowedTools = {"Edit"};
        library.options.allowedPaths = {"src"};
        const AgentResult result = library.run({{.calls = {writing("src/a"), writing("b")}}, {.text = "Done"}});
        QCOMPARE(library.offeredTools(), QStringList({"Read", "Write"}));
        QVERIFY(library.project.exists("src/a") && !library.project.exists("b"));
        QCOMPARE(result->toolCalls[1].denials, QStringList{"outside the allowed paths"});
    }

    void commandsAreSandboxedByDefault()
    {
        Library library;
        const QString command = "touch inside; touch " + library.project.outside("escaped");
        VERIFY_OK(library.run({{.calls = {{"Bash", {{"command", command}}}}}, {.text = "Done"}}));
        QVERIFY(library.project.exists("inside"));
        QVERIFY(!QFile::exists(library.project.outside("escaped")));
    }

    void outputFollowsTheSchema()
    {
        Library library;
        library.options.outputSchema = QJsonObject{{"type", "object"}, {"required", QJsonArray{"count"}}};
        const AgentResult result = library.run({{.text = "Three."}, {.text = "{\"count\": 3}"}});
        VERIFY_OK(result);
        QCOMPARE(result->output["count"], 3);
        QCOMPARE(library.run(QList<ApiReply>(6, {.text = "No."})).error().kind, Kind::InvalidOutput);
    }

    void theSameAgentGoesOnInItsConversation()
    {
        Library library;
        library.api.append({{.text = "One", .thinking = "Hm"}, {.text = "Two"}, {.text = "Other"}});
        const Agent agent(library.options);
        const AgentResult first = agent.run("First");
        const AgentResult second = agent.run("Second", first->messages);
        QCOMPARE(second->conversationId, first->conversationId);
        QCOMPARE(second->turns, 1);
        QVERIFY(library.api.requests()[1].extends(library.api.requests()[0]));

        const AgentResult branch = agent.run("Instead", first->messages);
        QVERIFY(branch->conversationId != first->conversationId);
        VERIFY_CONTAINS(library.api.requests()[2].raw, "One");
        QVERIFY(!library.api.requests()[2].raw.contains("Second"));
        QCOMPARE(library.api.rejections(), QStringList());
    }

    void messagesSurviveJsonAndCarryNoPermission()
    {
        Library library;
        library.options.permissionMode = PermissionMode::Ask;
        library.options.onPermission = [](const auto &) { return PermissionAnswer{Choice::Conversation}; };
        const AgentResult first = library.run({{.thinking = "Hm", .calls = {writing("docs/a")}}, {.text = "שלום 🌍"}});
        const QByteArray json = first->messages.toJson();
        QVERIFY(!json.contains("<sadna>"));
        const Result<Messages> loaded = Messages::fromJson("\xEF\xBB\xBF" + QByteArray(json).replace("\n", "\r\n"));
        VERIFY_OK(loaded);

        library.options.onPermission = {};
        const AgentResult second = library.run({{.calls = {writing("docs/b")}}, {.text = "Done"}}, *loaded);
        VERIFY_OK(second);
        QCOMPARE(second->toolCalls.size(), 1);
        QCOMPARE(second->toolCalls[0].status, ToolStatus::Denied);
        QCOMPARE(second->usage.output, 20);
        for (qsizetype index = 0; index < 4; ++index)
            QCOMPARE(second->messages.toJsonArray()[index], first->messages.toJsonArray()[index]);
        QCOMPARE(library.api.rejections(), QStringList());

        VERIFY_CONTAINS(Messages::fromJson("[{\"role\": \"robot\"}]").error().message, "message 1");
        VERIFY_CONTAINS(Messages::fromJson("[\n{").error().message, "line 2");
    }

    void streamingDeliversThePiecesInOrder()
    {
        Library library;
        library.api.append(
            {{.thinking = "Let me see", .calls = {writing("a")}}, {.text = "All is well", .deltaChars = 3}});
        QStringList heard;
        VERIFY_OK(Agent(library.options)
                      .stream("Go", {.onText = [&](QStringView piece) { heard.append(piece.toString()); },
                                     .onThinking = [&](QStringView piece) { heard.append(piece.toString().toUpper()); },
                                     .onToolCall = [&](const ToolCallRecord &call) { heard.append(call.name); }}));
        QCOMPARE(heard.join(QString()), "LET ME SEEWriteAll is well");
        QVERIFY(heard.size() >= 6);
    }

    void asyncRunsGoInParallel()
    {
        constexpr int runs = 12;
        const TempProject project;
        std::atomic<int> arrived = 0;
        // No call returns before all of them have begun.
        const CustomTool meet = toolThat([&](const QJsonObject &, const Cancellation &) -> Result<QString> {
            ++arrived;
            for (const QDeadlineTimer limit(patienceMs); arrived < runs && !limit.hasExpired();)
                QThread::msleep(5);
            return QString::number(arrived);
        });
        const auto model = std::make_shared<ScriptedProvider>([](const History &history) {
            const QList<Turn> &turns = history.turns();
            return turns.size() == 1
                       ? ScriptedReply{.calls = {{"Mine"}}}
                       : ScriptedReply{.text = turns[0].texts.filter("Task").value(0) + turns[2].results[0].text};
        });
        const Agent agent({.workingDirectory = project.root(), .customTools = {meet}, .customProvider = model});
        QList<QFuture<AgentResult>> futures;
        for (int index = 0; index < runs; ++index)
            futures.append(agent.runAsync(QString("Task %1 of ").arg(index)));
        for (int index = 0; index < runs; ++index) {
            const AgentResult result = futures[index].result();
            VERIFY_OK(result);
            QCOMPARE(result->text, QString("Task %1 of 12").arg(index));
        }
    }

    void cancellingAFutureStopsOnlyItsRun()
    {
        Library library;
        library.api.append({{.text = "A long answer", .fault = ApiReply::Fault::Stall}});
        const Agent agent(library.options);
        QFuture<AgentResult> cancelled = agent.runAsync("Cancel me");
        QVERIFY(eventually([&] { return library.api.requests().size() == 1; }));
        library.api.append({{.text = "Fine"}});
        const QFuture<AgentResult> other = agent.runAsync("Leave me");
        cancelled.cancel();
        cancelled.waitForFinished();
        QCOMPARE(other.result()->text, "Fine");

        const auto store = Store::open();
        const QList<ConversationInfo> all = *(*store)->conversations();
        const auto info = std::ranges::find(all, "Cancel me", &ConversationInfo::title);
        QCOMPARE((*store)->events(info->id)->last().as<RunEnded>()->outcome, Outcome::Stopped);
    }

    void aRunThatIsStoppedKeepsItsPartialText()
    {
        Library library;
        library.api.append({{.text = "Half of it", .fault = ApiReply::Fault::Stall}});
        const auto control = std::make_shared<RunControl>();
        const Listener listener{.onText = [&](QStringView) { control->stop(); }, .control = control};
        const AgentResult result = Agent(library.options).runAsync("Go", {}, listener).result();
        QCOMPARE(result.error().kind, Kind::Stopped);
        QCOMPARE(result.error().partial.text, "Half of it");
    }

    void aCustomToolGetsOnlyValidInputAndMayFail()
    {
        Library library;
        CustomTool halve = toolThat([](const QJsonObject &input, const Cancellation &) -> Result<QString> {
            if (input["n"] == 0)
                throw std::runtime_error("zero");
            if (input["n"].toInt() % 2 != 0)
                return fail("It is odd.");
            return QString::number(input["n"].toInt() / 2);
        });
        halve.inputSchema = {{"type", "object"}, {"properties", QJsonObject{{"n", QJsonObject{{"type", "integer"}}}}}};
        library.options.allowedTools = QStringList();
        library.options.customTools = {halve};
        const AgentResult result = library.run(
            {{.calls = {{"Mine", {{"n", 3}}}, {"Mine", {{"n", 0}}}, {"Mine", {{"n", "8"}}}, {"Mine", {{"n", 8}}}}},
             {.text = "Done"}});
        QCOMPARE(library.offeredTools(), QStringList{"Mine"});
        QCOMPARE(resultSoFar(result).toolCalls[0].result, "It is odd.");
        VERIFY_CONTAINS(resultSoFar(result).toolCalls[1].result, "exception: zero");
        QCOMPARE(resultSoFar(result).toolCalls[2].status, ToolStatus::Failed);
        QCOMPARE(resultSoFar(result).toolCalls[3].result, "4");
    }

    void callbacksSeeRefuseAndApproveCalls()
    {
        Library library;
        QStringList seen;
        library.options.permissionMode = PermissionMode::Ask;
        library.options.beforeToolCall = [](const ToolCallRecord &call) {
            return call.input["file_path"] == "refused" ? fail("Not that one.") : Result<>();
        };
        library.options.onPermission = [&](const PermissionRequest &request) {
            seen.append("asked " + request.call.name);
            return PermissionAnswer{request.access.target.endsWith("/yes") ? Choice::Once : Choice::Deny};
        };
        library.options.afterToolCall = [&](const ToolCallRecord &call) {
            seen.append(call.status == ToolStatus::Done ? "done" : "not done");
        };
        const AgentResult result =
            library.run({{.calls = {writing("refused"), writing("yes"), writing("no")}}, {.text = "Done"}});
        QCOMPARE(seen, QStringList({"not done", "asked Write", "done", "asked Write", "not done"}));
        VERIFY_CONTAINS(result->toolCalls[0].result, "Not that one.");
        QVERIFY(library.project.exists("yes") && !library.project.exists("no") && !library.project.exists("refused"));
    }

    void aCustomToolCanNeedApproval()
    {
        Library library;
        library.options.customTools = {toolThat([](const auto &, const auto &) { return QString("ran"); })};
        library.options.customTools[0].needsApproval = true;
        QCOMPARE(library.run({{.calls = {{"Mine"}}}, {.text = "Done"}})->toolCalls[0].status, ToolStatus::Denied);
        library.options.allowRules = {"Mine"};
        QCOMPARE(library.run({{.calls = {{"Mine"}}}, {.text = "Done"}})->toolCalls[0].result, "ran");
    }

    void anOpenBreakerSendsNothingUntilOneTrialSucceeds()
    {
        Library library;
        const auto breaker = std::make_shared<CircuitBreaker>(2, 1h);
        library.options.circuitBreaker = breaker;
        QVERIFY(!library.run({{.status = 400}}) && !library.run({{.status = 400}}));
        QCOMPARE(library.run({}).error().kind, Kind::CircuitOpen);
        QCOMPARE(library.api.requests().size(), 2);

        const CircuitBreaker::Memory afterThePause{2, breaker->memory().pausedSinceMs - 3'600'000};
        breaker->restore(afterThePause);
        QVERIFY(breaker->allow() && !breaker->allow());
        breaker->restore(afterThePause);
        QCOMPARE(breaker->state(), CircuitBreaker::State::HalfOpen);
        VERIFY_OK(library.run({{.text = "Back"}}));
        QCOMPARE(breaker->state(), CircuitBreaker::State::Closed);
    }

    void aScriptIsFreeAndFailsWhenItRunsOut()
    {
        const TempProject project;
        const Agent agent({.workingDirectory = project.root(), .customProvider = scripted({{.text = "Only"}})});
        QCOMPARE(agent.run("One")->cost, Money());
        VERIFY_CONTAINS(agent.run("Two").error().message, "no more replies");
    }
};

SADNA_TEST(AgentTest)

#include "AgentTest.moc"
