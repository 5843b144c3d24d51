// The Anthropic Messages API, streamed.
#pragma once

#include "agentlib/providers/Connection.h"
#include "agentlib/providers/anthropic/RequestEncoder.h"

#include <QNetworkAccessManager>

namespace sadna {

class AnthropicProvider : public Provider
{
public:
    explicit AnthropicProvider(Connection connection) : m_connection(std::move(connection)) {}

    Attempt send(const ModelRequest &request, const std::function<void(const Delta &)> &onDelta,
                 const Cancellation &cancellation) override;

    QString protocol() const override { return u"anthropic"_s; }

    // Lists the models, which costs nothing.
    Result<QString> test();

private:
    QNetworkRequest requestFor(const QString &endpoint) const;

    Connection m_connection;
    QNetworkAccessManager m_network;
    anthropic::RequestEncoder m_encoder;
};

} // namespace sadna
