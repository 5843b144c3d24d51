#include "agentlib/mcp/MirroredHeaders.h"

#include "agentlib/mcp/config/ServerConfig.h"

namespace sadna::mcp {
namespace {

QByteArray headerValue(const QString &text)
{
    const bool isPlain = std::ranges::all_of(text, [](QChar c) { return c >= u' ' && c <= u'~'; });
    if (isPlain && !text.isEmpty() && text == text.trimmed() && !text.startsWith("=?base64?"_L1))
        return text.toLatin1();
    return "=?base64?" + text.toUtf8().toBase64() + "?=";
}

// A mark is valid only where "properties" alone lead to it.
bool hidesMark(const QJsonValue &schema, bool isReachable)
{
    static const QStringList subschemas =
        u"items prefixItems contains additionalProperties unevaluatedProperties "
        "unevaluatedItems propertyNames oneOf anyOf allOf not if then else"_s.split(u' ');
    static const QStringList namedSubschemas = {"properties", "patternProperties", "dependentSchemas", "$defs",
                                                "definitions"};
    const QJsonObject keywords = schema.toObject();
    for (auto keyword = keywords.begin(); keyword != keywords.end(); ++keyword) {
        const QString key = keyword.key();
        const auto hides = [&](const QJsonValue &inner) {
            return hidesMark(inner, isReachable && key == "properties"_L1);
        };
        const QJsonObject named = namedSubschemas.contains(key) ? keyword->toObject() : QJsonObject();
        const QJsonArray listed =
            subschemas.contains(key) ? QJsonValue(*keyword).toArray(QJsonArray{*keyword}) : QJsonArray();
        if ((key == "x-mcp-header"_L1 && !isReachable) || std::any_of(named.begin(), named.end(), hides) ||
            std::any_of(listed.begin(), listed.end(), hides))
            return true;
    }
    return false;
}

Result<> collectMarks(const QJsonObject &schema, const QStringList &path, QList<MirroredArgument> &found)
{
    if (const QJsonValue mark = schema["x-mcp-header"_L1]; !mark.isUndefined()) {
        const QByteArray header = "mcp-param-" + mark.toString().toLatin1().toLower();
        const bool isSimple = QStringList{"string", "integer", "boolean"}.contains(schema["type"_L1].toString());
        if (!isSimple || !isHeaderName(mark.toString()) || std::ranges::count(found, header, &MirroredArgument::header))
            return fail(Tr::tr("its parameter “%1” has an invalid x-mcp-header").arg(path.join(u'.')));
        found.append({header, path});
    }
    const QJsonObject properties = schema["properties"_L1].toObject();
    for (auto property = properties.begin(); property != properties.end(); ++property)
        SADNA_TRY(collectMarks(property->toObject(), path + QStringList{property.key()}, found));
    return {};
}

} // namespace

Result<QList<MirroredArgument>> findMirroredArguments(const QJsonObject &schema)
{
    if (hidesMark(schema, true))
        return fail(Tr::tr("it has an x-mcp-header on something that is not a parameter"));
    QList<MirroredArgument> found;
    SADNA_TRY(collectMarks(schema, {}, found));
    return found;
}

Headers mirrorArguments(const QList<MirroredArgument> &mirrored, const QJsonObject &arguments)
{
    Headers headers;
    for (const MirroredArgument &argument : mirrored) {
        QJsonValue value = arguments;
        for (const QString &key : argument.path)
            value = value[key];
        if (value.isString() || value.isBool() || value.isDouble())
            headers.insert(argument.header, headerValue(value.toVariant().toString()));
    }
    return headers;
}

Headers mirrorRequest(const QString &method, const QJsonObject &parameters)
{
    Headers headers{{"mcp-method", method.toLatin1()}};
    if (const QJsonValue name = parameters[method == "resources/read"_L1 ? "uri"_L1 : "name"_L1]; name.isString())
        headers.insert("mcp-name", headerValue(name.toString()));
    return headers;
}

} // namespace sadna::mcp
