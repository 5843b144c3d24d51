#include "agentlib/sandbox/network/Endpoint.h"

#include "agentlib/sandbox/network/Addresses.h"

#include <QRegularExpression>

namespace sadna {

Result<Endpoint> Endpoint::of(const QUrl &url, int defaultPort)
{
    // QUrl also brings addresses such as 0x7f.1 into their usual form.
    static const QRegularExpression plainHost(uR"(\A(?:[a-z0-9_-]+(?:\.[a-z0-9_-]+)*|[0-9a-f.]*:[0-9a-f:.]+)\z)"_s);
    QString host = url.host(QUrl::FullyEncoded);
    if (host.endsWith(u'.'))
        host.chop(1);
    const int port = url.port(defaultPort);
    if (!url.userInfo().isEmpty())
        return fail(u"The address must not have a user name or password."_s);
    if (!url.isValid() || port <= 0 || !plainHost.match(host).hasMatch())
        return fail(u"The host or port is not valid."_s);
    return Endpoint{host, quint16(port)};
}

QString Endpoint::target() const
{
    return (host.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(host, QString::number(port));
}

Access Endpoint::access() const
{
    const bool isPrivate = std::ranges::any_of(fixedAddresses(host).value_or(QList<QHostAddress>()), isPrivateAddress);
    return {isPrivate ? AccessKind::PrivateAddress : AccessKind::Domain, target()};
}

} // namespace sadna
