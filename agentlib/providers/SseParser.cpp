#include "agentlib/providers/SseParser.h"

namespace sadna {

Result<> SseParser::feed(QByteArrayView chunk, const Handler &onEvent)
{
    std::string_view rest(chunk.data(), std::size_t(chunk.size()));
    const bool hasCarriageReturn = rest.contains('\r');
    while (!rest.empty()) {
        if (std::exchange(m_afterCarriageReturn, false) && rest.starts_with('\n')) {
            rest.remove_prefix(1);
            continue;
        }
        const std::string_view line = rest.substr(0, hasCarriageReturn ? rest.find_first_of("\r\n") : rest.find('\n'));
        if (std::cmp_greater(m_partialLine.size() + m_data.size() + line.size(), largestEvent))
            return fail(Tr::tr("The server sent an event larger than %1 MB.").arg(largestEvent >> 20));
        if (line.size() == rest.size()) {
            m_partialLine += line;
            break;
        }
        takeLine(m_partialLine.empty() ? line : m_partialLine.append(line), onEvent);
        m_partialLine.clear();
        m_afterCarriageReturn = rest[line.size()] == '\r';
        rest.remove_prefix(line.size() + 1);
    }
    return {};
}

void SseParser::takeLine(std::string_view line, const Handler &onEvent)
{
    if (std::exchange(m_atStart, false) && line.starts_with("\xEF\xBB\xBF"))
        line.remove_prefix(3);
    if (line.empty()) {
        m_lastEventId = m_id;
        if (!m_data.empty())
            onEvent(m_name, QByteArrayView(m_data).chopped(1));
        m_name.clear();
        m_data.clear();
        return;
    }
    const std::string_view field = line.substr(0, line.find(':'));
    std::string_view value = line.substr(qMin(field.size() + 1, line.size()));
    if (value.starts_with(' '))
        value.remove_prefix(1);
    if (field == "data") {
        m_data.append(value).push_back('\n');
    } else if (field == "event") {
        m_name = value;
    } else if (field == "id") {
        m_id = QByteArrayView(value).toByteArray();
    } else if (field == "retry") {
        bool isNumber = false;
        if (const uint delay = QByteArrayView(value).toUInt(&isNumber); isNumber)
            m_retryMs = delay;
    }
}

} // namespace sadna
