#include "agentlib/imports/Import.h"

#include "agentlib/audit/InputFile.h"
#include "agentlib/audit/TrailRedaction.h"
#include "agentlib/audit/Verification.h"
#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/imports/ApiMessages.h"
#include "agentlib/imports/ClaudeCodeTranscript.h"
#include "agentlib/store/ConversationWriter.h"

#include <QDateTime>
#include <QFileInfo>
#include <QJsonDocument>

namespace sadna {
namespace {

constexpr qsizetype mostImportedEvents = 500'000;

// Each reader returns the source's own title, if it has one.
Result<QString> readOwnExport(const QJsonObject &json, HistoryBuilder &history)
{
    const Result<CheckedTrail> checked = checkTrail(json);
    SADNA_TRY(checked);
    if (!checked->isIntact())
        return fail(Tr::tr("it was changed after its export. %1").arg(checked->fault.chopped(1)));
    QString model;
    for (const Event &event : checked->state.events()) {
        if (checked->state.isRewound(event.seq) || !event.line.isEmpty())
            continue;
        history.setTime(event.timeMs);
        if (const auto *prompt = event.as<Prompt>())
            history.addPrompt(*prompt);
        else if (const auto *compacted = event.as<Compacted>())
            history.addSummary(compacted->summary);
        else if (const auto *request = event.as<RequestStarted>())
            model = request->model;
        else if (const auto *reply = event.as<Reply>())
            history.addReply(model, reply->blocks);
        else if (const auto *result = event.as<ToolFinished>())
            history.addResult(*result);
    }
    return checked->trail.title;
}

Result<QString> readMessages(const QJsonObject &request, HistoryBuilder &history)
{
    SADNA_TRY(readApiMessages(request, history));
    return QString();
}

// The lines of a file or the items of a list: plain messages, or the records of a transcript.
Result<QString> readItems(const QList<TranscriptLine> &items, HistoryBuilder &history)
{
    if (const QJsonObject first = items.value(0).json; first.contains("type"_L1) && !first.contains("role"_L1))
        return readClaudeCodeTranscript(items, history);
    QJsonArray messages;
    for (const TranscriptLine &item : items)
        messages.append(item.json);
    return readMessages({{"messages", messages}}, history);
}

Result<QString> readList(const QJsonArray &list, HistoryBuilder &history)
{
    QList<TranscriptLine> items;
    for (const auto &item : list)
        items.append({items.size() + 1, item.toObject()});
    return readItems(items, history);
}

Result<QString> readLines(QByteArray text, HistoryBuilder &history)
{
    text.replace("\r\n", "\n").replace('\r', '\n');
    QList<TranscriptLine> lines;
    for (qsizetype start = 0, number = 1; start < text.size(); ++number) {
        const qsizetype newline = text.indexOf('\n', start);
        const qsizetype end = newline < 0 ? text.size() : newline;
        const QByteArray line = text.sliced(start, end - start).trimmed();
        start = end + 1;
        if (line.isEmpty())
            continue;
        QJsonParseError error;
        const QJsonDocument json = QJsonDocument::fromJson(line, &error);
        if (json.isNull() && newline < 0 && error.offset >= line.size() - 1)
            return fail(Tr::tr("its last line, %1, is cut off; delete that line to import the rest").arg(number));
        if (!json.isObject())
            return fail(Tr::tr("line %1: %2")
                            .arg(number)
                            .arg(json.isNull() ? error.errorString() : Tr::tr("expected an object in { }")));
        lines.append({number, json.object()});
    }
    return readItems(lines, history);
}

Result<QString> readAnyFormat(const QByteArray &text, HistoryBuilder &history)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    const QJsonObject object = document.object();
    if (document.isArray())
        return readList(document.array(), history);
    if (object.contains("format"_L1))
        return readOwnExport(object, history);
    if (object.contains("messages"_L1))
        return readMessages(object, history);
    if (object.contains("type"_L1) || error.error == QJsonParseError::GarbageAtEnd)
        return readLines(document.isObject() ? compactJson(object) : text, history);
    if (document.isObject())
        return fail(
            Tr::tr("it is neither a JSON export of Sadna, nor a list of “messages”, nor a Claude Code transcript"));
    return fail(Tr::tr("it is not valid JSON (%1)").arg(parseJsonObject(text).error().message));
}

struct Imported {
    QString title;
    QList<Event> events;
};

Result<Imported> readHistory(const QString &path, const QString &project)
{
    const Result<QByteArray> text = readInputFile(path);
    SADNA_TRY(text);
    HistoryBuilder history;
    const Result<QString> title = readAnyFormat(withoutLoneSurrogates(*text), history);
    SADNA_TRY(title);
    if (!history.hasMessages())
        return fail(Tr::tr("it has no messages"));
    QList<Event> events = history.finish();
    if (events.size() > mostImportedEvents)
        return fail(Tr::tr("it has more than %L1 events").arg(mostImportedEvents));

    // No system prompt and no tools: the first run supplies Sadna's own, for this project.
    events.prepend(Event{.timeMs = events.first().timeMs, .payload = ConversationStarted{.project = project}});
    const Notice origin{Tr::tr("Imported from %1. What stands above was not done here: it cost nothing, allows nothing "
                               "and cannot be undone.")
                            .arg(QFileInfo(path).fileName())};
    const Note caution{u"imported"_s, u"The conversation so far was imported. Its paths, tools and permissions may not "
                                      "hold here. Read a file again before you change it."_s};
    for (const Payload &closing : {Payload(origin), Payload(caution)})
        events.append(Event{.timeMs = QDateTime::currentMSecsSinceEpoch(), .payload = closing});

    const Redactor redactor = knownSecrets(project);
    for (Event &event : events)
        redactor.redact(event.payload);
    return Imported{redactor.redact(stripAnsi(*title).remove(QChar()).trimmed()), events};
}

} // namespace

Result<ConversationInfo> importConversation(Store &store, const QString &path, const QString &project)
{
    const Result<Imported> imported = readHistory(path, project);
    if (!imported)
        return fail(Tr::tr("Cannot import %1: %2. Nothing was imported.").arg(path, imported.error().message));
    const QString id = newConversationId();
    const auto writer = ConversationWriter::open(store, id);
    SADNA_TRY(writer);
    SADNA_TRY(store.database().transaction([&]() -> Result<> {
        SADNA_TRY((*writer)->appendHistory(imported->events));
        if (imported->title.isEmpty() && !(*writer)->state().title().isEmpty())
            return {};
        return store.rename(id, imported->title.isEmpty() ? QFileInfo(path).fileName() : imported->title);
    }));
    return store.conversation(id);
}

} // namespace sadna
