#include "tests/fuzz/Fuzz.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace sadna::fuzz {
namespace {

QJsonValue oddValue(QRandomGenerator &random)
{
    static const QJsonArray values =
        QJsonDocument::fromJson(R"([null, true, false, 0, 1, 2, 3, -1, 0.5, 1e308, -1e308, 2147483648,
            9223372036854775807, -9223372036854775808, "", " ", "\n", "\u0000", "\ud83d", "../x", [], [[]], [{}], {}])")
            .array();
    return values[random.bounded(values.size())];
}

QJsonValue mutated(const QJsonValue &value, QRandomGenerator &random)
{
    const bool goesDeeper = random.bounded(8) > 0;
    if (QJsonObject object = value.toObject(); goesDeeper && !object.isEmpty()) {
        const auto member = object.begin() + random.bounded(object.size());
        if (random.bounded(8) == 0)
            object.erase(member);
        else
            *member = mutated(*member, random);
        return object;
    }
    if (QJsonArray array = value.toArray(); goesDeeper && !array.isEmpty()) {
        const qsizetype index = random.bounded(array.size());
        if (random.bounded(8) == 0)
            array.removeAt(index);
        else if (random.bounded(8) == 0)
            array.insert(random.bounded(array.size()), array.at(index));
        else
            array[index] = mutated(array.at(index), random);
        return array;
    }
    return oddValue(random);
}

QByteArray mutatedText(const QByteArray &text, QRandomGenerator &random)
{
    const QJsonDocument json = QJsonDocument::fromJson(text);
    if (json.isNull())
        return {};
    const QJsonValue changed = mutated(json.isArray() ? QJsonValue(json.array()) : json.object(), random);
    return (changed.isArray() ? QJsonDocument(changed.toArray()) : QJsonDocument(changed.toObject()))
        .toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray withJsonMutated(const QByteArray &input, unsigned seed)
{
    QRandomGenerator random(seed);
    if (QByteArray whole = mutatedText(input, random); !whole.isEmpty())
        return whole;
    QByteArrayList lines = input.split('\n');
    const qsizetype index = random.bounded(lines.size());
    const qsizetype start = lines[index].indexOf('{');
    const QByteArray changed = start < 0 ? QByteArray() : mutatedText(lines[index].sliced(start), random);
    if (changed.isEmpty())
        return {};
    const QByteArray line = random.bounded(4) == 0 ? lines[index] : lines[index].first(start) + changed;
    if (line == lines[index])
        lines.move(index, random.bounded(lines.size()));
    else
        lines[index] = line;
    return lines.join('\n');
}

} // namespace sadna::fuzz
