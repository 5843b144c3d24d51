#include "agentlib/tools/WebDownload.h"

#include "agentlib/providers/Http.h"
#include "agentlib/sandbox/network/GatedRequest.h"

namespace sadna {
namespace {

struct Response {
    Download download;
    QByteArray location;
    QString failure; // of the connection
};

Result<Response> requestOnce(QNetworkRequest request, const QNetworkProxy &proxy, const Cancellation &cancellation,
                             const DownloadLimits &limits)
{
    // A manager of its own, so that no cookie or connection passes from one host to the next.
    QNetworkAccessManager manager;
    manager.setProxy(proxy);
    request.setRawHeader("User-Agent", "Sadna/" SADNA_VERSION);
    request.setRawHeader("Accept", "text/markdown, text/html;q=0.9, */*;q=0.8");
    const std::unique_ptr<QNetworkReply> reply(manager.get(request));
    reply->setReadBufferSize(limits.bytes + 1);
    const auto isTooLarge = [&] {
        return qMax(reply->bytesAvailable(), reply->rawHeader("Content-Length").toLongLong()) > limits.bytes;
    };
    const Cancellation::Wait wait =
        cancellation.waitUntil([&] { return reply->isFinished() || isTooLarge(); }, QDeadlineTimer(limits.time));
    if (wait == Cancellation::Wait::Stopped)
        return fail(u"The download was stopped."_s);
    const int status = httpStatus(*reply);
    const QString lateness = u"it took more than %1 s"_s.arg(double(limits.time.count()) / 1000);
    // Errors from ProxyConnectionRefusedError on are about the proxy or repeat the HTTP status.
    const bool isBroken = status == 0 || (reply->error() != QNetworkReply::NoError &&
                                          reply->error() < QNetworkReply::ProxyConnectionRefusedError);
    Response response{.download = {.status = status, .contentType = reply->rawHeader("Content-Type")},
                      .location = reply->rawHeader("Location")};
    const bool wasTooLarge = isTooLarge();
    response.download.body = reply->read(limits.bytes + 1);
    if (wasTooLarge || response.download.body.size() > limits.bytes)
        return fail(u"The content is larger than %1 MB."_s.arg(limits.bytes >> 20));
    if (wait == Cancellation::Wait::TimedOut)
        response.failure = lateness;
    else if (isBroken || reply->error() == QNetworkReply::ProtocolFailure)
        response.failure = reply->errorString();
    return response;
}

Result<Response> requestAlong(const Route &route, const Cancellation &cancellation, const DownloadLimits &limits)
{
    constexpr qsizetype mostAddresses = 4;
    Result<Response> response = Response();
    for (const QNetworkRequest &request : route.requests.mid(0, mostAddresses)) {
        response = requestOnce(request, route.proxy, cancellation, limits);
        if (!response || response->download.status != 0)
            break;
    }
    return response;
}

} // namespace

Result<Download> download(QUrl address, const std::function<Result<>(const Access &)> &authorize,
                          const Cancellation &cancellation, const DownloadLimits &limits)
{
    for (int redirects = 0; redirects <= limits.redirects; ++redirects) {
        const QString shown = address.toString(QUrl::FullyEncoded | QUrl::RemoveUserInfo);
        const auto failure = [&](const QString &cause) {
            return fail(
                (redirects > 0 ? u"It redirects to %1, which cannot be fetched: %2"_s : u"Cannot fetch %1: %2"_s)
                    .arg(shown, cause));
        };
        if (!address.userInfo().isEmpty())
            return failure(u"an address must not hold a user name or a password."_s);
        const Result<Route> route = routeTo(address, authorize, cancellation);
        if (!route)
            return failure(route.error().message);
        Result<Response> response = requestAlong(*route, cancellation, limits);
        if (!response || !response->failure.isEmpty())
            return failure(response ? response->failure : response.error().message);
        if (response->download.status / 100 != 3 || response->location.isEmpty()) {
            response->download.address = address;
            return response->download;
        }
        address = address.resolved(QUrl::fromEncoded(response->location));
    }
    return fail(u"It redirects more than %1 times."_s.arg(limits.redirects));
}

} // namespace sadna
