#include "agentlib/tools/mcp/Offer.h"

#include "agentlib/core/Text.h"
#include "agentlib/mcp/ToolIndex.h"
#include "agentlib/mcp/ToolSchema.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace sadna::mcp {
namespace {

// In bytes. The note and one search together cost no more than the most that is listed.
constexpr qsizetype listedBudget = 14'000;
constexpr qsizetype noteBudget = 2600;
constexpr qsizetype hitsBudget = 8000;

constexpr qsizetype longestInstructions = 4000;
constexpr qsizetype mostHits = 5;
constexpr qsizetype mostListed = 30;

QString withinBytes(const QString &text, qsizetype bytes)
{
    const QByteArray encoded = text.toUtf8();
    if (encoded.size() <= bytes)
        return text;
    // A decoder holds back a character that is cut in two.
    return QStringDecoder(QStringDecoder::Utf8)(encoded.left(qMax<qsizetype>(0, bytes - 3))) + u"…"_s;
}

QString serverLine(const ServerOffer &server, const QList<ToolDefinition> &listed, qsizetype budget)
{
    const QString prefix = toolPrefix(server.name);
    if (server.status.state != ServerState::Connected)
        return u"- %1: %2"_s.arg(server.name,
                                 server.status.problem.isEmpty() ? u"still starting"_s : u"not connected"_s);
    QStringList unlisted;
    for (const ToolInfo &tool : server.tools) {
        if (!listed.contains(tool.definition))
            unlisted.append(tool.definition.name.mid(prefix.size()));
    }
    QStringList parts;
    if (!unlisted.isEmpty())
        parts.append(u"%1 to look up (%2)."_s.arg(QString::number(unlisted.size()), unlisted.join(", "_L1)));
    if (const QString instructions = server.status.greeting.instructions;
        !server.tools.isEmpty() && !instructions.isEmpty())
        parts.append("The server says: "_L1 +
                     instructions.simplified().replace("</sadna"_L1, "</ sadna"_L1, Qt::CaseInsensitive));
    return parts.isEmpty() ? QString() : withinBytes(u"- %1: %2"_s.arg(server.name, parts.join(u' ')), budget);
}

QList<ToolDefinition> definitionsOf(const Offer &offer)
{
    QList<ToolDefinition> definitions;
    for (const ServerOffer &server : offer) {
        for (const ToolInfo &tool : server.tools)
            definitions.append(tool.definition);
    }
    return definitions;
}

QString briefLine(const ToolDefinition &tool)
{
    return u"- %1: %2"_s.arg(tool.name, firstLine(tool.description, 100));
}

SearchAnswer describeServer(const ServerOffer &server)
{
    SearchAnswer answer;
    QStringList lines = {withinBytes(server.status.greeting.instructions, longestInstructions),
                         u"Its tools, to be loaded with “select:NAME”:"_s};
    for (const ToolInfo &tool : server.tools) {
        answer.names.append(tool.definition.name);
        lines.append(briefLine(tool.definition));
    }
    answer.text = withinBytes(lines.join(u'\n').trimmed(), 4 * hitsBudget);
    return answer;
}

// The best hit comes in full whatever its size, and the others while they fit.
SearchAnswer describeHits(const QList<ToolDefinition> &hits, qsizetype budget)
{
    SearchAnswer answer;
    QStringList whole;
    QStringList brief;
    for (const ToolDefinition &tool : hits) {
        answer.names.append(tool.name);
        if (const QByteArray json = definitionJson(tool); whole.isEmpty() || json.size() <= budget) {
            whole.append(QString::fromUtf8(json));
            budget -= json.size();
        } else {
            brief.append(briefLine(tool));
        }
    }
    if (!brief.isEmpty())
        brief.prepend(u"Also found; load one with “select:NAME” before you call it:"_s);
    answer.text = (whole + brief).join(u'\n');
    return answer;
}

} // namespace

bool fitsInRequests(const Offer &offer)
{
    qsizetype bytes = 0;
    qsizetype count = 0;
    for (const ServerOffer &server : offer) {
        count += server.tools.size();
        for (const ToolInfo &tool : server.tools)
            bytes += tool.bytes;
    }
    return bytes <= listedBudget && count <= mostListed;
}

QString offerNote(const Offer &offer, const QList<ToolDefinition> &listed)
{
    const QList<ToolDefinition> offered = definitionsOf(offer);
    QStringList gone;
    bool listsAny = false;
    for (const ToolDefinition &tool : listed) {
        const bool isServers = tool.name.startsWith("mcp__"_L1);
        listsAny |= isServers;
        if (isServers && std::ranges::count(offered, tool.name, &ToolDefinition::name) == 0)
            gone.append(tool.name);
    }
    // Where the tools are listed, nothing leads the model to look up the rest of their instructions.
    const qsizetype budget = listsAny ? noteBudget + longestInstructions : noteBudget;
    QStringList lines;
    qsizetype left = budget;
    for (qsizetype index = 0; index < offer.size(); ++index) {
        lines.append(serverLine(offer[index], listed, qMax<qsizetype>(60, left / (offer.size() - index))));
        left -= lines.last().toUtf8().size() + 1;
    }
    lines.removeAll(QString());
    if (!lines.isEmpty())
        lines.prepend(u"MCP servers. Look up their tools, named mcp__SERVER__TOOL, with ToolSearch."_s);
    if (!gone.isEmpty())
        lines.append("Not available now: "_L1 + gone.join(", "_L1));
    return lines.join(u'\n');
}

SearchAnswer searchOffer(const Offer &offer, const QString &query)
{
    static const QRegularExpression selection(uR"(\A\s*select:)"_s, QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression separator(uR"([\s,]+)"_s);
    const QList<ToolDefinition> tools = definitionsOf(offer);
    const QString wanted = QString(query).remove(selection).trimmed();
    if (const auto server = std::ranges::find(offer, wanted, &ServerOffer::name);
        server != offer.end() && !server->tools.isEmpty())
        return describeServer(*server);
    QList<ToolDefinition> hits;
    const QStringList words = wanted.left(4000).split(separator, Qt::SkipEmptyParts);
    const bool selects = query.contains(selection) || (words.size() == 1 && wanted.startsWith("mcp__"_L1));
    for (const ToolDefinition &tool : selects ? tools : QList<ToolDefinition>()) {
        if (words.contains(tool.name) || words.contains(tool.name.section("__"_L1, 2)))
            hits.append(tool);
    }
    if (!hits.isEmpty())
        return describeHits(hits, 8 * hitsBudget);
    for (const qsizetype index : rankTools(tools, wanted).mid(0, mostHits))
        hits.append(tools[index]);
    if (!hits.isEmpty())
        return describeHits(hits, hitsBudget);
    if (tools.isEmpty())
        return {u"No MCP server offers a tool now."_s};
    return {u"No tool matches. Try other words in English, or a server's name to see all its tools."_s};
}

} // namespace sadna::mcp
