#include "agentlib/audit/Export.h"

#include "agentlib/audit/Csv.h"
#include "agentlib/audit/HtmlReport.h"
#include "agentlib/audit/MarkdownExport.h"
#include "agentlib/audit/TrailJson.h"
#include "agentlib/audit/TrailRedaction.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/core/InEnglish.h"

namespace sadna {
namespace {

QByteArray render(const Trail &trail, const ConversationState &state, ExportFormat format)
{
    const InEnglish english;
    switch (format) {
    case ExportFormat::Csv:
        return auditCsv(state);
    case ExportFormat::Html:
        return htmlReport(trail, state);
    case ExportFormat::Markdown:
        return conversationMarkdown(trail.title, state);
    case ExportFormat::Json:
        break;
    }
    return trailJson(trail, state);
}

} // namespace

Result<Exported> exportConversation(Store &store, const QString &id, ExportFormat format)
{
    const Result<ConversationInfo> info = store.conversation(id);
    SADNA_TRY(info);
    const Result<Trail> stored = loadTrail(store, *info);
    SADNA_TRY(stored);
    if (stored->records.isEmpty())
        return fail(Tr::tr("The store has no events of conversation %1.").arg(info->id), ErrorKind::Storage);
    // These two state a head hash, and have no chain by which a reader could find it false.
    if (format == ExportFormat::Csv || format == ExportFormat::Html) {
        const Result<> linked =
            stored->records.size() < info->lastSeq
                ? fail(Tr::tr("Events are missing: it has %1 of %2.").arg(stored->records.size()).arg(info->lastSeq))
                : checkLinks(*stored);
        if (!linked)

            return fail(
                Tr::tr("The stored chain is broken. %1 Export it as JSON to examine it.").arg(linked.error().message),
                ErrorKind::Storage);
    }
    const Trail trail = withoutSecrets(*stored, knownSecrets(info->project));
    const Result<ConversationState> state = foldTrail(trail);
    SADNA_TRY(state);
    return Exported{render(trail, *state, format), trail.head(), trail.records.size(), trail.isRedacted};
}

} // namespace sadna
