#include "agentlib/sandbox/network/GatedRequest.h"

#include "agentlib/sandbox/network/Addresses.h"
#include "agentlib/sandbox/network/Upstream.h"

#include <QHostInfo>

namespace sadna {
namespace {

bool isSecure(const QUrl &url)
{
    return url.scheme() == "https"_L1;
}

Result<Endpoint> endpointOf(const QUrl &url)
{
    if (!isSecure(url) && url.scheme() != "http"_L1)
        return fail(u"The address must begin with http:// or https://."_s);
    return Endpoint::of(url, isSecure(url) ? 443 : 80);
}

QList<QHostAddress> addressesOf(const QString &host, QDeadlineTimer limit, const Cancellation &cancellation)
{
    std::optional<QList<QHostAddress>> found = fixedAddresses(host);
    QObject context;
    if (!found)
        QHostInfo::lookupHost(host, &context, [&](const QHostInfo &info) { found = info.addresses(); });
    cancellation.waitUntil([&] { return found.has_value(); }, limit);
    return found.value_or(QList<QHostAddress>());
}

QNetworkRequest requestTo(QUrl url, const Endpoint &endpoint, const QString &host)
{
    url.setHost(endpoint.host);
    const QByteArray authority = url.authority(QUrl::FullyEncoded).toLatin1();
    url.setHost(host);
    QNetworkRequest request(url);
    request.setRawHeader("Host", authority);
    request.setPeerVerifyName(endpoint.host);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false); // it would name the address as the host
    return request;
}

} // namespace

Result<Access> hostAccess(const QUrl &url)
{
    const Result<Endpoint> endpoint = endpointOf(url);
    SADNA_TRY(endpoint);
    return endpoint->access();
}

Result<Route> routeTo(const QUrl &url, const std::function<Result<>(const Access &)> &authorize,
                      const Cancellation &cancellation)
{
    const Result<Endpoint> endpoint = endpointOf(url);
    SADNA_TRY(endpoint);
    const Result<QNetworkProxy> proxy =
        upstreamProxy(QProcessEnvironment::systemEnvironment(), *endpoint, isSecure(url));
    SADNA_TRY(proxy);
    SADNA_TRY(authorize(endpoint->access()));

    const bool isDirect = proxy->type() == QNetworkProxy::NoProxy;
    const QList<QHostAddress> addresses = addressesOf(
        endpoint->host, isDirect ? QDeadlineTimer::Forever : QDeadlineTimer(lookupBehindProxyMs), cancellation);
    if (cancellation.shouldStop() || (isDirect && addresses.isEmpty()))
        return fail(u"Cannot find the host %1."_s.arg(endpoint->host), ErrorKind::Network);
    if (endpoint->access().kind == AccessKind::Domain && std::ranges::any_of(addresses, isPrivateAddress))
        SADNA_TRY(authorize({AccessKind::PrivateAddress, endpoint->target()}));

    if (!isDirect)
        return Route{*proxy, {requestTo(url, *endpoint, endpoint->host)}};
    Route route{*proxy};
    for (const QHostAddress &address : addresses)
        route.requests.append(requestTo(url, *endpoint, address.toString()));
    return route;
}

} // namespace sadna
