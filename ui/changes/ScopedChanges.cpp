#include "ui/changes/ScopedChanges.h"

namespace sadna {

qsizetype ScopedChanges::eventsBehind(const ConversationState &state) const
{
    return std::min<qint64>(scope().lastSeq, state.events().size()) - eventCount;
}

void ScopedChanges::catchUp(const ConversationState &state)
{
    bool hasChanged = false;
    while (eventsBehind(state) > 0) {
        const Event &event = state.events()[eventCount++];
        if (m_set.apply(state, event)) {
            m_latestPath = event.as<FileChanged>()->path;
            hasChanged = true;
        }
    }
    if (hasChanged)
        m_files = m_set.files();
}

} // namespace sadna
