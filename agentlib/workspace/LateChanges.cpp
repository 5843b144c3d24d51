#include "agentlib/workspace/LateChanges.h"

#include "agentlib/workspace/ChangeTracker.h"
#include "agentlib/workspace/FileContent.h"
#include "agentlib/workspace/SafeFile.h"

#include <ranges>

namespace sadna {
namespace {

// An edit is logged before it is made. If Sadna died in between, an undo would take the file for the user's work.
Result<> cancelUnmadeEdit(ConversationWriter &writer)
{
    const auto latestFirst = writer.state().steps() | std::views::reverse;
    const auto call = std::ranges::find_if(latestFirst, [](const Step &step) { return !step.changes.isEmpty(); });
    if (call == latestFirst.end() || call->status != StepStatus::Interrupted || call->changes.size() != 1 ||
        call->decisions.value(0).access.kind != AccessKind::Edit)
        return {};
    const FileChanged edit = call->changes.first();
    removeDraftsOf(edit.path);
    if (const Result<FileContent> now = readFileContent(edit.path); now && now->version() == edit.before)
        SADNA_TRY(writer.append(
            {FileChanged{edit.callId, edit.path, edit.after, edit.before, edit.linesRemoved, edit.linesAdded}}));
    return {};
}

} // namespace

bool hasJustCrashed(const ConversationState &state)
{
    const RunEnded *ended = state.events().isEmpty() ? nullptr : state.events().last().as<RunEnded>();
    return ended && ended->outcome == Outcome::Crashed;
}

Result<> logLateChanges(ConversationWriter &writer, const QString &conversationId)
{
    if (hasJustCrashed(writer.state()))
        SADNA_TRY(cancelUnmadeEdit(writer));
    return recordLateChanges(
        writer.state().project(), conversationId,
        [&](const QList<FileChanged> &changes, const QByteArrayList &contents) -> Result<> {
            SADNA_TRY(writer.append({changes.begin(), changes.end()}, Database::Durability::Synced, contents));
            return {};
        });
}

} // namespace sadna
