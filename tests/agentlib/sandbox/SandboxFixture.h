// What the sandbox's tests share: a loopback web server, a changed variable, and changed settings.
#pragma once

#include "agentlib/policy/SettingsFile.h"
#include "tests/support/AgentFixture.h"
#include "tests/support/TestRegistry.h"

#include <QTcpServer>
#include <QTcpSocket>

namespace sadna::test {

// Answers every request with the page for its path, or else with "hello". It also plays an upstream proxy.
class PageServer : public QTcpServer
{
public:
    // Not 127.0.0.1 by default, which commands take for the sandbox's own and do not send to the proxy.
    explicit PageServer(const QString &address = "127.0.0.2")
    {
        listen(QHostAddress(address));
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket *client = nextPendingConnection();
            ++connections;
            connect(client, &QTcpSocket::readyRead, client, [this, client] { answer(*client); });
        });
    }

    QString port() const { return QString::number(serverPort()); }
    QString host() const { return serverAddress().toString() + ':' + port(); }
    QString url() const { return "http://" + host() + '/'; }

    QHash<QByteArray, QByteArray> pages;
    QStringList heads;
    int connections = 0;

private:
    void answer(QTcpSocket &client)
    {
        if (!client.peek(client.bytesAvailable()).contains("\r\n\r\n"))
            return;
        const QByteArray head = client.readAll();
        heads.append(head);
        if (head.startsWith("CONNECT ")) {
            client.write("HTTP/1.1 200 OK\r\n\r\n");
            return;
        }
        const QByteArray body = pages.value(head.split(' ').value(1), "hello");
        client.write("HTTP/1.1 200 OK\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) +
                     "\r\n\r\n" + body);
        client.disconnectFromHost();
    }
};

// Until the result is destroyed.
[[nodiscard]] inline auto withVariable(const char *name, const QString &value)
{
    const bool wasSet = qEnvironmentVariableIsSet(name);
    const QByteArray before = qgetenv(name);
    qputenv(name, value.toUtf8());
    return qScopeGuard([=] { wasSet ? qputenv(name, before) : qunsetenv(name); });
}

inline void changeSettings(AgentFixture &agent, const std::function<void(ProjectSettings &)> &change)
{
    VERIFY_OK(updateSettings(agent.project.root(), change));
}

inline QString notices(const AgentFixture &agent)
{
    QString all;
    for (const Notice &notice : agent.events<Notice>())
        all += notice.text + '\n';
    return all;
}

} // namespace sadna::test

// Runs a command that must succeed, showing its output if it does not.
#define VERIFY_RUNS(agent, command)                                                                                    \
    do {                                                                                                               \
        const ToolFinished ran = (agent).bash(command);                                                                \
        QVERIFY2(ran.status == ToolStatus::Done, qPrintable(ran.text));                                                \
    } while (false)
