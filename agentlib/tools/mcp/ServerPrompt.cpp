#include "agentlib/tools/mcp/ServerPrompt.h"

#include "agentlib/mcp/PromptCommands.h"
#include "agentlib/mcp/ToolSchema.h"
#include "agentlib/tools/mcp/ServerTool.h"

#include <QRegularExpression>

namespace sadna::mcp {
namespace {

// A word, or words in double quotes, for each argument. The last one takes all that is left.
QJsonObject readArguments(const QStringList &names, QString text)
{
    static const QRegularExpression word(uR"re(\A(?|"([^"]*)"|(\S+))(?:\s+|\z))re"_s);
    QJsonObject arguments;
    for (qsizetype index = 0; index < names.size() && !text.isEmpty(); ++index) {
        const QRegularExpressionMatch match = word.match(text);
        const bool takesRest = index == names.size() - 1 && match.capturedLength() < text.size();
        arguments.insert(names[index], takesRest ? text : match.captured(1));
        text.remove(0, match.capturedLength());
    }
    return arguments;
}

} // namespace

Result<Prompt> expandPromptCommand(ServerPool &pool, Prompt prompt, const Cancellation &cancellation)
{
    static const QRegularExpression command(uR"(\A\s*/(mcp__[\w-]+)(?:\s+|\z))"_s);
    const QRegularExpressionMatch match = command.match(prompt.text);
    if (!match.hasMatch())
        return prompt;
    const QString name = match.captured(1);
    const QString rest = prompt.text.mid(match.capturedEnd()).trimmed();
    pool.reload();
    const Result<PoolEntry> owner = pool.ownerOf(name, cancellation);
    SADNA_TRY(owner);
    const QList<PromptInfo> &offered = owner->status.catalogue.prompts;
    const auto found = std::ranges::find(
        offered, name, [&](const PromptInfo &each) { return toolAlias(owner->config.name, each.name); });
    if (found == offered.end())
        return fail(Tr::tr("The server “%1” has no prompt /%2.").arg(owner->config.name, name), ErrorKind::Usage);
    const QJsonObject arguments = readArguments(found->arguments, rest);
    if (!std::ranges::all_of(found->required, [&](const QString &each) { return arguments.contains(each); }))
        return fail(
            Tr::tr("An argument is missing. Write: /%1 %2").arg(name, commandFor(owner->config.name, *found).arguments),
            ErrorKind::Usage);
    Result<Content> content = owner->server->prompt(found->name, arguments, {cancellation});
    SADNA_TRY(content);
    fitImages(*content, cancellation);
    prompt.text = (content->text + "\n\n"_L1 + (found->arguments.isEmpty() ? rest : QString())).trimmed();
    prompt.images += content->images;
    if (prompt.text.isEmpty())
        return fail(Tr::tr("The prompt /%1 has no text.").arg(name));
    return prompt;
}

} // namespace sadna::mcp
