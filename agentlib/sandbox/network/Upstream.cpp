#include "agentlib/sandbox/network/Upstream.h"

#include <QRegularExpression>
#include <QUrl>

namespace sadna {
namespace {

QString proxyVariable(const QProcessEnvironment &environment, const QString &name)
{
    const QString value = environment.value(name);
    return value.isEmpty() ? environment.value(name.toUpper()) : value;
}

bool exempts(QString entry, const QString &host, quint16 port)
{
    if (const QString ownPort = u":%1"_s.arg(port); entry.endsWith(ownPort) && !entry.endsWith(u':' + ownPort))
        entry.chop(ownPort.size());
    if (const QHostAddress address(host); !address.isNull() && entry.contains(u'/'))
        return address.isInSubnet(QHostAddress::parseSubnet(entry));
    static const QRegularExpression decoration(uR"(\A\*?\.|[\[\]])"_s);
    entry.remove(decoration);
    return entry == u'*' || host == entry || host.endsWith(u'.' + entry);
}

} // namespace

Result<QNetworkProxy> upstreamProxy(const QProcessEnvironment &environment, const Endpoint &server, bool isTunnel)
{
    QString address = proxyVariable(environment, isTunnel ? u"https_proxy"_s : u"http_proxy"_s);
    if (address.isEmpty())
        address = proxyVariable(environment, u"all_proxy"_s);
    const QStringList exempt =
        proxyVariable(environment, u"no_proxy"_s).toLower().replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    if (address.isEmpty() ||
        std::ranges::any_of(exempt, [&](const QString &entry) { return exempts(entry, server.host, server.port); }))
        return QNetworkProxy(QNetworkProxy::NoProxy);
    const QUrl url(address.contains("://"_L1) ? address : "http://"_L1 + address);
    const bool isSocks = url.scheme().startsWith("socks5"_L1);
    if (url.host().isEmpty() || (!isSocks && url.scheme() != "http"_L1))
        return fail(Tr::tr("Sadna's own proxy variables must name an http:// or socks5:// proxy."));
    return QNetworkProxy(isSocks ? QNetworkProxy::Socks5Proxy : QNetworkProxy::HttpProxy, url.host(),
                         quint16(url.port(isSocks ? 1080 : 80)), url.userName(), url.password());
}

} // namespace sadna
