// Tells the addresses of the internet from those of this machine and its own networks.
#pragma once

#include <QHostAddress>

namespace sadna {

bool isPrivateAddress(const QHostAddress &address);

// The addresses of a host that needs no lookup: a literal address, or a name that RFC 6761 reserves.
std::optional<QList<QHostAddress>> fixedAddresses(const QString &host);

} // namespace sadna
