// Sets up mcp_server.py, which describes its options and tools, and tells what it has been sent.
#pragma once

#include "agentlib/mcp/config/ServerConfig.h"

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace sadna::test {

class McpMock
{
public:
    // With the option "http" it starts at once; otherwise the client starts it.
    explicit McpMock(const QJsonObject &options = {}, const QString &name = "mock");
    ~McpMock();

    mcp::ServerConfig config;

    // As in a server's README.
    QByteArray json() const;
    QList<QJsonObject> received(const QString &method) const;
    QList<qint64> startedProcesses() const;
    qsizetype liveProcesses() const;

private:
    QList<QJsonObject> journal() const;

    QTemporaryDir m_folder;
    QProcess m_httpServer;
};

// Does what a browser does with a sign-in page that needs no password. It stays on this machine.
void visitLoopbackPage(const QString &url);

} // namespace sadna::test
