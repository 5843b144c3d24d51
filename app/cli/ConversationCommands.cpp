#include "agentlib/audit/AuditRow.h"
#include "agentlib/core/Json.h"
#include "agentlib/imports/Import.h"
#include "agentlib/store/Deletion.h"
#include "agentlib/store/Search.h"
#include "agentlib/workspace/WorktreeChanges.h"
#include "app/cli/Exporting.h"
#include "app/cli/ResultJson.h"

#include <QDateTime>

namespace sadna::cli {
namespace {

QJsonObject conversationJson(const ConversationInfo &info)
{
    return {{"id", info.id},
            {"project", info.project},
            {"title", info.title},
            {"pinned", info.pinned},
            {"archived", info.archived},
            {"routine", info.routine},
            {"activity", nameOf(info.activity)},
            {"created", isoTime(info.createdMs)},
            {"updated", isoTime(info.updatedMs)},
            {"total_cost_usd", costJson(info.spending)},
            {"usage", usageJson(info.spending.usage)}};
}

QString conversationLine(const ConversationInfo &info)
{
    const QString updated = QDateTime::fromMSecsSinceEpoch(info.updatedMs).toString(u"yyyy-MM-dd HH:mm");
    QStringList columns = {info.id, updated, info.spending.toString().rightJustified(8), info.project, info.title};
    if (info.isRunning())
        columns.append(info.activity == Activity::Waiting ? Tr::tr("(needs you)") : Tr::tr("(running)"));
    if (info.pinned)
        columns.append(Tr::tr("(pinned)"));
    if (info.archived)
        columns.append(Tr::tr("(archived)"));
    return columns.join("  "_L1);
}

Result<ExitStatus> listConversations(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({u"json"_s, Tr::tr("Print a JSON array.")});
    parser.addOption({u"archived"_s, Tr::tr("List the archived conversations instead.")});
    SADNA_TRY(parseArguments(parser, arguments, 0, 0));
    const auto store = Store::open();
    SADNA_TRY(store);
    Result<QList<ConversationInfo>> conversations = (*store)->conversations();
    SADNA_TRY(conversations);
    const bool wantsArchived = parser.isSet(u"archived"_s);
    const qsizetype others =
        conversations->removeIf([=](const ConversationInfo &info) { return info.archived != wantsArchived; });
    std::ranges::stable_partition(*conversations, &ConversationInfo::pinned);
    if (parser.isSet(u"json"_s)) {
        QJsonArray array;
        for (const ConversationInfo &info : *conversations)
            array.append(conversationJson(info));
        printJson(array);
        return Success;
    }
    for (const ConversationInfo &info : *conversations)
        printLine(conversationLine(info));
    if (!wantsArchived && others > 0)
        printError(Tr::tr("Archived, and listed with --archived: %1").arg(others));
    else if (conversations->isEmpty())
        printError(wantsArchived ? Tr::tr("No conversation is archived.")
                                 : Tr::tr("No conversations yet. Start one with: sadna-cli run \"your task\""));
    return Success;
}

QJsonObject hitsJson(const ConversationHits &found)
{
    QJsonArray hits;
    for (const SearchHit &hit : found.hits)
        hits.append(QJsonObject{{"event", hit.seq}, {"text", hit.before + hit.match + hit.after}});
    QJsonObject json = conversationJson(found.conversation);
    json.insert("hits"_L1, hits);
    return json;
}

Result<ExitStatus> searchConversations(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"TEXT"_s, Tr::tr("Words, or parts of words, that must all be there."));
    parser.addOption({u"json"_s, Tr::tr("Print a JSON array.")});
    parser.addOption({u"limit"_s, Tr::tr("Show at most N conversations; 100 by default."), u"N"_s, u"100"_s});
    const Result<QStringList> words = parseArguments(parser, arguments, 1, longestQuery);
    SADNA_TRY(words);
    const Result<int> limit = countOption(parser, u"limit"_s);
    SADNA_TRY(limit);
    if (words->join(u' ').trimmed().isEmpty())
        return fail(Tr::tr("The search text is empty."), ErrorKind::Usage);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<SearchResults> results = search(**store, words->join(u' '), {.conversations = *limit});
    SADNA_TRY(results);

    QJsonArray array;
    QStringList lines;
    for (const ConversationHits &found : results->found) {
        array.append(hitsJson(found));
        lines.append(conversationLine(found.conversation));
        for (const SearchHit &hit : found.hits)
            lines.append("    "_L1 + describe(hit.kind).leftJustified(9) + hit.before + hit.match + hit.after);
    }
    if (parser.isSet(u"json"_s))
        printJson(array);
    else if (lines.isEmpty())
        printError(Tr::tr("Nothing matches."));
    else
        printLine(lines.join(u'\n'));
    if (results->hasMore)
        printError(Tr::tr("More conversations match. Add a word, or raise --limit."));
    return Success;
}

Result<ExitStatus> exportOne(QCommandLineParser &parser, const QStringList &arguments)
{
    return runExport(
        parser, arguments,
        {{u"json"_s, ExportFormat::Json}, {u"markdown"_s, ExportFormat::Markdown}, {u"md"_s, ExportFormat::Markdown}});
}

Result<ExitStatus> importOne(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A JSON export, a Messages API array or a Claude Code transcript."));
    parser.addOption(
        {u"project"_s, Tr::tr("The folder to carry on in; the current one by default."), u"DIR"_s, u"."_s});
    const Result<QStringList> positional = parseArguments(parser, arguments, 1, 1);
    SADNA_TRY(positional);
    const Result<QString> project = projectFolder(parser.value(u"project"_s));
    SADNA_TRY(project);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<ConversationInfo> info = importConversation(**store, positional->first(), *project);
    SADNA_TRY(info);
    printLine(info->id);
    printError(Tr::tr("Imported “%1” into %2. To carry on: sadna-cli run --resume %3")
                   .arg(info->title, info->project, info->id));
    return Success;
}

using Change = std::function<Result<>(Store &store, const ConversationInfo &info, const QStringList &positional)>;

Result<ExitStatus> changeOne(QCommandLineParser &parser, const QStringList &arguments, const Change &change,
                             const QString &secondArgument = {})
{
    parser.addPositionalArgument(u"ID"_s, Tr::tr("The conversation's id, or the start of it."),
                                 "ID "_L1 + secondArgument);
    const qsizetype count = secondArgument.isEmpty() ? 1 : 2;
    const Result<QStringList> positional = parseArguments(parser, arguments, count, count);
    SADNA_TRY(positional);
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<ConversationInfo> info = (*store)->conversation(positional->first());
    SADNA_TRY(info);
    SADNA_TRY(change(**store, *info, *positional));
    return Success;
}

Result<ExitStatus> deleteOne(QCommandLineParser &parser, const QStringList &arguments)
{
    return changeOne(parser, arguments, [](Store &store, const ConversationInfo &info, const auto &) -> Result<> {
        SADNA_TRY(deleteConversation(store, info.id));
        const Result<QString> kept = releaseWorktree(store, info.project);
        SADNA_TRY(kept);
        if (!kept->isEmpty())
            printError(*kept);
        return {};
    });
}

Result<ExitStatus> renameOne(QCommandLineParser &parser, const QStringList &arguments)
{
    const auto rename = [](Store &store, const ConversationInfo &info, const QStringList &words) {
        return store.rename(info.id, words[1]);
    };
    return changeOne(parser, arguments, rename, u"TITLE"_s);
}

template <auto Setter, bool Value>
Result<ExitStatus> setFlag(QCommandLineParser &parser, const QStringList &arguments)
{
    return changeOne(parser, arguments, [](Store &store, const ConversationInfo &info, const auto &) {
        return (store.*Setter)(info.id, Value);
    });
}

} // namespace

QList<Command> conversationCommands()
{
    return {
        {u"conversations list"_s, Tr::tr("List the conversations, pinned and latest first."), listConversations},
        {u"conversations search"_s, Tr::tr("Search all prompts, replies, commands and paths."), searchConversations},
        {u"conversations export"_s, Tr::tr("Print a conversation as JSON or Markdown."), exportOne},
        {u"conversations import"_s, Tr::tr("Import a conversation, and print its new id."), importOne},
        {u"conversations rename"_s, Tr::tr("Give a conversation another title."), renameOne},
        {u"conversations pin"_s, Tr::tr("Keep a conversation at the top of the list."),
         setFlag<&Store::setPinned, true>},
        {u"conversations unpin"_s, Tr::tr("Take a pin away."), setFlag<&Store::setPinned, false>},
        {u"conversations archive"_s, Tr::tr("Take a conversation off the list."), setFlag<&Store::setArchived, true>},
        {u"conversations unarchive"_s, Tr::tr("Put it back on the list."), setFlag<&Store::setArchived, false>},
        {u"conversations delete"_s, Tr::tr("Delete a conversation for good."), deleteOne}};
}

} // namespace sadna::cli
