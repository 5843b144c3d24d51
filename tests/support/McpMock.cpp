#include "tests/support/McpMock.h"

#include "agentlib/core/Json.h"
#include "agentlib/mcp/config/ConfigJson.h"
#include "tests/support/AgentFixture.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace sadna::test {

McpMock::McpMock(const QJsonObject &options, const QString &name)
    : config{.name = name,
             .command = "/usr/bin/python3",
             .arguments = {"-S", SADNA_SOURCE_DIR "/tests/support/mcp_server.py"}}
{
    config.arguments << m_folder.filePath("journal") << compactJson(options);
    if (!options.contains("http"))
        return;
    m_httpServer.start(config.command, config.arguments);
    while (!m_httpServer.canReadLine()) {
        if (!m_httpServer.waitForReadyRead(patienceMs))
            qFatal("The mock server did not start: %s", m_httpServer.readAllStandardError().constData());
    }
    config = {.name = name,
              .transport = mcp::TransportKind::Http,
              .url = "http://127.0.0.1:" + m_httpServer.readLine().trimmed() + "/mcp"};
}

McpMock::~McpMock()
{
    m_httpServer.kill();
    m_httpServer.waitForFinished(patienceMs);
}

QByteArray McpMock::json() const
{
    return compactJson({{"mcpServers", QJsonObject{{config.name, mcp::serverToJson(config)}}}});
}

QList<QJsonObject> McpMock::received(const QString &method) const
{
    QList<QJsonObject> messages = journal();
    messages.removeIf([&](const QJsonObject &message) { return message["method"] != method; });
    return messages;
}

QList<qint64> McpMock::startedProcesses() const
{
    QList<qint64> ids;
    for (const QJsonObject &entry : journal()) {
        if (entry.contains("pid"))
            ids.append(entry["pid"].toInteger());
    }
    return ids;
}

qsizetype McpMock::liveProcesses() const
{
    return std::ranges::count_if(startedProcesses(), isProcessAlive);
}

QList<QJsonObject> McpMock::journal() const
{
    QList<QJsonObject> entries;
    QFile file(m_folder.filePath("journal"));
    for (file.open(QIODevice::ReadOnly); !file.atEnd();)
        entries.append(parseJsonObject(file.readLine()).value_or(QJsonObject()));
    return entries;
}

void visitLoopbackPage(const QString &url)
{
    QNetworkAccessManager browser;
    for (QUrl page(url); page.host() == "localhost" || page.host() == "127.0.0.1";) {
        QNetworkRequest request(page);
        request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
        const std::unique_ptr<QNetworkReply> reply(browser.get(request));
        Cancellation().waitUntil([&] { return reply->isFinished(); }, QDeadlineTimer(patienceMs));
        page = QUrl::fromEncoded(reply->rawHeader("location"));
    }
}

} // namespace sadna::test
