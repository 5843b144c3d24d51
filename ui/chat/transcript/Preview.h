// The end of a long conversation, to look at while the whole of it is being read.
#pragma once

#include "ui/chat/transcript/Transcript.h"

namespace sadna {

class Preview : public QObject
{
    Q_OBJECT

public:
    Preview(const QString &conversationId, QObject *parent);

    // Empty until ready(), which a short conversation never is. Its events and steps are numbered from its own start.
    Transcript *transcript() { return &m_transcript; }

signals:
    void ready();

private:
    ConversationState m_state;
    Live m_live;
    Transcript m_transcript{m_state, m_live};
};

} // namespace sadna
