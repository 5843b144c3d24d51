#include "agentlib/core/Json.h"
#include "agentlib/store/Store.h"
#include "app/cli/Command.h"
#include "app/cli/ResultJson.h"

#include <QDateTime>

namespace sadna::cli {
namespace {

QJsonObject conversationJson(const ConversationInfo &info)
{
    const auto time = [](qint64 ms) { return QDateTime::fromMSecsSinceEpoch(ms).toUTC().toString(Qt::ISODateWithMs); };
    return {{"id", info.id},
            {"project", info.project},
            {"title", info.title},
            {"created", time(info.createdMs)},
            {"updated", time(info.updatedMs)},
            {"total_cost_usd", costJson(info.spending)},
            {"usage", usageJson(info.spending.usage)}};
}

Result<ExitStatus> listConversations(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.addOption({u"json"_s, Tr::tr("Print a JSON array.")});
    SADNA_TRY(parseArguments(parser, arguments, 0, 0));
    const auto store = Store::open();
    SADNA_TRY(store);
    const Result<QList<ConversationInfo>> conversations = (*store)->conversations();
    SADNA_TRY(conversations);
    if (parser.isSet(u"json"_s)) {
        QJsonArray array;
        for (const ConversationInfo &info : *conversations)
            array.append(conversationJson(info));
        printJson(array);
        return Success;
    }
    for (const ConversationInfo &info : *conversations) {
        const QString updated = QDateTime::fromMSecsSinceEpoch(info.updatedMs).toString(u"yyyy-MM-dd HH:mm");
        printLine(
            QStringList{info.id, updated, info.spending.toString().rightJustified(8), info.project, info.title}.join(
                "  "_L1));
    }
    if (conversations->isEmpty())
        printError(Tr::tr("No conversations yet. Start one with: sadna-cli run \"your task\""));
    return Success;
}

} // namespace

QList<Command> conversationCommands()
{
    return {{u"conversations list"_s, Tr::tr("List the conversations, the latest first."), listConversations}};
}

} // namespace sadna::cli
