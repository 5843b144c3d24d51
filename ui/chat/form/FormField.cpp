#include "ui/chat/form/FormField.h"

#include "agentlib/core/Json.h"
#include "agentlib/core/Text.h"
#include "agentlib/tools/Questions.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace sadna {
namespace {

QString shownText(const QJsonValue &value)
{
    constexpr qsizetype longest = 1000;
    const QString text = value.toVariant().toString().trimmed();
    return revealInvisible(text.size() > longest ? leftWhole(text, longest) + u'…' : text);
}

QList<FormField::Option> optionsOf(const QJsonObject &schema)
{
    QList<FormField::Option> options;
    for (const QJsonValue value : schema["enum"_L1].toArray())
        options.append({value, shownText(schema["enumNames"_L1][options.size()])});
    for (const QJsonValue choice : schema[schema.contains("oneOf"_L1) ? "oneOf"_L1 : "anyOf"_L1].toArray()) {
        if (!choice["const"_L1].isUndefined())
            options.append({choice["const"_L1], shownText(choice["title"_L1]), shownText(choice["description"_L1])});
    }
    for (FormField::Option &option : options)
        option.title = option.title.isEmpty() ? shownText(option.value) : option.title;
    return options;
}

Result<FormField> fieldOf(const QString &key, const QJsonObject &schema)
{
    using enum FormField::Kind;
    constexpr qsizetype mostOptions = 500;
    const QString type = schema["type"_L1].toString(u"string"_s);
    FormField field{.key = key,
                    .title = shownText(schema["title"_L1].toString(key)),
                    .description = shownText(schema["description"_L1]),
                    .options = optionsOf(type == "array"_L1 ? schema["items"_L1].toObject() : schema),
                    .schema = schema};
    if (field.options.size() > mostOptions)
        return fail(Tr::tr("The field “%1” has more than %2 choices.").arg(field.title).arg(mostOptions));
    if (!field.options.isEmpty() && type == "array"_L1)
        field.kind = SeveralOf;
    else if (!field.options.isEmpty())
        field.kind = schema[buttonsKeyword].toBool() ? Buttons : OneOf;
    else if (type == "number"_L1 || type == "integer"_L1)
        field.kind = Number;
    else if (type == "boolean"_L1)
        field.kind = Flag;
    else if (type != "string"_L1)
        return fail(Tr::tr("The field “%1” is of a kind that a form cannot show.").arg(field.title));
    return field;
}

// `below` and `above` have a place for the bound.
Result<> checkBounds(double value, const QJsonValue &least, const QJsonValue &most, const QString &below,
                     const QString &above)
{
    if (value < least.toDouble(value))
        return fail(below.arg(least.toVariant().toString()));
    if (value > most.toDouble(value))
        return fail(above.arg(most.toVariant().toString()));
    return {};
}

Result<QJsonValue> numberOf(const QString &text, const QJsonObject &schema)
{
    // No group separators, since "1,500" means one thing here and another abroad.
    QLocale plain = QLocale::c();
    plain.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isWhole = false;
    bool isNumber = false;
    const qint64 whole = plain.toLongLong(text, &isWhole);
    const double number = plain.toDouble(text, &isNumber);
    if (!isWhole && schema["type"_L1] == "integer"_L1)
        return fail(Tr::tr("Enter a whole number."));
    if (!isNumber || !std::isfinite(number))
        return fail(Tr::tr("Enter a number, such as 1.5."));
    SADNA_TRY(checkBounds(number, schema["minimum"_L1], schema["maximum"_L1], Tr::tr("Enter at least %1."),
                          Tr::tr("Enter at most %1.")));
    return isWhole ? QJsonValue(whole) : QJsonValue(number);
}

Result<QJsonValue> formattedText(const QString &text, const QString &format)
{
    static const QRegularExpression email(uR"(\A[^\s@]+@[^\s@]+\z)"_s);
    if (format == "email"_L1 && !text.contains(email))
        return fail(Tr::tr("Enter an email address."));
    if (format == "uri"_L1 && QUrl(text, QUrl::StrictMode).scheme().isEmpty())
        return fail(Tr::tr("Enter a whole address, such as https://example.com."));
    if (format == "date"_L1 && !QDate::fromString(text, u"yyyy-MM-dd").isValid())
        return fail(Tr::tr("Enter a date, such as 2027-01-31."));
    if (format != "date-time"_L1)
        return text;
    const QDateTime time = QDateTime::fromString(text, Qt::ISODate);
    if (!time.isValid())
        return fail(Tr::tr("Enter a date and a time, such as 2027-01-31 14:30."));
    return time.toOffsetFromUtc(time.offsetFromUtc()).toString(Qt::ISODate);
}

} // namespace

Result<QJsonValue> FormField::valueOf(const QString &text) const
{
    if (kind == Kind::Number)
        return numberOf(text.trimmed(), schema);
    SADNA_TRY(checkBounds(double(text.toUcs4().size()), schema["minLength"_L1], schema["maxLength"_L1],
                          Tr::tr("Enter at least %1 characters."), Tr::tr("Enter at most %1 characters.")));
    const QString format = schema["format"_L1].toString();
    return format.isEmpty() ? QJsonValue(text) : formattedText(text.trimmed(), format);
}

Result<> FormField::checkCount(qsizetype chosen) const
{
    return checkBounds(double(chosen), schema["minItems"_L1], schema["maxItems"_L1], Tr::tr("Choose at least %1."),
                       Tr::tr("Choose at most %1."));
}

Result<QList<FormField>> formFields(const QJsonObject &schema)
{
    constexpr qsizetype mostFields = 50;
    const QJsonObject properties = schema["properties"_L1].toObject();
    if (properties.size() > mostFields)
        return fail(Tr::tr("The form has more than %1 fields.").arg(mostFields));
    const QStringList required = toStringList(schema["required"_L1].toArray());
    QStringList keys = required + properties.keys();
    keys.removeDuplicates();
    QList<FormField> fields;
    for (const QString &key : std::as_const(keys)) {
        if (!properties.contains(key))
            continue;
        Result<FormField> field = fieldOf(key, properties[key].toObject());
        SADNA_TRY(field);
        field->isRequired = required.contains(key);
        fields.append(*field);
    }
    return fields;
}

} // namespace sadna
