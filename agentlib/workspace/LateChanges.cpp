#include "agentlib/workspace/LateChanges.h"

#include "agentlib/workspace/ChangeTracker.h"

namespace sadna {

bool hasJustCrashed(const ConversationState &state)
{
    const RunEnded *ended = state.events().isEmpty() ? nullptr : state.events().last().as<RunEnded>();
    return ended && ended->outcome == Outcome::Crashed;
}

Result<> logLateChanges(ConversationWriter &writer, const QString &conversationId)
{
    return recordLateChanges(
        writer.state().project(), conversationId,
        [&](const QList<FileChanged> &changes, const QByteArrayList &contents) -> Result<> {
            SADNA_TRY(writer.append({changes.begin(), changes.end()}, Database::Durability::Synced, contents));
            return {};
        });
}

} // namespace sadna
