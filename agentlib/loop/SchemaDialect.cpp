#include "agentlib/loop/SchemaDialect.h"

#include "agentlib/core/Json.h"

#include <QRegularExpression>

namespace sadna {
namespace {

// The keywords whose value is a schema or a list of them, and those whose value is a map of them.
const QStringList samePlaceKeywords = {"allOf", "anyOf", "oneOf", "not", "if", "then", "else"};
const QStringList innerKeywords = {"items",    "prefixItems",          "additionalItems",
                                   "contains", "additionalProperties", "propertyNames"};
const QStringList mapKeywords = {"properties", "patternProperties", "definitions", "$defs", "dependencies"};
const QStringList uncheckedKeywords = {"unevaluatedProperties", "unevaluatedItems", "minContains",
                                       "maxContains",           "$dynamicRef",      "$recursiveRef"};

class Rewriter
{
public:
    explicit Rewriter(QJsonObject root) : m_root(std::move(root)) {}

    QString problem;

    QJsonValue rewrite(const QJsonValue &value)
    {
        if (value.isArray()) {
            QJsonArray rewritten;
            for (const auto &item : value.toArray())
                rewritten.append(rewrite(item));
            return rewritten;
        }
        if (!value.isObject())
            return value;
        QJsonObject schema = value.toObject();
        check(schema);
        mergeDependencies(schema);
        for (const QString &key : schema.keys()) {
            if (samePlaceKeywords.contains(key) || innerKeywords.contains(key))
                schema[key] = rewrite(schema.value(key));
            else if (mapKeywords.contains(key))
                schema[key] = rewriteMap(schema.value(key).toObject());
        }
        translate(schema);
        return schema;
    }

private:
    QJsonObject rewriteMap(QJsonObject map)
    {
        for (auto &&member : map)
            member = rewrite(member);
        return map;
    }

    void check(const QJsonObject &schema)
    {
        for (const QString &key : uncheckedKeywords) {
            if (schema.contains(key))
                problem = Tr::tr("Sadna does not check “%1”.").arg(key);
        }
        if (const QRegularExpression pattern(schema["pattern"_L1].toString()); !pattern.isValid())
            problem = Tr::tr("the pattern “%1” is not valid (%2).").arg(pattern.pattern(), pattern.errorString());
        if (const QString target = schema["$ref"_L1].toString(); !target.isEmpty()) {
            if (resolve(target).isUndefined())
                problem = Tr::tr("“%1” names no place in this schema.").arg(target);
            else if (QSet<QString> seen; leadsTo(target, resolve(target), seen))
                problem = Tr::tr("“%1” is defined by itself.").arg(target);
        }
    }

    QJsonValue resolve(const QString &reference) const
    {
        QStringList steps = QUrl::fromPercentEncoding(reference.toUtf8()).split(u'/');
        QJsonValue value = steps.takeFirst() == u'#' ? QJsonValue(m_root) : QJsonValue::Undefined;
        for (QString &step : steps) {
            step.replace("~1"_L1, "/"_L1).replace("~0"_L1, "~"_L1);
            value = value.isArray() ? std::as_const(value)[step.toInt()] : std::as_const(value)[step];
        }
        return value;
    }

    // Whether checking a value against `schema` would come to `reference` with that same value, and so never end.
    bool leadsTo(const QString &reference, const QJsonValue &schema, QSet<QString> &seen) const
    {
        QList<QJsonValue> next;
        for (const auto &each : schema.toArray())
            next.append(each);
        for (const QString &key : schema.isObject() ? samePlaceKeywords : QStringList())
            next.append(schema[key]);
        const QString target = schema["$ref"_L1].toString();
        if (target == reference)
            return true;
        if (!target.isEmpty() && !seen.contains(target)) {
            seen.insert(target);
            next.append(resolve(target));
        }
        return std::ranges::any_of(next, [&](const QJsonValue &each) { return leadsTo(reference, each, seen); });
    }

    static void mergeDependencies(QJsonObject &schema)
    {
        for (const auto key : {"dependentRequired"_L1, "dependentSchemas"_L1}) {
            if (schema.contains(key))
                require(schema, {{"dependencies", schema.take(key)}});
        }
    }

    static void require(QJsonObject &schema, const QJsonObject &also)
    {
        schema["allOf"_L1] = schema.value("allOf"_L1).toArray() << also;
    }

    static void translate(QJsonObject &schema)
    {
        for (const auto key : {"format"_L1, "$id"_L1, "id"_L1, "$schema"_L1})
            schema.remove(key);
        if (schema.contains("prefixItems"_L1)) {
            schema.insert("additionalItems"_L1, schema.contains("items"_L1) ? schema.value("items"_L1) : true);
            schema.insert("items"_L1, schema.take("prefixItems"_L1));
        }
        if (schema.value("pattern"_L1).isString())
            schema.insert(ownKeyword, schema.take("pattern"_L1));
        const QJsonValue type = schema.value("type"_L1);
        QStringList types = type.isString() ? QStringList(type.toString()) : toStringList(type.toArray());
        if (types.removeAll("integer"_L1) > 0) {
            if (!types.contains("number"_L1))
                require(schema, {{ownKeyword, true}});
            schema["type"_L1] = QJsonArray::fromStringList(types << u"number"_s);
        }
        // Draft 7 ignores what stands beside a reference.
        if (schema.contains("$ref"_L1))
            require(schema, {{"$ref", schema.take("$ref"_L1)}});
    }

    const QJsonObject m_root;
};

} // namespace

Result<QJsonObject> toDraft7(const QJsonObject &schema)
{
    Rewriter rewriter(schema);
    const QJsonObject rewritten = rewriter.rewrite(schema).toObject();
    return rewriter.problem.isEmpty() ? Result<QJsonObject>(rewritten) : fail(rewriter.problem);
}

} // namespace sadna
