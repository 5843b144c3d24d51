// When to try a request again, and how long to wait first.
#pragma once

#include <QByteArray>

#include <optional>

namespace sadna {

struct RetryPolicy {
    qint64 maxAttempts = 8;
    qint64 firstDelayMs = 500;
    qint64 longestDelayMs = 8000;
    qint64 longestServerDelayMs = 10 * 60'000; // a longer wait ends the run, which can be resumed later
    qint64 stallTimeoutMs = 300'000;           // silence on a stream that counts as a failure

    // Doubles with each failed attempt, less up to a quarter so that clients do not come back together.
    qint64 backoffMs(qint64 failedAttempts) const;
};

bool isRetryable(int httpStatus, const QByteArray &shouldRetryHeader);

// From the headers retry-after-ms and retry-after (seconds or a date). Empty unless that is still to come: with no
// pause at all, every attempt would be used up at once.
std::optional<qint64> serverDelayMs(const QByteArray &retryAfterMs, const QByteArray &retryAfter);

} // namespace sadna
