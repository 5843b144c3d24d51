#include "agentlib/providers/Retry.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace sadna {

qint64 RetryPolicy::backoffMs(qint64 failedAttempts) const
{
    const qint64 delay = qMin(longestDelayMs, firstDelayMs << std::clamp<qint64>(failedAttempts - 1, 0, 20));
    return delay - QRandomGenerator::global()->bounded(delay / 4 + 1);
}

bool isRetryable(int httpStatus, const QByteArray &shouldRetryHeader)
{
    if (shouldRetryHeader == "true" || shouldRetryHeader == "false")
        return shouldRetryHeader == "true";
    return httpStatus == 408 || httpStatus == 409 || httpStatus == 429 || httpStatus >= 500;
}

std::optional<qint64> serverDelayMs(const QByteArray &retryAfterMs, const QByteArray &retryAfter)
{
    for (const auto &[header, unitMs] : {std::pair(retryAfterMs, 1), std::pair(retryAfter, 1000)}) {
        bool isNumber = false;
        if (const double amount = header.toDouble(&isNumber); isNumber && amount > 0)
            return qRound64(qMin(amount * unitMs, 1e12));
    }
    const QString date = QString::fromLatin1(retryAfter).replace("GMT", "+0000");
    const qint64 delay = QDateTime::currentDateTimeUtc().msecsTo(QDateTime::fromString(date, Qt::RFC2822Date));
    return delay > 0 ? std::optional(delay) : std::nullopt;
}

} // namespace sadna
