#include "agentlib/sandbox/network/Addresses.h"

#include "agentlib/core/Tr.h"

#include <QNetworkInterface>
#include <QtEndian>

namespace sadna {

bool isPrivateAddress(const QHostAddress &address)
{
    const auto isIn = [&](const char *subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QLatin1StringView(subnet)));
    };
    // These carry an IPv4 address.
    const Q_IPV6ADDR bytes = address.toIPv6Address();
    if (isIn("::ffff:0:0/96") || isIn("64:ff9b::/96"))
        return isPrivateAddress(QHostAddress(qFromBigEndian<quint32>(bytes.c + 12)));
    if (isIn("2002::/16"))
        return isPrivateAddress(QHostAddress(qFromBigEndian<quint32>(bytes.c + 2)));
    if (address.protocol() != QAbstractSocket::IPv4Protocol && !isIn("2000::/3"))
        return true;
    const auto reserved = {"0.0.0.0/8",     "10.0.0.0/8",   "100.64.0.0/10",  "127.0.0.0/8", "169.254.0.0/16",
                           "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "224.0.0.0/3"};
    return std::ranges::any_of(reserved, isIn) || QNetworkInterface::allAddresses().contains(address);
}

std::optional<QList<QHostAddress>> fixedAddresses(const QString &host)
{
    if (const QHostAddress literal(host); !literal.isNull())
        return QList{literal};
    const QString topLevel = host.section(u'.', -1);
    if (topLevel == "localhost"_L1)
        return QList{QHostAddress(QHostAddress::LocalHost), QHostAddress(QHostAddress::LocalHostIPv6)};
    if (topLevel == "invalid"_L1)
        return QList<QHostAddress>();
    return std::nullopt;
}

} // namespace sadna
