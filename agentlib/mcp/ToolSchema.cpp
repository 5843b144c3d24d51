#include "agentlib/mcp/ToolSchema.h"

#include "agentlib/core/Json.h"
#include "agentlib/policy/ToolAlias.h"

#include <QRegularExpression>

namespace sadna::mcp {
namespace {

void collectReferences(const QJsonValue &value, QStringList &references)
{
    if (const QJsonValue reference = value["$ref"_L1]; reference.isString())
        references.append(reference.toString());
    for (const auto &member : value.toObject())
        collectReferences(member, references);
    for (const auto &item : value.toArray())
        collectReferences(item, references);
}

bool isPlainSchema(const QJsonValue &schema, int depth);

bool isPlainKeyword(const QString &key, const QJsonValue &value, int depth)
{
    static const QStringList types = {"object", "array", "string", "number", "integer", "boolean", "null"};
    const auto all = [](const auto &values, auto holds) { return std::all_of(values.begin(), values.end(), holds); };
    const auto isSchema = [depth](const QJsonValue &each) { return isPlainSchema(each, depth + 1); };
    if (key == "type"_L1)
        return all(value.toArray(QJsonArray{value}),
                   [](const QJsonValue &type) { return types.contains(type.toString()); });
    if (key == "required"_L1)
        return value.isArray() && all(value.toArray(), [](const QJsonValue &name) { return name.isString(); });
    if (key == "properties"_L1 || key == "$defs"_L1 || key == "definitions"_L1 || key == "patternProperties"_L1)
        return value.isObject() && all(value.toObject(), isSchema);
    if (key == "anyOf"_L1 || key == "oneOf"_L1 || key == "allOf"_L1 || key == "prefixItems"_L1)
        return !value.toArray().isEmpty() && all(value.toArray(), isSchema);
    if (key == "items"_L1 || key == "additionalProperties"_L1 || key == "not"_L1)
        return isSchema(value);
    if (key == "$ref"_L1)
        return value.toString().startsWith(u'#');
    if (key == "enum"_L1 || key == "examples"_L1)
        return value.isArray();
    if (key == "description"_L1 || key == "title"_L1 || key == "pattern"_L1 || key == "format"_L1)
        return value.isString();
    const bool isBound = key.startsWith("min"_L1) || key.startsWith("max"_L1) || key.startsWith("exclusiveM"_L1);
    return !isBound || value.isDouble();
}

bool isPlainSchema(const QJsonValue &schema, int depth)
{
    constexpr int deepest = 16;
    if (!schema.isObject() || depth > deepest)
        return schema.isBool();
    const QJsonObject keywords = schema.toObject();
    if (keywords["type"_L1] == "array"_L1 && !keywords.contains("items"_L1))
        return false;
    return std::ranges::all_of(keywords.keys(),
                               [&](const QString &key) { return isPlainKeyword(key, keywords[key], depth); });
}

} // namespace

QString toolPrefix(const QString &server)
{
    return u"mcp__%1__"_s.arg(server);
}

QString toolAlias(const QString &server, const QString &tool)
{
    return sadna::toolAlias(toolPrefix(server) + tool);
}

QJsonObject trimSchema(QJsonObject schema)
{
    schema.remove("$schema"_L1);
    if (!schema.contains("type"_L1))
        schema.insert("type"_L1, "object"_L1);
    if (!schema.contains("properties"_L1))
        schema.insert("properties"_L1, QJsonObject());
    const QJsonObject all = schema.take("$defs"_L1).toObject();
    QJsonObject used;
    QStringList references;
    collectReferences(schema, references);
    while (!references.isEmpty()) {
        const QString reference = references.takeLast();
        const QString name = reference.section(u'/', 2, 2);
        if (reference.startsWith("#/$defs/"_L1) ? !all.contains(name) : !reference.startsWith("#/"_L1)) {
            used = all; // an anchor or an escaped name could mean any of them
            break;
        }
        if (all.contains(name) && !used.contains(name)) {
            used.insert(name, all[name]);
            collectReferences(all[name], references);
        }
    }
    if (!used.isEmpty())
        schema.insert("$defs"_L1, used);
    return schema;
}

bool isListable(const QJsonObject &schema)
{
    static const QRegularExpression plainName(uR"(\A[A-Za-z0-9_.-]{1,64}\z)"_s);
    for (const auto key : {"oneOf"_L1, "anyOf"_L1, "allOf"_L1, "not"_L1, "enum"_L1, "$ref"_L1}) {
        if (schema.contains(key))
            return false;
    }
    const QStringList names = schema["properties"_L1].toObject().keys();
    return schema["type"_L1] == "object"_L1 && names.filter(plainName).size() == names.size() &&
           isPlainSchema(schema, 0);
}

} // namespace sadna::mcp
