// The address on this machine to which the browser comes back after signing in.
#pragma once

#include "agentlib/core/Error.h"

#include <QTcpServer>
#include <QUrlQuery>

namespace sadna::mcp {

class RedirectListener
{
public:
    // Only a visit that brings `state` counts.
    explicit RedirectListener(QString state);

    // On any free port if `port` is 0.
    Result<> listen(int port);
    int port() const { return m_server.serverPort(); }

    bool wasVisited() const { return m_query.has_value(); }
    std::optional<QString> parameter(const QString &name) const;

private:
    void serve(QTcpSocket *socket);

    QString m_state;
    std::optional<QUrlQuery> m_query;
    QTcpServer m_server;
};

} // namespace sadna::mcp
