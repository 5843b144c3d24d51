#include "ui/conversations/Drafts.h"

#include "agentlib/core/Locations.h"
#include "ui/WindowState.h"
#include "ui/chat/ChatPane.h"
#include "ui/conversations/OpenSessions.h"

namespace sadna {
namespace {

// A blank conversation gets a new id at each start.
QString draftKey(const Session &session)
{
    return "drafts/"_L1 + (isBlank(session) ? projectKey(session.project()) : session.id());
}

} // namespace

Drafts::Drafts(ChatPane &chat, WindowState &state) : m_chat(chat), m_state(state)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(500);
    connect(&chat, &ChatPane::draftChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &Drafts::save);
}

void Drafts::save()
{
    if (!m_chat.session())
        return;
    if (const QString key = draftKey(*m_chat.session()); key != m_key)
        m_state.setValue(std::exchange(m_key, key), {});
    m_state.setValue(m_key, m_chat.draft().isEmpty() ? QVariant() : m_chat.draft());
}

void Drafts::restore()
{
    m_key = draftKey(*m_chat.session());
    if (m_chat.draft().isEmpty())
        m_chat.setDraft(m_state.value(m_key).toString());
}

} // namespace sadna
