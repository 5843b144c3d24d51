#include "agentlib/core/Json.h"

#include <QJsonDocument>

#include <numeric>

namespace sadna {
namespace {

qsizetype keysWithin(const QJsonValue &value)
{
    const auto sumOver = [](const auto &items) {
        return std::accumulate(items.begin(), items.end(), qsizetype(0),
                               [](qsizetype sum, const QJsonValue &item) { return sum + keysWithin(item); });
    };
    if (value.isObject())
        return value.toObject().size() + sumOver(value.toObject());
    return value.isArray() ? sumOver(value.toArray()) : 0;
}

} // namespace

QByteArray compactJson(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Result<QJsonObject> parseJsonObject(const QByteArray &json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype line = json.left(qMax(0, error.offset - 1)).count('\n') + 1;
        return fail(Tr::tr("line %1: %2").arg(QString::number(line), error.errorString()));
    }
    if (!document.isObject())
        return fail(Tr::tr("line 1: expected an object in { }"));
    return document.object();
}

QByteArray withoutLoneSurrogates(QByteArray json)
{
    constexpr qsizetype escapeSize = 6;
    const auto unitAt = [&json](qsizetype at) {
        const bool isEscape = at + escapeSize <= json.size() && json.at(at) == '\\' && json.at(at + 1) == 'u';
        return QChar(isEscape ? QByteArrayView(json).sliced(at + 2, 4).toUShort(nullptr, 16) : 0);
    };
    for (qsizetype at = json.indexOf('\\'); at >= 0; at = json.indexOf('\\', at + 2)) {
        const QChar unit = unitAt(at);
        if (unit.isHighSurrogate() && unitAt(at + escapeSize).isLowSurrogate())
            at += escapeSize;
        else if (unit.isSurrogate())
            json.replace(at + 2, 4, "fffd");
    }
    return json;
}

QByteArray withByteOrderMarksEscaped(QByteArray json)
{
    return json.replace("\xEF\xBB\xBF", "\\ufeff");
}

bool repeatsAKey(QByteArrayView json, const QJsonObject &parsed)
{
    qsizetype colons = 0;
    bool isInString = false;
    for (const char *at = json.begin(); at < json.end(); at += *at == '\\' ? 2 : 1) {
        isInString ^= *at == '"';
        colons += *at == ':' && !isInString ? 1 : 0;
    }
    return colons != keysWithin(parsed);
}

QStringList toStringList(const QJsonArray &array)
{
    QStringList list;
    for (const auto &item : array)
        list.append(item.toString());
    return list;
}

} // namespace sadna
