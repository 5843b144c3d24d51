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
    const QDeadlineTimer deadline(limits.time);
    const auto isOver = [&] { return reply->isFinished() && reply->bytesAvailable() == 0; };
    QByteArray body;
    while (!isOver() && !deadline.hasExpired()) {
        cancellation.waitUntil([&] { return reply->isFinished() || reply->bytesAvailable() > 0; }, deadline);
        if (cancellation.shouldStop())
            return fail(u"The download was stopped."_s);
        body += reply->read(qMin(reply->bytesAvailable(), limits.bytes + 1));
        if (qMax(body.size(), reply->rawHeader("Content-Length").toLongLong()) > limits.bytes)
            return fail(u"The content is larger than %1 MB."_s.arg(limits.bytes >> 20));
    }
    Response response{.download = {{}, httpStatus(*reply), reply->rawHeader("Content-Type"), body},
                      .location = reply->rawHeader("Location")};
    // With a status of 400 or more there is always an error, which only repeats the status.
    constexpr int firstErrorStatus = 400;
    if (!isOver())
        response.failure = u"it took more than %1 s"_s.arg(double(limits.time.count()) / 1000);
    else if (reply->error() != QNetworkReply::NoError && response.download.status < firstErrorStatus)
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
