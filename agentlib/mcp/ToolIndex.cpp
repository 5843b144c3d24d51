#include "agentlib/mcp/ToolIndex.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>

#include <cmath>

namespace sadna::mcp {
namespace {

// Enough to join "create", "creates" and "creating", or "entry" and "entries".
QString stem(QString word)
{
    static const QRegularExpression ending(uR"((?<=\w{3})(?:ies|ied|ing|ion|ions|ed|es|(?<!s)s|e|y)\z)"_s);
    return word.remove(ending);
}

QStringList terms(const QString &text)
{
    static const QRegularExpression word(uR"(\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}+|\d+)"_s);
    static const QStringList common =
        u"a an and are as at be by for from i in is it me mcp my of on or that the this to with"_s.split(u' ');
    QStringList found;
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (const QString lower = match.captured().toLower(); !common.contains(lower))
            found.append(stem(lower));
    }
    return found;
}

// The name, the opening of the description, its rest, and the parameters.
constexpr std::array fieldWeights = {4.0, 2.0, 0.5, 0.5};
using Fields = std::array<QStringList, fieldWeights.size()>;

Fields fieldsOf(const ToolDefinition &tool)
{
    constexpr qsizetype opening = 200;
    constexpr qsizetype longest = 2000;
    QString parameters;
    const QJsonObject properties = tool.inputSchema["properties"_L1].toObject();
    for (auto property = properties.begin(); property != properties.end(); ++property)
        parameters +=
            property.key() + u' ' + property->toObject().value("description"_L1).toString().left(opening) + u' ';
    const qsizetype cut = tool.description.indexOf(u' ', opening);
    return {terms(tool.name), terms(tool.description.left(cut < 0 ? longest : cut)),
            terms(cut < 0 ? QString() : tool.description.mid(cut, longest)), terms(parameters.left(longest))};
}

} // namespace

QList<qsizetype> rankTools(const QList<ToolDefinition> &tools, const QString &query)
{
    constexpr double saturation = 1.2;
    constexpr double lengthEffect = 0.75;
    QList<Fields> documents;
    std::array<double, fieldWeights.size()> meanLength{};
    for (const ToolDefinition &tool : tools) {
        documents.append(fieldsOf(tool));
        for (std::size_t field = 0; field < fieldWeights.size(); ++field)
            meanLength[field] += double(documents.last()[field].size()) / double(tools.size());
    }
    QStringList wanted = terms(query.left(1000));
    wanted.removeDuplicates();
    QList<double> scores(tools.size());
    for (const QString &term : std::as_const(wanted)) {
        QList<double> frequencies;
        for (const Fields &fields : std::as_const(documents)) {
            double frequency = 0;
            for (std::size_t field = 0; field < fields.size(); ++field) {
                const double length = double(fields[field].size()) / qMax(1.0, meanLength[field]);
                frequency += fieldWeights[field] * double(fields[field].count(term)) /
                             (1 - lengthEffect + lengthEffect * length);
            }
            frequencies.append(frequency);
        }
        const auto without = double(frequencies.count(0.0));
        const double rarity = std::log(1 + (without + 0.5) / (double(tools.size()) - without + 0.5));
        for (qsizetype index = 0; index < tools.size(); ++index)
            scores[index] += rarity * frequencies[index] / (saturation + frequencies[index]);
    }
    QList<qsizetype> ranked;
    for (qsizetype index = 0; index < tools.size(); ++index) {
        if (scores[index] > 0)
            ranked.append(index);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](qsizetype index) { return scores.at(index); });
    return ranked;
}

} // namespace sadna::mcp
