#include "agentlib/core/Json.h"
#include "agentlib/loop/RunSummary.h"
#include "agentlib/providers/ModelList.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/Interop.h"
#include "tests/support/TestRegistry.h"

#include <QProcess>
#include <QRegularExpression>

using namespace sadna;
using namespace sadna::test;

// The three wire formats, against a server that other people wrote.
class AimockTest : public QObject
{
    Q_OBJECT

    static constexpr auto greeting = "שלום 😀 \"quoted\"\nand a second line";

    static QJsonArray fixtures()
    {
        const auto fixture = [](const QJsonObject &match, const QJsonObject &response) {
            return QJsonObject{{"match", match}, {"response", response}};
        };
        const auto write = [](const QString &path) {
            return QJsonObject{{"name", "Write"},
                               {"arguments", QString(compactJson({{"file_path", path}, {"content", greeting}}))}};
        };
        const QJsonObject usage{
            {"prompt_tokens", 70}, {"completion_tokens", 7}, {"input_tokens", 70}, {"output_tokens", 7}};
        const QJsonObject tooLong{{"message", "The input exceeds the context window"},
                                  {"type", "invalid_request_error"}};
        return {fixture({{"userMessage", "Too long."}}, {{"error", tooLong}, {"status", 400}}),
                fixture({{"toolResultContains", "second.txt"}}, {{"content", greeting}, {"usage", usage}}),
                fixture({{"userMessage", "Write two files."}, {"toolName", "Write"}},
                        {{"content", "Writing."},
                         {"reasoning", "Two calls will do."},
                         {"toolCalls", QJsonArray{write("first.txt"), write("second.txt")}}})};
    }

    void connectTo(AgentFixture &agent) const
    {
        QFETCH_GLOBAL(QString, protocol);
        agent.options.connection.baseUrl = m_address;
        agent.options.settings.provider = protocol;
        agent.options.settings.model = protocol == "anthropic" ? "claude-sonnet-5-6" : "gpt-6.1-sol";
        agent.options.settings.maxTurns = 3;
    }

    TempProject m_folder;
    QProcess m_server;
    QString m_address;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("protocol");
        for (const char *protocol : {"anthropic", "openai-chat", "openai-responses"})
            QTest::newRow(protocol) << protocol;
    }

    void initTestCase()
    {
        REQUIRE_INTEROP("llmock", 20);
        m_folder.write("fixtures.json", compactJson({{"fixtures", fixtures()}}));
        m_server.setEnvironment({"PATH=" + interopPath()});
        m_server.setWorkingDirectory(m_folder.root());
        m_server.start(interopProgram("llmock"), {"--port", "0", "--chunk-size", "3", "--fixtures", "fixtures.json"});
        QString output;
        QVERIFY(eventually([&] {
            output += m_server.readAll();
            m_address = QRegularExpression(R"(listening on (\S+)\n)").match(output).captured(1);
            return !m_address.isEmpty() || m_server.state() == QProcess::NotRunning;
        }));
        QVERIFY2(!m_address.isEmpty(), m_server.readAllStandardError());
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void aRunThinksCallsToolsAndAnswers()
    {
        AgentFixture agent;
        connectTo(agent);
        QCOMPARE(agent.run({}, "Write two files.").error.message, "");
        QCOMPARE(agent.project.read("first.txt"), greeting);
        QCOMPARE(agent.project.read("second.txt"), greeting);
        const QList<Reply> replies = agent.events<Reply>();
        QCOMPARE(replies.size(), 2);
        QCOMPARE(replies[0].blocks[0].text, "Two calls will do.");
        QCOMPARE(replies[0].blocks[0].kind, BlockKind::Thinking);
        QCOMPARE(replyText(replies[1]), greeting);
        QCOMPARE(replies[1].charge.usage, (Usage{.input = 70, .output = 7}));
    }

    void anOverflowIsRecognised()
    {
        AgentFixture agent;
        connectTo(agent);
        agent.run({}, "Too long.");
        QCOMPARE(agent.events<RequestFailed>().value(0).error.kind, ErrorKind::ContextOverflow);
    }

    void theModelsAreListed()
    {
        QFETCH_GLOBAL(QString, protocol);
        const auto report = testConnection({.baseUrl = m_address, .protocol = protocolNamed(protocol).value()});
        VERIFY_OK(report);
        QVERIFY(!report->models.isEmpty());
    }
};

SADNA_TEST(AimockTest)
#include "AimockTest.moc"
