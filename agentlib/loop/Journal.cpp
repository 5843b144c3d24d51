#include "agentlib/loop/Journal.h"

namespace sadna {

Journal::Journal(ConversationWriter &writer, const RunObserver &observer)
    : m_writer(writer), m_observer(observer), m_history(writer.state())
{
}

Result<> Journal::append(QList<Payload> payloads, Database::Durability durability, const QByteArrayList &blobs)
{
    if (payloads.isEmpty())
        return {};
    for (Payload &payload : payloads)
        m_redactor.redact(payload);
    const Result<QList<Event>> events = m_writer.append(std::move(payloads), durability, blobs);
    SADNA_TRY(events);
    for (const Event &event : *events)
        m_history.apply(event);
    m_observer.onEvents(*events);
    return {};
}

} // namespace sadna
