// Gets one address for the agent, asking the policy about every host on the way.
#pragma once

#include "agentlib/tools/Tool.h"

#include <QUrl>

namespace sadna {

struct Download {
    QUrl address; // after redirects
    int status = 0;
    QByteArray contentType;
    QByteArray body;
};

struct DownloadLimits {
    qsizetype bytes = 10 * 1024 * 1024;                        // after decompression
    std::chrono::milliseconds time = std::chrono::seconds(30); // for each request; a question to the user is not timed
    int redirects = 10;
};

// It sends no cookie, key or referrer. An HTTP error status is not a failure here.
Result<Download> download(QUrl address, const std::function<Result<>(const Access &)> &authorize,
                          const Cancellation &cancellation, const DownloadLimits &limits = {});

} // namespace sadna
