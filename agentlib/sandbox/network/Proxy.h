// The only way out of the sandbox's network: an HTTP proxy that asks the gate about every host.
#pragma once

#include "agentlib/core/FileDescriptor.h"
#include "agentlib/sandbox/network/Endpoint.h"
#include "agentlib/sandbox/network/NetworkGate.h"

#include <QTcpServer>

namespace sadna {

class Proxy : public QTcpServer
{
public:
    // `listener` may belong to another network namespace. Connections onward are made in Sadna's own.
    // With `onlyServer`, clients send no request: each is taken to ask for a tunnel to that.
    Proxy(FileDescriptor listener, std::shared_ptr<NetworkGate> gate, std::optional<Endpoint> onlyServer = {});

private:
    void acceptWaiting();

    std::shared_ptr<NetworkGate> m_gate;
    std::optional<Endpoint> m_onlyServer;
    int m_clients = 0;
};

} // namespace sadna
