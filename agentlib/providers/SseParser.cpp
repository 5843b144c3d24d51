#include "agentlib/providers/SseParser.h"

namespace sadna {

Result<> SseParser::feed(QByteArrayView chunk, const Handler &onEvent)
{
    const bool hasCarriageReturn = chunk.contains('\r');
    while (!chunk.isEmpty()) {
        if (std::exchange(m_afterCarriageReturn, false) && chunk.front() == '\n') {
            chunk = chunk.sliced(1);
            continue;
        }
        const std::string_view rest(chunk.data(), std::size_t(chunk.size()));
        const auto length =
            qsizetype(qMin(rest.size(), hasCarriageReturn ? rest.find_first_of("\r\n") : rest.find('\n')));
        if (m_partialLine.size() + m_data.size() + length > largestEvent)
            return fail(Tr::tr("The server sent an event larger than %1 MB.").arg(largestEvent >> 20));
        if (length == chunk.size()) {
            m_partialLine.append(chunk);
            break;
        }
        takeLine(m_partialLine.isEmpty() ? chunk.first(length) : m_partialLine.append(chunk.first(length)), onEvent);
        m_partialLine.resize(0);
        m_afterCarriageReturn = chunk[length] == '\r';
        chunk = chunk.sliced(length + 1);
    }
    return {};
}

void SseParser::takeLine(QByteArrayView line, const Handler &onEvent)
{
    if (std::exchange(m_atStart, false) && line.startsWith("\xEF\xBB\xBF"))
        line = line.sliced(3);
    if (line.isEmpty()) {
        m_lastEventId = m_id;
        if (!m_data.isEmpty())
            onEvent(m_name, QByteArrayView(m_data).chopped(1));
        m_name.resize(0);
        m_data.resize(0);
        return;
    }
    const qsizetype colon = line.indexOf(':');
    const QByteArrayView field = colon < 0 ? line : line.first(colon);
    QByteArrayView value = line.sliced(colon < 0 ? line.size() : colon + 1);
    if (value.startsWith(' '))
        value = value.sliced(1);
    if (field == QByteArrayView("data")) {
        m_data.append(value).append('\n');
    } else if (field == QByteArrayView("event")) {
        m_name.resize(0);
        m_name.append(value);
    } else if (field == QByteArrayView("id")) {
        m_id = value.toByteArray();
    } else if (field == QByteArrayView("retry")) {
        bool isNumber = false;
        if (const uint delay = value.toUInt(&isNumber); isNumber)
            m_retryMs = delay;
    }
}

} // namespace sadna
