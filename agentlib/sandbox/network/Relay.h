// Joins two connections. A slow reader slows the writer down, so memory stays bounded.
#pragma once

#include <QTcpSocket>

namespace sadna {

inline constexpr qint64 relayBufferBytes = 256 * 1024;

// `server` is a child of `client`, which is deleted when both have closed.
// The client may send `clientBytes` at most; the rest is dropped.
void relay(QTcpSocket *client, QTcpSocket *server, qint64 clientBytes = std::numeric_limits<qint64>::max());

} // namespace sadna
