#include "agentlib/mcp/Catalogue.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/mcp/ToolSchema.h"
#include "agentlib/providers/JsonLimits.h"

#include <QSet>

namespace sadna::mcp {
namespace {

constexpr qsizetype mostItems = 10'000;
constexpr int mostPages = 1000;
constexpr qsizetype largestDefinition = 50'000;

struct Listing {
    QList<QJsonObject> items;
    QDeadlineTimer expiry = QDeadlineTimer::Forever;
};

std::expected<Listing, Failure> listAll(Client &client, const QString &method, QLatin1StringView key,
                                        const Caller &caller)
{
    Listing listing;
    QJsonObject parameters;
    QJsonArray previous;
    JsonLimits limits;
    qsizetype bytes = 0;
    for (int pages = 0; pages < mostPages; ++pages) {
        const Answer page = client.request(method, parameters, caller);
        if (!page)
            return std::unexpected(page.error());
        // Some servers keep the place themselves and repeat one cursor. Others send an empty one for none.
        const QJsonArray items = page->value(key).toArray();
        const QJsonValue cursor = page->value("nextCursor"_L1);
        if (cursor.isString() && cursor == parameters.value("cursor"_L1) && items == previous)
            return listing;
        const QByteArray json = compactJson(*page);
        bytes += json.size();
        if (bytes > largestMessage || listing.items.size() + items.size() > mostItems)
            break;
        if (const Result<> accepted = limits.add(json); !accepted)
            return std::unexpected(Failure{.message = accepted.error().message});
        for (const auto &item : items)
            listing.items.append(item.toObject());
        if (const QJsonValue lifetime = page->value("ttlMs"_L1); lifetime.isDouble())
            listing.expiry = std::min(listing.expiry, QDeadlineTimer(qMax<qint64>(0, lifetime.toInteger())));
        if (!cursor.isString())
            return listing;
        parameters.insert("cursor"_L1, cursor);
        previous = items;
    }
    return std::unexpected(Failure{.message = Tr::tr("The answer to %1 has more than %L2 items, %L3 pages or %4 MB.")
                                                  .arg(method)
                                                  .arg(mostItems)
                                                  .arg(mostPages)
                                                  .arg(largestMessage >> 20)});
}

Result<ToolInfo> describeTool(const QString &server, const QJsonObject &listed, bool mirrorsHeaders)
{
    const QString name = listed["name"_L1].toString();
    const QJsonObject schema = listed["inputSchema"_L1].toObject();
    const QString description = listed["description"_L1].toString(listed["title"_L1].toString());
    ToolInfo tool{.name = name, .definition = {toolAlias(server, name), description.trimmed(), trimSchema(schema)}};
    tool.isListable = isListable(tool.definition.inputSchema);
    tool.bytes = definitionJson(tool.definition).size();
    if (const QJsonValue hint = listed["annotations"_L1]["readOnlyHint"_L1]; hint.isBool())
        tool.onlyReads = hint.toBool();
    if (name.isEmpty())
        return fail(Tr::tr("it has no name"));
    if (tool.bytes > largestDefinition)
        return fail(Tr::tr("its definition is larger than %L1 bytes").arg(largestDefinition));
    if (mirrorsHeaders) {
        const auto mirrored = findMirroredArguments(schema);
        SADNA_TRY(mirrored);
        tool.mirrored = *mirrored;
    }
    return tool;
}

void addTools(Catalogue &catalogue, const QString &server, const QList<QJsonObject> &listed, bool mirrorsHeaders)
{
    QSet<QString> aliases;
    for (const QJsonObject &entry : listed) {
        Result<ToolInfo> tool = describeTool(server, entry, mirrorsHeaders);
        const QString name = firstLine(entry["name"_L1].toString(), 100);
        if (tool && aliases.contains(tool->definition.name))
            tool = fail(Tr::tr("another tool has its name"));
        if (!tool) {
            catalogue.warnings.append(Tr::tr("The tool “%1” is left out: %2.").arg(name, tool.error().message));
            continue;
        }
        if (!tool->isListable)
            catalogue.warnings.append(
                Tr::tr("The tool “%1” has a schema that model APIs refuse, so the agent finds it by search.")
                    .arg(name));
        aliases.insert(tool->definition.name);
        catalogue.tools.append(*tool);
    }
}

void addResourceTools(Catalogue &catalogue, const QString &server)
{
    const auto add = [&](ToolInfo::Kind kind, QString name, const QString &description, const QJsonObject &schema) {
        while (std::ranges::count(catalogue.tools, name, &ToolInfo::name) > 0)
            name.prepend("mcp_"_L1);
        catalogue.tools.append(
            *describeTool(server, {{"name", name}, {"description", description}, {"inputSchema", schema}}, false));
        catalogue.tools.last().kind = kind;
        catalogue.tools.last().onlyReads = true;
    };
    add(ToolInfo::Kind::ListResources, u"list_resources"_s, u"Lists this server's resources and URI templates."_s, {});
    add(ToolInfo::Kind::ReadResource, u"read_resource"_s, u"Reads one of this server's resources by its URI."_s,
        {{"properties", QJsonObject{{"uri", QJsonObject{{"type", "string"}}}}}, {"required", QJsonArray{"uri"}}});
}

PromptInfo describePrompt(const QJsonObject &listed)
{
    PromptInfo prompt{listed["name"_L1].toString(), listed["description"_L1].toString(listed["title"_L1].toString())};
    for (const QJsonValue argument : listed["arguments"_L1].toArray()) {
        prompt.arguments.append(argument["name"_L1].toString());
        if (argument["required"_L1].toBool())
            prompt.required.append(prompt.arguments.last());
    }
    return prompt;
}

Answer listResources(Client &client, const Caller &caller)
{
    const auto resources = listAll(client, u"resources/list"_s, "resources"_L1, caller);
    if (!resources)
        return std::unexpected(resources.error());
    // Many servers with resources do not know this method.
    const Listing templates =
        listAll(client, u"resources/templates/list"_s, "resourceTemplates"_L1, caller).value_or(Listing());
    QJsonArray content;
    for (QJsonObject resource : resources->items + templates.items) {
        resource.insert("type"_L1, "resource_link"_L1);
        if (!resource.contains("uri"_L1))
            resource.insert("uri"_L1, resource.value("uriTemplate"_L1));
        content.append(resource);
    }
    return QJsonObject{{"content", content}};
}

Answer readResource(Client &client, const QJsonObject &arguments, const Caller &caller)
{
    Answer read = client.request(u"resources/read"_s, {{"uri", arguments["uri"_L1].toString()}}, caller);
    if (!read)
        return read;
    QJsonArray content;
    for (const QJsonValue resource : read->value("contents"_L1).toArray())
        content.append(QJsonObject{{"type", "resource"}, {"resource", resource}});
    return QJsonObject{{"content", content}};
}

// By the tool's definition as the server has it now.
std::optional<Headers> currentHeaders(Client &client, const QString &tool, const QJsonObject &arguments,
                                      const Caller &caller)
{
    for (const QJsonObject &listed : listAll(client, u"tools/list"_s, "tools"_L1, caller).value_or(Listing()).items) {
        if (listed["name"_L1] != tool)
            continue;
        if (const auto mirrored = findMirroredArguments(listed["inputSchema"_L1].toObject()))
            return mirrorArguments(*mirrored, arguments);
    }
    return std::nullopt;
}

} // namespace

std::expected<Catalogue, Failure> fetchCatalogue(Client &client, const QString &server, const Greeting &greeting,
                                                 const Caller &caller)
{
    Catalogue catalogue;
    // Some servers declare nothing and have tools all the same.
    const bool declaresTools = greeting.capabilities.contains("tools"_L1);
    if (declaresTools || greeting.capabilities.isEmpty()) {
        const auto tools = listAll(client, u"tools/list"_s, "tools"_L1, caller);
        if (!tools && (declaresTools || tools.error().kind != Failure::Kind::Refused))
            return std::unexpected(tools.error());
        if (tools) {
            addTools(catalogue, server, tools->items, client.mirrorsHeaders());
            catalogue.expiry = tools->expiry;
        }
    }
    if (greeting.capabilities.contains("resources"_L1))
        addResourceTools(catalogue, server);
    std::ranges::sort(catalogue.tools, {}, &ToolInfo::name);
    if (greeting.capabilities.contains("prompts"_L1)) {
        const auto prompts = listAll(client, u"prompts/list"_s, "prompts"_L1, caller);
        if (!prompts)
            catalogue.warnings.append(Tr::tr("Its prompts cannot be listed. %1").arg(prompts.error().message));
        for (const QJsonObject &prompt : prompts.value_or(Listing()).items)
            catalogue.prompts.append(describePrompt(prompt));
    }
    return catalogue;
}

Answer callTool(Client &client, const ToolInfo &tool, const QJsonObject &arguments, const Caller &caller)
{
    if (tool.kind == ToolInfo::Kind::ListResources)
        return listResources(client, caller);
    if (tool.kind == ToolInfo::Kind::ReadResource)
        return readResource(client, arguments, caller);
    const QJsonObject parameters{{"name", tool.name}, {"arguments", arguments}};
    const Headers headers = mirrorArguments(tool.mirrored, arguments);
    Answer result = client.request(u"tools/call"_s, parameters, caller, headers);
    if (result || result.error().code != headerMismatch || !client.mirrorsHeaders())
        return result;
    // The server did not take the call, so it can be sent again.
    const Headers current = currentHeaders(client, tool.name, arguments, caller).value_or(headers);
    return current == headers ? result : client.request(u"tools/call"_s, parameters, caller, current);
}

QByteArray definitionJson(const ToolDefinition &definition)
{
    return compactJson(
        {{"name", definition.name}, {"description", definition.description}, {"parameters", definition.inputSchema}});
}

qint64 estimateTokens(qsizetype bytes)
{
    return (bytes * 2 + 6) / 7;
}

} // namespace sadna::mcp
