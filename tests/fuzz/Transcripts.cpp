// Conversations that a person brings in a file.
#include "agentlib/audit/Csv.h"
#include "agentlib/audit/HtmlReport.h"
#include "agentlib/audit/MarkdownExport.h"
#include "agentlib/audit/TrailJson.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/core/Hash.h"
#include "agentlib/core/Json.h"
#include "agentlib/imports/Import.h"
#include "agentlib/process/MemoryFile.h"
#include "agentlib/providers/anthropic/Messages.h"
#include "tests/fuzz/Fuzz.h"
#include "tests/support/StrictRules.h"
#include "tests/support/TempStore.h"

namespace sadna::fuzz {
namespace {

QByteArray nextRequest(const ConversationState &state)
{
    History history(state);
    history.apply({.payload = Prompt{.text = u"Go on."_s}});
    return newMessagesEncoder(u"anthropic"_s)->encode({.history = history, .model = {.id = u"m"_s}, .maxTokens = 100});
}

// What is imported can be read back, and continued with a request that the API accepts.
SADNA_FUZZ(imports)
{
    static const auto store = test::must(Store::open());
    const FileDescriptor file = memoryFile(input);
    const auto imported = importConversation(*store, u"/proc/self/fd/%1"_s.arg(file.get()), u"/work/shop"_s);
    if (!imported)
        return;
    const ConversationState state = test::must(foldTrail(test::must(loadTrail(*store, *imported))));
    const QString violation = test::findViolation({.headers = {{"anthropic-version", {}}}, .raw = nextRequest(state)});
    if (!violation.isEmpty())
        qFatal("%s", qPrintable(violation));
}

// The part of a trail that is not at fault is shown, so it must stand every view.
void verifyAndShow(const QJsonObject &json)
{
    const Result<CheckedTrail> checked = checkTrail(json);
    if (!checked || checked->state.events().isEmpty())
        return;
    auditCsv(checked->state);
    htmlReport(checked->trail, checked->state);
    conversationMarkdown(checked->trail.title, checked->state);
    SADNA_EXPECT(parseJsonObject(nextRequest(checked->state)));
}

SADNA_FUZZ(trail)
{
    verifyAndShow(parseJsonObject(input).value_or(QJsonObject()));
}

// One event on each line. They are chained here, since no change of bytes would get past a hash.
SADNA_FUZZ(events)
{
    QJsonArray events;
    QString previous;
    for (const QByteArray &line : input.split('\n')) {
        Result<QJsonObject> event = parseJsonObject(line);
        if (!event)
            continue;
        event->insert("seq"_L1, events.size() + 1);
        event->insert("previous"_L1, previous);
        const QByteArray body = compactJson(*event);
        previous = sha256(body);
        events.append(QJsonObject{{"hash", previous}, {"body", QString::fromUtf8(body)}});
    }
    verifyAndShow({{"format", trailFormat}, {"version", trailVersion}, {"head", previous}, {"events", events}});
}

} // namespace
} // namespace sadna::fuzz
