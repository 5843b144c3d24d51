#include "agentlib/core/Locations.h"
#include "agentlib/providers/ConnectionsFile.h"
#include "agentlib/providers/Endpoint.h"
#include "agentlib/providers/ModelList.h"
#include "agentlib/providers/OpenModel.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Cli.h"
#include "tests/support/TestRegistry.h"

#include <QDir>

using namespace sadna;
using namespace sadna::test;

class ConnectionsTest : public QObject
{
    Q_OBJECT

    static QByteArray json(QByteArray text) { return text.replace('`', '"'); }

    static Connection chatServer(const ApiServer &api, const QString &key = {})
    {
        return {.baseUrl = api.url(), .apiKey = key, .name = "mine", .protocol = Protocol::OpenAiChat};
    }

    static ModelAccess opened(const QString &connection, const QString &model = {}, const Connection &overrides = {})
    {
        const Result<ModelAccess> access = openModel(connection, model, overrides, Cancellation());
        return access ? *access : ModelAccess{.warning = access.error().message};
    }

private slots:
    void cleanup()
    {
        QDir(configFolder()).removeRecursively();
        QDir(dataFolder() + "/model-lists").removeRecursively();
        for (const char *variable : {"OPENAI_API_KEY", "OPENAI_ORG_ID", "ANTHROPIC_API_KEY", "MY_KEY"})
            qunsetenv(variable);
    }

    void theCommandLineTakesAProviderAndOpenAisVariables()
    {
        Cli cli;
        cli.api.serve("/v1/models", json("{`data`:[{`id`:`tiny`,`meta`:{`n_ctx`:32768}}]}"));
        cli.api.append({{.text = "Local."}, {.text = "Hosted."}});
        const CliResult local =
            cli.run({"run", "Hi", "--provider", "openai-chat", "--base-url", cli.api.url(), "--output-format", "json"});
        QCOMPARE(local.json()["result"].toString(), "Local.");
        QVERIFY(local.json()["total_cost_usd"].isNull());
        QCOMPARE(cli.api.requests()[0].body()["model"].toString(), "tiny");
        QCOMPARE(cli.api.requests()[0].body()["max_tokens"].toInt(), 8192);
        QVERIFY(!cli.api.requests()[0].headers.contains("authorization"));

        cli.environment.insert("OPENAI_BASE_URL", cli.api.url() + "/v1/");
        cli.environment.insert("OPENAI_API_KEY", "openai-key-0123");
        cli.environment.insert("OPENAI_ORG_ID", "org-1");
        QCOMPARE(cli.run({"run", "Hi", "--model", "gpt-6-luna"}).output, "Hosted.\n");
        QCOMPARE(cli.api.requests()[1].path, "/v1/responses");
        QCOMPARE(cli.api.requests()[1].headers["authorization"], "Bearer openai-key-0123");
        QCOMPARE(cli.api.requests()[1].headers["openai-organization"], "org-1");

        const CliResult unknown = cli.run({"run", "Hi", "--provider", "olama"});
        QCOMPARE(unknown.status, 2);
        VERIFY_CONTAINS(unknown.errors, "anthropic, openai-responses, openai-chat");
    }

    void aSavedKeyGoesOnlyToTheServerThatItWasSavedFor()
    {
        const ApiServer own;
        const ApiServer other;
        for (const auto &[name, protocol] :
             {std::pair("mine", Protocol::OpenAiChat), {"anthropic", Protocol::Anthropic}}) {
            VERIFY_OK(
                saveConnection({.baseUrl = own.url(), .apiKey = "saved-key", .name = name, .protocol = protocol}));
            QCOMPARE(resolveConnection({.baseUrl = own.url() + "/v2", .name = name})->apiKey, "saved-key");
            QCOMPARE(resolveConnection({.baseUrl = other.url(), .name = name})->apiKey, "");
            VERIFY_OK(saveConnection({.baseUrl = other.url(), .name = name, .protocol = protocol}));
            QCOMPARE(resolveConnection({.name = name})->apiKey, "");
            QVERIFY(connectionSecrets().contains("saved-key"));
            VERIFY_OK(removeConnection(name));
            QCOMPARE(readKeyFile()->size(), 0);
        }
    }

    void variablesAndOverridesStayWithTheirConnection()
    {
        AgentFixture agent;
        qputenv("OPENAI_API_KEY", "openai-key-0123");
        qputenv("OPENAI_ORG_ID", "org-1");
        VERIFY_OK(saveConnection(chatServer(agent.api)));
        agent.options.settings.provider = "Mine";
        agent.options.connection = {.apiKey = "anthropic-key-0123", .name = "anthropic"};
        QCOMPARE(agent.run({{.text = "Done."}}).error.message, "");
        QCOMPARE(agent.api.requests()[0].headers.value("authorization"), "");
        QCOMPARE(agent.api.requests()[0].headers.value("openai-organization"), "");
        QVERIFY(!opened("mine", {}, {.apiKey = "bare-key"}).secrets.contains("bare-key"));
        QCOMPARE(opened({}, "gpt-6-luna", {.apiKey = "bare-key"}).connectionName, "openai-responses");
    }

    void theFileIsReadAsPeopleSaveIt()
    {
        qputenv("MY_KEY", "from-a-variable");
        const auto write = [](const QByteArray &entry) {
            std::ignore = savePrivateFile(
                connectionsFilePath(), json("\xEF\xBB\xBF{`default`: `Mine`,\r\n`connections`: [" + entry + "]}\r\n"));
            return resolveConnection();
        };
        const Result<Connection> mine = write(
            "{`name`: `MINE `, `protocol`: `OpenAI-Chat`, `address`: ` http://127.0.0.1:1 `, `key_variable`: `MY_KEY`}");
        VERIFY_OK(mine);
        QCOMPARE(mine->apiKey, "from-a-variable");
        QCOMPARE(resolveConnection({.baseUrl = "http://127.0.0.1:2", .name = "mine"})->apiKey, "");
        VERIFY_CONTAINS(write("{`name`: `mine`, `protocol`: `openai`}").error().message,
                        "connection 1: “protocol” must");
        VERIFY_CONTAINS(write("{`name`: `mine`, `url`: ``}").error().message, "“url” is not one of");
        VERIFY_CONTAINS(write("{`name`: `mine`, `protocol`: `openai-chat`}").error().message, "needs a server address");
        VERIFY_CONTAINS(write("").error().message, "no connection named “mine”");
    }

    void keysAreCopiedForRunsWithoutThisEnvironment()
    {
        qputenv("ANTHROPIC_API_KEY", "from-a-variable");
        VERIFY_OK(copyToKeyFile({}));
        qunsetenv("ANTHROPIC_API_KEY");
        QCOMPARE(resolveConnection()->apiKey, "from-a-variable");
    }

    void addressesAreTakenAsPeopleWriteThem()
    {
        for (const auto &[given, sent] : {std::pair("http://h:1", "http://h:1/v1/chat/completions"),
                                          {"http://h/v1//", "http://h/v1/chat/completions"},
                                          {"http://h/api/v1/chat/completions", "http://h/api/v1/chat/completions"},
                                          {"http://h/x?api-version=1", "http://h/x/chat/completions?api-version=1"}})
            QCOMPARE(replyRequest({.baseUrl = given, .protocol = Protocol::OpenAiChat}).url().toString(), sent);
    }

    void aServersListGivesLimitsAndPrices()
    {
        ApiServer api;
        api.serve("/v1/models",
                  json("{`data`:[{`id`:`a/b`,`name`:`B`,`context_length`:200000,`supported_parameters`:[`tools`],"
                       "`pricing`:{`prompt`:`0.000003`,`completion`:`0.000015`,`input_cache_read`:`0.0000003`}},"
                       "{`id`:`router`,`max_model_len`:64000,`pricing`:{`prompt`:`-1`,`completion`:`-1`}},"
                       "{`id`:`no-tools`,`supported_parameters`:[]},{`id`:`nomic-embed-text`}]}"));
        VERIFY_OK(saveConnection(chatServer(api)));
        QCOMPARE(opened("mine").model.id, "a/b");

        // The list is remembered, and a model's name is enough to find its connection.
        const ModelCatalogue catalogue = ModelCatalogue::load().value();
        QCOMPARE(catalogue.usableConnections(), QStringList({"anthropic", "mine"}));
        QCOMPARE(catalogue.modelsOf("mine").size(), 2);
        QCOMPARE(catalogue.find("a/b").charge({.input = 1, .output = 1, .cacheRead = 10}).cost, Money{21'000'000});
        QCOMPARE(catalogue.find("router").charge({.input = 1}).cost, std::nullopt);
        QCOMPARE(catalogue.find("router", "anthropic").contextTokens, 0);
        QCOMPARE(opened({}, "router").connectionName, "mine");

        VERIFY_OK(savePrivateFile(configFolder() + "/models.json",
                                  json("{`models`:[{`id`:`router`,`prices`:{`input`:1,`output`:1}}]}")));
        QCOMPARE(opened("mine", "router").model.charge({.input = 1}).cost, Money{1'000'000});
    }

    void aSmallContextIsPointedOut_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("model");
        QTest::newRow("llama.cpp") << json("`id`:`m`,`meta`:{`n_ctx`:4096,`n_ctx_train`:131072}") << "any-name";
        QTest::newRow("an older llama.cpp") << json("`id`:`m`,`owned_by`:`llamacpp`") << "";
        QTest::newRow("vLLM") << json("`id`:`m`,`max_model_len`:4096") << "m";
        QTest::newRow("Ollama") << json("`id`:`m:latest`,`owned_by`:`library`") << "m";
    }

    void aSmallContextIsPointedOut()
    {
        QFETCH(QByteArray, entry);
        QFETCH(QString, model);
        AgentFixture agent;
        agent.api.serve("/v1/models", json("{`data`:[{") + entry + "}]}");
        agent.api.serve("/props", json("{`default_generation_settings`:{`n_ctx`:4096}}"));
        agent.api.serve("/api/ps", json("{`models`:[{`name`:`m:latest`,`context_length`:4096}]}"));
        Connection local = chatServer(agent.api);
        local.isFree = true;
        VERIFY_OK(saveConnection(local));
        VERIFY_OK(setDefaultConnection("mine"));
        agent.options.connection = {};
        agent.options.settings.model = model;
        agent.run({{.text = "Done."}});
        VERIFY_CONTAINS(agent.events<Notice>().value(0).text, "context of only 4");
        QCOMPARE(agent.state().spending().cost(), Money());

        agent.api.serve("/v1/models", json("{`data`:[{`id`:`m`,`max_model_len`:65536}]}"));
        QCOMPARE(opened({}, model).warning, "");
        QCOMPARE(opened({}, model).model.contextTokens, 65536);
    }

    void aNewAnthropicModelIsLearntFromTheList()
    {
        ApiServer api;
        api.serve("/v1/models", json("{`data`:[{`id`:`claude-new`,`max_input_tokens`:500000,`max_tokens`:64000,"
                                     "`capabilities`:{`effort`:{`low`:{`supported`:true},`xhigh`:null},"
                                     "`thinking`:{`types`:{`adaptive`:{`supported`:true}}}}}]}"));
        const ModelInfo model = opened({}, "claude-new", {.baseUrl = api.url()}).model;
        QCOMPARE(model.contextTokens, 500'000);
        QCOMPARE(model.efforts, QStringList{"low"});
        QCOMPARE(model.thinking, ThinkingStyle::AdaptiveSummarized);
        QVERIFY(model.prices.isEmpty());
    }

    void aServerWithoutModelsSaysSo()
    {
        ApiServer api;
        api.serve("/v1/models", json("{`object`:`list`,`data`:null}"));
        VERIFY_CONTAINS(opened("openai-chat", {}, {.baseUrl = api.url()}).warning, "lists no model");
    }

    void aFailedTestDoesNotShowTheKey()
    {
        ApiServer api;
        api.requireKey("another-key");
        const Error error = testConnection(chatServer(api, "my-secret-key")).error();
        QCOMPARE(error.kind, ErrorKind::Authentication);
        QVERIFY(!error.message.contains("my-secret-key"));
    }
};

SADNA_TEST(ConnectionsTest)
#include "ConnectionsTest.moc"
