#include "agentlib/core/Json.h"
#include "agentlib/mcp/Server.h"
#include "tests/support/McpMock.h"
#include "tests/support/TestRegistry.h"

using namespace sadna;
using namespace sadna::mcp;
using namespace sadna::test;

// Uses all that a scenario's server offers, through the product's own client. It knows no scenario by name.
class McpConformanceDriver : public QObject
{
    Q_OBJECT

    static QuestionAnswered agree(const QuestionAsked &question)
    {
        visitLoopbackPage(question.url);
        return {.action = QuestionAction::Accept};
    }

    static QJsonObject sampleArguments(const QJsonObject &schema)
    {
        QJsonObject arguments;
        for (const QString &name : toStringList(schema["required"].toArray()))
            arguments.insert(name, schema["properties"][name]["type"] == "string" ? QJsonValue("text") : QJsonValue(2));
        return arguments;
    }

    static QJsonArray callsToMake(const Catalogue &catalogue)
    {
        QJsonArray calls;
        for (const ToolInfo &tool : catalogue.tools)
            calls.append(QJsonObject{{"name", tool.name}, {"arguments", sampleArguments(tool.definition.inputSchema)}});
        return calls;
    }

private slots:
    void drive()
    {
        const QJsonObject context = parseJsonObject(qgetenv("SADNA_CONTEXT")).value_or(QJsonObject());
        const ServerConfig config{
            .name = "suite",
            .transport = TransportKind::Http,
            .url = qEnvironmentVariable("SADNA_SERVER_URL"),
            .oauth = {.clientId = context["client_id"].toString(),
                      .clientSecret = {.value = context["client_secret"].toString(), .isSecret = true},
                      .clientMetadataUrl = "https://conformance-test.local/client-metadata.json", // only an id
                      .actsForItself = qEnvironmentVariableIsSet("SADNA_CLIENT_CREDENTIALS")}};
        const Cancellation never;
        const Caller caller{never, agree};
        const auto server = Server::start(config, QDir::homePath(), agree);
        const Catalogue catalogue = server->waitForStart(never).catalogue;
        for (const QJsonValue call : context["toolCalls"].toArray(callsToMake(catalogue))) {
            if (const Result<Content> result =
                    server->call(call["name"].toString(), call["arguments"].toObject(), caller);
                !result)
                qInfo() << result.error().message;
        }
        for (const PromptInfo &prompt : catalogue.prompts)
            std::ignore = server->prompt(prompt.name, {}, caller);
        qInfo().noquote() << server->log().read();
    }
};

SADNA_TEST(McpConformanceDriver)
#include "McpConformanceDriver.moc"
