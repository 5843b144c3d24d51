// A server that is a child process: one message a line on its standard input and output.
#pragma once

#include "agentlib/mcp/transport/Transport.h"
#include "agentlib/process/ChildProcess.h"

namespace sadna::mcp {

class StdioTransport : public Transport
{
public:
    explicit StdioTransport(std::unique_ptr<ChildProcess> process);

    void send(qint64 ticket, const QJsonObject &message, const Headers &headers) override;
    void shutDown() override;

private:
    void read(QByteArrayView bytes);

    std::unique_ptr<ChildProcess> m_process;
    QByteArray m_partialLine;
};

} // namespace sadna::mcp
