#include "agentlib/mcp/ToolIndex.h"

#include "agentlib/core/Tr.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace sadna::mcp {
namespace {

// Enough to join "create", "creates" and "creating", or "entry" and "entries".
QStringView stem(QStringView word)
{
    constexpr qsizetype shortestStem = 3;
    static constexpr std::array<QStringView, 10> endings = {u"ions", u"ies", u"ied", u"ing", u"ion",
                                                            u"ed",   u"es",  u"s",   u"e",   u"y"};
    for (const QStringView ending : endings) {
        if (word.back() == ending.back() && word.size() >= shortestStem + ending.size() && word.endsWith(ending))
            return word.endsWith(u"ss") ? word : word.chopped(ending.size());
    }
    return word;
}

// Each search reads every definition, where a regular expression for each word would take most of the time.
QStringList terms(const QString &text)
{
    static const QSet<QStringView> common = [] {
        const QList<QStringView> words =
            QStringView(u"a about an and are as at be by did do does for from how i in is it its me mcp my "
                        "of on or our that the this to was what when which who why with")
                .split(u' ');
        return QSet<QStringView>(words.begin(), words.end());
    }();
    const auto isInWord = [](QChar c) { return c.isLetterOrNumber(); };
    const QString lower = text.toLower();
    QStringList found;
    for (const QChar *end = lower.begin(); end != lower.end();) {
        const QChar *start = std::find_if(end, lower.end(), isInWord);
        end = std::find_if_not(start, lower.end(), isInWord);
        if (const QStringView word(start, end); !word.isEmpty() && !common.contains(word))
            found.append(stem(word).toString());
    }
    return found;
}

// Not for prose, where "GitHub" is one word.
QString withoutCamelCase(QString name)
{
    static const QRegularExpression hump(uR"((?<=\p{Ll})(?=\p{Lu}))"_s);
    return name.replace(hump, u" "_s);
}

// Servers differ in their words for the same few things.
QStringList synonymsOf(const QString &term)
{
    static const QList<QStringList> groups = {terms(u"find search query lookup"_s),
                                              terms(u"get read retrieve fetch show view see"_s),
                                              terms(u"create add new make post"_s),
                                              terms(u"update edit change modify patch"_s),
                                              terms(u"delete remove"_s),
                                              terms(u"folder directory"_s),
                                              terms(u"repo repository"_s),
                                              terms(u"user member person"_s)};
    QStringList synonyms;
    for (const QStringList &group : groups)
        synonyms += group.contains(term) ? group : QStringList();
    synonyms.removeAll(term);
    return synonyms;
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
        parameters += withoutCamelCase(property.key()) + u' ' +
                      property->toObject().value("description"_L1).toString().left(opening) + u' ';
    const qsizetype cut = tool.description.indexOf(u' ', opening);
    return {terms(withoutCamelCase(tool.name.section("__"_L1, 2))),
            terms(tool.description.left(cut < 0 ? longest : cut)),
            terms(cut < 0 ? QString() : tool.description.mid(cut, longest)), terms(parameters.left(longest))};
}

using Lengths = std::array<double, fieldWeights.size()>;

double frequencyIn(const Fields &fields, const Lengths &meanLength, const QString &term, const QStringList &synonyms)
{
    constexpr double lengthEffect = 0.75;
    constexpr double synonymWeight = 0.3;
    double frequency = 0;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        auto count = double(fields[field].count(term));
        for (const QString &synonym : synonyms)
            count += synonymWeight * double(fields[field].count(synonym));
        const double length = double(fields[field].size()) / qMax(1.0, meanLength[field]);
        frequency += fieldWeights[field] * count / (1 - lengthEffect + lengthEffect * length);
    }
    return frequency;
}

} // namespace

QList<qsizetype> rankTools(const QList<ToolDefinition> &tools, const QString &query)
{
    constexpr double saturation = 1.2;
    QList<Fields> documents;
    Lengths meanLength{};
    for (const ToolDefinition &tool : tools) {
        documents.append(fieldsOf(tool));
        for (std::size_t field = 0; field < fieldWeights.size(); ++field)
            meanLength[field] += double(documents.last()[field].size()) / double(tools.size());
    }
    QStringList wanted = terms(query.left(1000));
    wanted.removeDuplicates();
    QList<double> scores(tools.size());
    for (const QString &term : std::as_const(wanted)) {
        const QStringList synonyms = synonymsOf(term);
        QList<double> frequencies;
        for (const Fields &fields : std::as_const(documents))
            frequencies.append(frequencyIn(fields, meanLength, term, synonyms));
        const auto without = double(frequencies.count(0.0));
        const double rarity = std::log(1 + (without + 0.5) / (double(tools.size()) - without + 0.5));
        for (qsizetype index = 0; index < tools.size(); ++index)
            scores[index] += rarity * frequencies[index] / (saturation + frequencies[index]);
    }
    QList<qsizetype> ranked;
    for (qsizetype index = 0; index < tools.size(); ++index) {
        const QStringList server = terms(tools[index].name.section("__"_L1, 1, 1));
        if (std::ranges::any_of(server, [&](const QString &term) { return wanted.contains(term); }))
            scores[index] = 2 * scores[index] + 0.1;
        if (scores[index] > 0)
            ranked.append(index);
    }
    std::ranges::stable_sort(ranked, std::greater(), [&](qsizetype index) { return scores.at(index); });
    return ranked;
}

} // namespace sadna::mcp
