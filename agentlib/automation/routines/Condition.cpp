#include "agentlib/automation/routines/Condition.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace sadna::automation {
namespace {

constexpr qsizetype longestCondition = 1000;

bool isSameValue(const QJsonValue &value, const QJsonValue &wanted)
{
    return value.isString() && wanted.isString()
               ? value.toString().trimmed().compare(wanted.toString(), Qt::CaseInsensitive) == 0
               : value == wanted;
}

bool hasItem(const QJsonArray &items, const QJsonValue &wanted)
{
    return std::any_of(items.begin(), items.end(), [&](const QJsonValue &item) { return isSameValue(item, wanted); });
}

bool isSet(const QJsonValue &value)
{
    return value.toBool() || value.toDouble() != 0 || !value.toString().trimmed().isEmpty() ||
           !value.toArray().isEmpty() || !value.toObject().isEmpty();
}

Result<bool> compareField(const QString &field, const QJsonValue &value, const QString &sign, const QJsonValue &wanted)
{
    if (sign == "=="_L1 || sign == "!="_L1)
        return isSameValue(value, wanted) == (sign == "=="_L1);
    if (sign == "contains"_L1)
        return value.isArray() ? hasItem(value.toArray(), wanted)
                               : value.toString().contains(wanted.toVariant().toString(), Qt::CaseInsensitive);
    if (!value.isDouble())
        return fail(Tr::tr("The output has no number in “%1”.").arg(field));
    if (value.toDouble() == wanted.toDouble())
        return sign.endsWith(u'=');
    return (value.toDouble() < wanted.toDouble()) == sign.startsWith(u'<');
}

// An unquoted word is of the field's type, if that is text.
QJsonValue literalOf(const QString &token, const QJsonObject &schema)
{
    if (!token[0].isLetterOrNumber() && !u"-+._"_s.contains(token[0]))
        return token.mid(1, token.size() - 2);
    bool isNumber = false;
    const double number = token.toDouble(&isNumber);
    const QString word = token.toLower();
    if (schema["type"_L1] == "string"_L1)
        return token;
    if (word == "true"_L1 || word == "false"_L1)
        return word == "true"_L1;
    return isNumber ? number : word == "null"_L1 ? QJsonValue() : token;
}

Result<> checkComparison(const QString &field, const QJsonObject &schema, const QString &sign, const QJsonValue &wanted)
{
    static const QHash<QString, QJsonValue::Type> types = {
        {"string", QJsonValue::String}, {"boolean", QJsonValue::Bool}, {"integer", QJsonValue::Double},
        {"number", QJsonValue::Double}, {"array", QJsonValue::Array},  {"object", QJsonValue::Object}};
    const QJsonValue::Type type = types.value(schema["type"_L1].toString(), wanted.type());
    const bool orders = sign.startsWith(u'<') || sign.startsWith(u'>');
    const bool fits = sign == "contains"_L1 ? type == QJsonValue::String || type == QJsonValue::Array
                                            : type == wanted.type() && (!orders || wanted.isDouble());
    if (!fits)
        return fail(Tr::tr("“%1” cannot be compared by %2 with “%3”").arg(field, sign, wanted.toVariant().toString()));
    if (const QJsonArray choices = schema["enum"_L1].toArray();
        !orders && sign != "contains"_L1 && !choices.isEmpty() && !hasItem(choices, wanted))
        return fail(Tr::tr("“%1” is never “%2”. It is one of: %3")
                        .arg(field, wanted.toVariant().toString(),
                             QVariant(choices.toVariantList()).toStringList().join(", "_L1)));
    return {};
}

} // namespace

class Condition::Parser
{
public:
    explicit Parser(const QJsonObject &schema) : m_schema(schema) {}

    Result<Test> parse(const QString &text)
    {
        static const QRegularExpression token(uR"("[^"]*"|'[^']*'|“[^”]*”|‘[^’]*’|[=!<>]=|&&|\|\||[\w.+-]+|\S)"_s,
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const QRegularExpressionMatch &match : token.globalMatch(text))
            m_tokens.append(match.captured());
        Result<Test> test = chain(true);
        return test && !m_tokens.isEmpty() ? expected(Tr::tr("“and” or “or”")) : test;
    }

private:
    bool take(const QStringList &words)
    {
        const bool isNext = !m_tokens.isEmpty() && words.contains(m_tokens.first(), Qt::CaseInsensitive);
        if (isNext)
            m_tokens.removeFirst();
        return isNext;
    }

    std::unexpected<Error> expected(const QString &what) const
    {
        return fail(m_tokens.isEmpty() ? Tr::tr("expected %1 at the end").arg(what)
                                       : Tr::tr("expected %1, not “%2”").arg(what, m_tokens.first()));
    }

    // Parts joined by "or", or by "and", which binds more tightly.
    Result<Test> chain(bool isOr)
    {
        QList<Test> parts;
        do {
            const Result<Test> part = isOr ? chain(false) : single();
            SADNA_TRY(part);
            parts.append(*part);
        } while (take(isOr ? QStringList{"or", "||"} : QStringList{"and", "&&"}));
        return [parts, isOr](const QJsonObject &output) -> Result<bool> {
            for (const Test &part : parts) {
                if (Result<bool> holds = part(output); !holds || *holds == isOr)
                    return holds;
            }
            return !isOr;
        };
    }

    Result<Test> single()
    {
        if (take({"not", "!"})) {
            const Result<Test> inner = single();
            SADNA_TRY(inner);
            return [test = *inner](const QJsonObject &output) -> Result<bool> {
                const Result<bool> holds = test(output);
                return holds ? !*holds : holds;
            };
        }
        if (take({"("})) {
            const Result<Test> inner = chain(true);
            return inner && !take({")"}) ? expected(u"“)”"_s) : inner;
        }
        if (take({"always", "true"}))
            return [](const QJsonObject &) { return true; };
        if (m_tokens.isEmpty() || (!m_tokens.first()[0].isLetter() && m_tokens.first()[0] != u'_'))
            return expected(Tr::tr("the name of a field"));
        return comparison(m_tokens.takeFirst());
    }

    Result<Test> comparison(const QString &field)
    {
        const Result<QJsonObject> schema = schemaOfField(m_schema, field);
        SADNA_TRY(schema);
        const QString given = m_tokens.value(0).toLower();
        if (!take({"==", "=", "!=", "<", "<=", ">", ">=", "contains"}))
            return [field](const QJsonObject &output) { return isSet(fieldOf(output, field)); };
        if (m_tokens.isEmpty() || (m_tokens.first().size() == 1 && !m_tokens.first()[0].isLetterOrNumber()) ||
            u"=!<>&|"_s.contains(m_tokens.first()[0]))
            return expected(Tr::tr("a value"));
        const QString sign = given == u'=' ? u"=="_s : given;
        const QJsonValue wanted = literalOf(m_tokens.takeFirst(), *schema);
        SADNA_TRY(checkComparison(field, *schema, sign, wanted));
        return [=](const QJsonObject &output) { return compareField(field, fieldOf(output, field), sign, wanted); };
    }

    const QJsonObject &m_schema;
    QStringList m_tokens;
};

Result<Condition> Condition::parse(const QString &text, const QJsonObject &schema)
{
    if (text.size() > longestCondition)
        return fail(Tr::tr("it has more than %L1 characters").arg(longestCondition));
    const Result<Test> test = Parser(schema).parse(text);
    SADNA_TRY(test);
    Condition condition;
    condition.m_test = *test;
    return condition;
}

QJsonValue fieldOf(const QJsonObject &output, const QString &path)
{
    QJsonValue value = output;
    for (const QString &name : path.split(u'.')) {
        if (name == "length"_L1 && (value.isArray() || value.isString()))
            value = value.isArray() ? value.toArray().size() : value.toString().size();
        else
            value = QJsonValue(value[name]);
    }
    return value.isUndefined() ? QJsonValue() : value;
}

Result<QJsonObject> schemaOfField(const QJsonObject &schema, const QString &path)
{
    QJsonObject current = schema;
    for (const QString &name : path.split(u'.')) {
        const QJsonObject properties = current.value("properties"_L1).toObject();
        const QString type = current.value("type"_L1).toString();
        if (name == "length"_L1 && (type == "array"_L1 || type == "string"_L1))
            current = {{"type", "integer"}};
        else if (properties.contains(name) || (properties.isEmpty() && (type.isEmpty() || type == "object"_L1)))
            current = properties[name].toObject();
        else
            return fail(
                Tr::tr("the output has no field “%1”. By the output schema it has: %2")
                    .arg(
                        path,
                        (properties.isEmpty() ? schema["properties"_L1].toObject() : properties).keys().join(", "_L1)));
    }
    return current;
}

} // namespace sadna::automation
