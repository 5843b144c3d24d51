#include "agentlib/mcp/transport/StdioTransport.h"

#include "agentlib/core/Cancellation.h"
#include "agentlib/core/Json.h"

namespace sadna::mcp {

StdioTransport::StdioTransport(std::unique_ptr<ChildProcess> process) : m_process(std::move(process))
{
    connect(m_process.get(), &ChildProcess::output, this, &StdioTransport::read);
    connect(m_process.get(), &ChildProcess::errorOutput, this, &Transport::logged);
    connect(m_process.get(), &ChildProcess::exited, this, [this](int status) {
        deliver(std::exchange(m_partialLine, {}));
        emit closed(Tr::tr("The server's process ended with exit status %1.").arg(status));
    });
}

void StdioTransport::send(qint64 ticket, const QJsonObject &message, const Headers & /*headers*/)
{
    m_process->write(compactJson(message) + '\n');
    if (!isRequest(message))
        emit settled(ticket, {});
}

void StdioTransport::shutDown()
{
    m_process->closeInput();
    Cancellation().waitUntil([this] { return m_process->exitStatus().has_value(); }, QDeadlineTimer(500));
    m_process->terminate();
    Cancellation().waitUntil([this] { return m_process->isGone(); }, QDeadlineTimer(2000));
}

void StdioTransport::read(QByteArrayView bytes)
{
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n')) {
        deliver(std::exchange(m_partialLine, {}).append(bytes.first(end)));
        bytes = bytes.sliced(end + 1);
    }
    m_partialLine.append(bytes);
    if (m_partialLine.size() > largestMessage) {
        m_partialLine.clear();
        m_process->disconnect(this);
        emit closed(Tr::tr("The server sent a message larger than %1 MB.").arg(largestMessage >> 20));
    }
}

} // namespace sadna::mcp
