// The one door through which a run's events go: redacted, committed, folded, and only then shown.
#pragma once

#include "agentlib/core/Redactor.h"
#include "agentlib/loop/RunObserver.h"
#include "agentlib/store/ConversationWriter.h"

namespace sadna {

class Journal
{
public:
    Journal(ConversationWriter &writer, const RunObserver &observer);

    const ConversationState &state() const { return m_writer.state(); }
    const History &history() const { return m_history; }
    Store &store() { return m_writer.store(); }
    Redactor &redactor() { return m_redactor; }

    Result<> append(QList<Payload> payloads, Database::Durability durability = Database::Durability::Committed,
                    const QByteArrayList &blobs = {});

private:
    ConversationWriter &m_writer;
    const RunObserver &m_observer;
    History m_history;
    Redactor m_redactor;
};

} // namespace sadna
