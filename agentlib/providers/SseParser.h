// Frames a server-sent event stream. It works on bytes, so a character split between chunks arrives whole.
#pragma once

#include "agentlib/core/Error.h"

#include <functional>
#include <string>

namespace sadna {

class SseParser
{
public:
    // The views last until the handler returns.
    using Handler = std::function<void(QByteArrayView name, QByteArrayView data)>;

    static constexpr qsizetype largestEvent = 32 * 1024 * 1024;

    // Calls `onEvent` for each event that `chunk` completes. Fails when one grows past the limit.
    Result<> feed(QByteArrayView chunk, const Handler &onEvent);

    const QByteArray &lastEventId() const { return m_lastEventId; }
    std::optional<qint64> retryMs() const { return m_retryMs; }

private:
    void takeLine(std::string_view line, const Handler &onEvent);

    // Not QByteArray, whose every append is a call into Qt: a long reply has tens of thousands of events.
    std::string m_partialLine;
    std::string m_name;
    std::string m_data;
    QByteArray m_id;
    QByteArray m_lastEventId;
    std::optional<qint64> m_retryMs;
    bool m_afterCarriageReturn = false;
    bool m_atStart = true;
};

} // namespace sadna
