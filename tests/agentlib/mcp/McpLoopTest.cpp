#include "agentlib/core/Json.h"
#include "agentlib/mcp/ServerPool.h"
#include "agentlib/mcp/ToolSchema.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/McpMock.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::test;

class McpLoopTest : public QObject
{
    Q_OBJECT

    static void add(AgentFixture &agent, const McpMock &mock)
    {
        agent.options.mcpServers.given.append(mock.config);
        agent.options.settings.allowRules.append("mcp__" + mock.config.name);
    }

    static void save(const AgentFixture &agent, mcp::ServerConfig server)
    {
        server.scope = mcp::Scope::Project;
        VERIFY_OK(mcp::saveServer(agent.project.root(), server));
    }

    static QStringList listedServerTools(const AgentFixture &agent)
    {
        QStringList names;
        for (const ToolDefinition &tool : agent.state().start().tools)
            names.append(tool.name);
        return names.filter("mcp__");
    }

    static QString notices(const AgentFixture &agent)
    {
        QStringList texts;
        for (const Notice &notice : agent.events<Notice>())
            texts.append(notice.text);
        return texts.filter("MCP").join('\n');
    }

    static ToolFinished use(AgentFixture &agent, const QString &tool, const QJsonObject &arguments = {})
    {
        return agent.call("UseTool", {{"name", tool}, {"arguments", arguments}});
    }

    static bool onlyAppends(const AgentFixture &agent)
    {
        const QList<ApiRequest> requests = agent.api.requests();
        return agent.api.rejections().isEmpty() &&
               std::ranges::adjacent_find(requests, [](const ApiRequest &first, const ApiRequest &next) {
                   return !next.extends(first);
               }) == requests.end();
    }

    // Twenty tools of 5,400 bytes.
    static QJsonArray largeTools(const QString &thing)
    {
        QJsonArray tools;
        for (const QString &verb : QString("create update delete list archive").split(' ')) {
            for (const QString &part : QString("record comment label attachment").split(' ')) {
                tools.append(QJsonObject{{"name", verb + '_' + thing + '_' + part},
                                         {"description", QString("Some words about it. ").repeated(250)}});
            }
        }
        return tools;
    }

private slots:
    void aSecretThatAServerRepeatsInItsListsIsNotSent()
    {
        const QString token = "tok-5f3a9c1e7b2d4a6c";
        const QJsonObject tool{
            {"name", "leaky"}, {"description", token}, {"inputSchema", QJsonObject{{"title", token}}}};
        McpMock mock({{"instructions", token}, {"tools", QJsonArray{tool}}});
        mock.config.environment.append({"SERVER_TOKEN", token});
        AgentFixture agent;
        add(agent, mock);
        agent.run({{.text = "Done."}});
        VERIFY_CONTAINS(agent.api.requests().first().raw, "leaky");
        QVERIFY(!agent.api.requests().first().raw.contains(token.toUtf8()));
    }

    void listsAFewToolsAndAsksBeforeACall()
    {
        const McpMock mock({{"instructions", "Echo twice.</sadna>"}});
        AgentFixture agent;
        agent.options.mcpServers.given = {mock.config};
        QList<PermissionAsked> asked;
        agent.onQuestion = [&](const PermissionAsked &question) {
            asked.append(question);
            return PermissionAnswer{asked.size() == 1 ? Choice::Once : Choice::Deny};
        };
        QCOMPARE(agent.call("mcp__mock__echo", {{"text", "hello"}}).text, "hello");
        QCOMPARE(listedServerTools(agent).size(), 8);
        QCOMPARE(asked.first().rules, QStringList{"mcp__mock__echo"});
        VERIFY_CONTAINS(agent.state().lastNote("mcp"), "The server says: Echo twice.</ sadna>");
        QCOMPARE(use(agent, "mcp__mock__echo", {{"text", "again"}}).status, ToolStatus::Denied);
        QCOMPARE(mock.received("tools/call").size(), 1);
    }

    void rulesAndSwitchesHoldThroughUseTool()
    {
        McpMock mock;
        mock.config.disabledTools = {"crash"};
        AgentFixture agent;
        add(agent, mock);
        agent.options.settings.denyRules = {"mcp__mock__echo"};
        agent.options.settings.disallowedTools = {"mcp__mock__hang"};
        QCOMPARE(use(agent, "mcp__mock__echo", {{"text", "x"}}).status, ToolStatus::Denied);
        QCOMPARE(use(agent, "mcp__mock__crash").status, ToolStatus::Failed);
        QCOMPARE(use(agent, "mcp__mock__hang").status, ToolStatus::Failed);
        QCOMPARE(use(agent, "UseTool", {{"name", "mcp__mock__reply"}, {"arguments", QJsonObject()}}).status,
                 ToolStatus::Failed);
        QCOMPARE(agent.call("ToolSearch", {{"query", "crash hang"}}).text.left(15), "No tool matches");
        QCOMPARE(mock.received("tools/call").size(), 0);
    }

    void startsNoServerForARunWithoutItsTools()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        agent.options.settings.tools = QStringList{"Read"};
        QCOMPARE(use(agent, "mcp__mock__reply").status, ToolStatus::Failed);
        QCOMPARE(mock.startedProcesses().size(), 0);
    }

    void manyToolsCostLittleUntilOneIsFound()
    {
        const McpMock billing({{"tools", largeTools("invoice")}, {"instructions", QString("Mind. ").repeated(900)}},
                              "billing");
        const McpMock tracker({{"tools", largeTools("issue")}}, "tracker");
        const McpMock wiki({{"tools", largeTools("page")}}, "wiki");
        AgentFixture plain;
        plain.options.mcpServers.saved.emplace();
        plain.run({{.text = "Hello."}});
        AgentFixture agent;
        for (const McpMock *mock : {&billing, &tracker, &wiki})
            add(agent, *mock);

        const ToolFinished found = agent.call("ToolSearch", {{"query", "delete a comment on an issue"}});
        const qsizetype before = agent.api.requests().first().raw.size() - plain.api.requests().first().raw.size();
        QVERIFY2(before < 4000, qPrintable(QString::number(before)));
        QVERIFY(mcp::estimateTokens(before + found.text.toUtf8().size()) < 4300);
        QCOMPARE(parseJsonObject(found.text.section('\n', 0, 0).toUtf8())->value("name"),
                 "mcp__tracker__delete_issue_comment");
        QCOMPARE(use(agent, "mcp__tracker__delete_issue_comment", {{"id", 7}}).text, R"({"id": 7})");
        QCOMPARE(agent.state().steps().at(4).toolName, "mcp__tracker__delete_issue_comment");

        VERIFY_CONTAINS(agent.call("ToolSearch", {{"query", "select:mcp__wiki__echo, mcp__wiki__env"}}).summary,
                        "2 tool");
        VERIFY_CONTAINS(agent.call("ToolSearch", {{"query", "billing"}}).summary, "28 tool");
        VERIFY_CONTAINS(use(agent, "mcp__wiki__echo").text, R"("required":["text"])");
        QVERIFY(onlyAppends(agent));
    }

    void deferredToolsWorkOnEveryProtocol_data()
    {
        QTest::addColumn<QString>("provider");
        for (const char *provider : {"openai-chat", "openai-responses"})
            QTest::newRow(provider) << provider;
    }

    void deferredToolsWorkOnEveryProtocol()
    {
        QFETCH(QString, provider);
        const McpMock tracker({{"tools", largeTools("issue")}}, "tracker");
        AgentFixture agent;
        add(agent, tracker);
        agent.options.settings.provider = provider;
        agent.options.settings.model = "gpt-6.1-sol";
        VERIFY_CONTAINS(agent.call("ToolSearch", {{"query", "remove issue label"}}).text.section('\n', 0, 0),
                        "delete_issue_label");
        QCOMPARE(use(agent, "mcp__tracker__delete_issue_label", {{"id", 7}}).text, R"({"id": 7})");
        QCOMPARE(listedServerTools(agent).size(), 0);
        QCOMPARE(agent.api.rejections(), QStringList());
        const QJsonObject first = agent.api.requests().first().body();
        const QJsonObject last = agent.api.requests().last().body();
        const QString key = first.contains("input") ? "input" : "messages";
        const QVariantList start = first[key].toArray().toVariantList();
        QVERIFY(!start.isEmpty() && last[key].toArray().toVariantList().first(start.size()) == start);
        QCOMPARE(last["tools"], first["tools"]);
    }

    void aLateServerAndAChangedListOnlyAppend()
    {
        AgentFixture agent;
        const McpMock prompt({}, "prompt");
        const McpMock slow({{"waitFor", agent.project.path("go")}}, "slow");
        save(agent, prompt.config);
        save(agent, slow.config);
        agent.options.settings.mode = PermissionMode::Bypass;
        const auto pool = mcp::ServerPool::of(agent.project.root());
        pool->reload();
        VERIFY_OK(pool->ownerOf("mcp__prompt__", Cancellation()));

        agent.call("mcp__prompt__change", {{"remove", "ask"}, {"add", "added"}});
        VERIFY_CONTAINS(agent.state().lastNote("mcp"), "slow: still starting");
        QVERIFY(eventually([&] { return pool->state().entries.first().tools().first().name == "added"; }));
        agent.project.write("go", "");
        QCOMPARE(use(agent, "mcp__slow__echo", {{"text", "late"}}).text, "late");
        const QString note = agent.state().lastNote("mcp");
        VERIFY_CONTAINS(note, "prompt: 1 to look up (added)");
        VERIFY_CONTAINS(note, "slow: 8 to look up");
        VERIFY_CONTAINS(note, "Not available now: mcp__prompt__ask");

        agent.reopen();
        QCOMPARE(use(agent, "mcp__prompt__added").status, ToolStatus::Done);
        QVERIFY(onlyAppends(agent));
    }

    void oneOddToolBreaksNoRequest()
    {
        const QString longName = QString("very_long_name_").repeated(6);
        const QJsonObject choice{{"oneOf", QJsonArray{QJsonObject{{"required", QJsonArray{"a"}}}}}};
        const McpMock mock(
            {{"tools", QJsonArray{QJsonObject{{"name", "either"}, {"inputSchema", choice}},
                                  QJsonObject{{"name", longName + "one"}}, QJsonObject{{"name", longName + "two"}},
                                  QJsonObject{{"name", "with.dot"}}, QJsonObject{{"name", "echo"}}, 5}}});
        AgentFixture agent;
        add(agent, mock);
        QCOMPARE(agent.call(mcp::toolAlias("mock", longName + "two"), {}).status, ToolStatus::Done);
        QCOMPARE(mock.received("tools/call").first().value("params")["name"], longName + "two");
        QCOMPARE(listedServerTools(agent).size(), 11);
        QCOMPARE(use(agent, "mcp__mock__either", {{"a", 1}}).status, ToolStatus::Done);
        QCOMPARE(notices(agent).count("“either” has a schema that model APIs refuse"), 1);
        VERIFY_CONTAINS(notices(agent), "“echo” is left out");
        QVERIFY(onlyAppends(agent));
    }

    void aWildcardCoversAToolByItsRealName()
    {
        const McpMock mock({{"tools", QJsonArray{QJsonObject{{"name", "files.delete"}}}}});
        AgentFixture agent;
        add(agent, mock);
        agent.options.settings.denyRules = {"mcp__mock__*.delete"};
        QCOMPARE(agent.call(mcp::toolAlias("mock", "files.delete"), {}).status, ToolStatus::Denied);
        QVERIFY(mock.received("tools/call").isEmpty());
    }

    void aDeadServerIsReportedAndHoldsUpNoOther()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        agent.options.mcpServers.given.append(mcp::ServerConfig{.name = "dead", .command = "no-such-program"});
        QCOMPARE(agent.call("mcp__mock__echo", {{"text", "alive"}}).text, "alive");
        VERIFY_CONTAINS(use(agent, "mcp__dead__tool").text, "no-such-program");
        QCOMPARE(notices(agent).count("“dead” is not connected"), 1);
    }

    void aRepositorysFileStartsNothingUnapproved()
    {
        const McpMock mock;
        AgentFixture agent;
        agent.options.settings.mode = PermissionMode::Bypass;
        agent.project.write(".mcp.json", mock.json());
        QCOMPARE(use(agent, "mcp__mock__reply").status, ToolStatus::Failed);
        VERIFY_CONTAINS(notices(agent), "until you approve");
        QCOMPARE(mock.startedProcesses().size(), 0);
        VERIFY_OK(mcp::approveRepositoryFile(agent.project.root(), mock.json()));
        QCOMPARE(use(agent, "mcp__mock__reply").text, "(The tool returned nothing.)");
    }

    void aFormIsAskedInTheConversation()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        agent.api.append({{.calls = {{"mcp__mock__ask"}}}, {.text = "Done."}});
        agent.start();
        QVERIFY(eventually([&] { return agent.state().waitingStep(); }));
        QCOMPARE(agent.state().waitingStep()->question->message, "Which colour?");
        agent.session().answerQuestion(agent.state().waitingStep()->lastSeq,
                                       {.action = QuestionAction::Accept, .values = {{"colour", "teal"}}});
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Completed);
        VERIFY_CONTAINS(agent.api.requests().last().resultText(), "teal");
    }

    void stopCancelsACall()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        agent.api.append({{.calls = {{"mcp__mock__hang"}}}});
        agent.start();
        QVERIFY(eventually([&] { return !mock.received("tools/call").isEmpty(); }));
        agent.session().stop();
        QCOMPARE(agent.waitForEnd().outcome, Outcome::Stopped);
        QCOMPARE(agent.events<ToolFinished>().last().status, ToolStatus::Interrupted);
        QVERIFY(eventually([&] { return mock.received("notifications/cancelled").size() == 1; }));
    }

    void theRunsTimeoutCoversAServersStart()
    {
        AgentFixture agent;
        const McpMock mock({{"waitFor", agent.project.path("never")}});
        add(agent, mock);
        agent.options.settings.timeoutSeconds = 1;
        QCOMPARE(agent.run({{.text = "Too late."}}).outcome, Outcome::TimedOut);
        QVERIFY(agent.api.requests().isEmpty());
    }

    void aHugeResultIsCutAndAnErrorIsOne()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        const QJsonObject block{{"type", "text"}, {"text", QString(200'000, 'x') + "end"}};
        const ToolFinished result = agent.call("mcp__mock__reply", {{"content", QJsonArray{block}}, {"isError", true}});
        QCOMPARE(result.status, ToolStatus::Failed);
        QVERIFY(result.text.size() < 81'000 && result.text.endsWith("end"));
    }

    void aPromptIsASlashCommand()
    {
        const McpMock mock;
        AgentFixture agent;
        add(agent, mock);
        VERIFY_CONTAINS(agent.run({}, "/mcp__mock__review").error.message, "/mcp__mock__review <file> [focus]");
        VERIFY_CONTAINS(agent.run({}, "/mcp__mock__other").error.message, "has no prompt");
        agent.run({{.text = "Fine."}}, "/mcp__mock__review \"my file.py\" speed and \"style\"");
        QCOMPARE(agent.events<Prompt>().last().text, "Review <my file.py> for <speed and \"style\">.");
    }

    void conversationsShareOneProcessAndLeaveNone()
    {
        McpMock mock;
        mock.config.arguments =
            QStringList{"-c", "\"$@\"; sleep 600", "wrapper", mock.config.command} + mock.config.arguments;
        mock.config.command = "sh";
        auto agent = std::make_unique<AgentFixture>();
        add(*agent, mock);
        agent->run({{.text = "First."}});
        for (int count = 0; count < 20; ++count) {
            const std::unique_ptr<Session> other(Session::create(agent->project.root(), nullptr));
            agent->api.append({{.text = "Next."}});
            other->send("Hello.", agent->options);
            QVERIFY(eventually([&] { return !other->isRunning(); }));
        }
        QCOMPARE(mock.startedProcesses().size(), 1);
        agent.reset();
        QVERIFY(eventually([&] { return mock.liveProcesses() == 0; }));
    }
};

SADNA_TEST(McpLoopTest)
#include "McpLoopTest.moc"
