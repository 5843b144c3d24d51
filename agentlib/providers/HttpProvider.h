// A model behind a connection: sends a request in the connection's wire format and reads the streamed reply.
#pragma once

#include "agentlib/providers/Connection.h"
#include "agentlib/providers/RequestEncoder.h"

#include <QNetworkAccessManager>

namespace sadna {

class HttpProvider : public Provider
{
public:
    explicit HttpProvider(Connection connection);

    Attempt send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                 const Cancellation &cancellation) override;

    QString protocol() const override;
    bool canSearchWeb() const override;

private:
    Connection m_connection;
    QNetworkAccessManager m_network;
    std::unique_ptr<RequestEncoder> m_encoder;
};

} // namespace sadna
